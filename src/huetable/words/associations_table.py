"""The shipped table of words and their colors. `lexicon/build.py` writes it.

It is gzipped text, a word a line, with tabs between the word, its weights for the eleven colors, and the line
numbers of the labelled words nearest to it. The labelled words come first, and a blank line ends them.
"""

import gzip
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

FILE_NAME = "associations.tsv.gz"


class Entry(NamedTuple):
    word: str
    weights: tuple[int, ...]
    """In the order of `COLORS`, and roughly in percent."""
    neighbors: tuple[int, ...]
    """A labelled word is one of its own neighbors."""


class Table:
    """Lines are parsed when asked for, since a game needs few of them."""

    def __init__(self, data: bytes) -> None:
        labelled, inferred = gzip.decompress(data).decode().split("\n\n")
        self.labelled = _by_word(labelled)
        self.inferred = _by_word(inferred)

    def __contains__(self, word: str) -> bool:
        return word in self.labelled or word in self.inferred

    def __getitem__(self, word: str) -> Entry:
        weights, neighbors = (self.labelled.get(word) or self.inferred[word]).split("\t")
        return Entry(word, tuple(map(int, weights.split())), tuple(map(int, neighbors.split())))


@cache
def shipped_table() -> Table:
    return Table((files("huetable.words") / FILE_NAME).read_bytes())


def pack(labelled: Sequence[Entry], inferred: Sequence[Entry]) -> bytes:
    text = "\n\n".join("\n".join(map(_line, entries)) for entries in (labelled, inferred))
    return gzip.compress(text.encode(), mtime=0)


def _by_word(lines: str) -> dict[str, str]:
    return dict(line.split("\t", 1) for line in lines.split("\n"))


def _line(entry: Entry) -> str:
    return "\t".join((entry.word, _spaced(entry.weights), _spaced(entry.neighbors)))


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
