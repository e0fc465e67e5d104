"""Bullets and numbering, which must go, while "1984", "7 dwarfs" and a lone "1. Mai" must stay."""

import re
from itertools import pairwise

from huetable.words.lists.entries import Entry

_BULLET = re.compile(
    r"""
    (?: [-*+>–—→✓✔](?:\s+|$) | [-*](?=[^\W\d_][^*]*$) | [•·・‣⁃◦▪●○■□☐☑☒➤➢►\uf0b7\uf0a7]\s* )
    (?: \[[ xX]?\]\s* )?
    | \[[ xX]?\]\s+
    | \(?(?:\d{1,4}\)\s* | [a-zA-Z]\)\s+)
    """,
    re.VERBOSE,
)
_ORDINAL = re.compile(r"(\d{1,4})\.(?!\d)[-)]?\s*")
_ANY_COUNTER = re.compile(r"#?(\d{1,4}|[a-zA-Z](?=\.))(?:\s*[-–.:,])?\s+")


def is_marked(text: str) -> bool:
    return bool(_BULLET.match(text) or _ORDINAL.match(text))


def without_markers(entries: list[Entry]) -> list[Entry]:
    texts = [entry.text for entry in entries if entry.fault is None]
    patterns = [_BULLET]
    if _counts_from_the_start(texts):
        patterns.append(_ANY_COUNTER)
    elif _is_numbered(texts):
        patterns.append(_ORDINAL)
    return [entry if entry.fault else _unmarked(entry, patterns) for entry in entries]


def _unmarked(entry: Entry, patterns: list[re.Pattern[str]]) -> Entry:
    for pattern in patterns:
        if marker := pattern.match(entry.text):
            return Entry(entry.line, entry.text[marker.end() :])
    return entry


def _is_numbered(texts: list[str]) -> bool:
    numbers = [int(marker[1]) for text in texts if (marker := _ORDINAL.match(text))]
    return (
        any(second == first + 1 for first, second in pairwise(numbers))
        or len(numbers) == len(texts)
        or (bool(numbers) and any(map(_BULLET.match, texts)))
    )


def _counts_from_the_start(texts: list[str]) -> bool:
    """Looser forms, such as "1 Apple" and "a. Apple", are numbering only if every entry counts on."""
    for position, text in enumerate(texts, 1):
        marker = _ANY_COUNTER.match(text)
        if marker is None or marker[1].lower().lstrip("0") not in (str(position), chr(96 + position)):
            return False
    return len(texts) > 2
