"""The daily Color Code: each person's try, and what the others on this server guessed."""

from collections import Counter
from datetime import date
from operator import contains

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.color_code import ColorCode
from huetable.games.colors import Color
from huetable.offload import Offload, inline
from huetable.profiles import aliases, familiarity
from huetable.profiles.documents import Kind, retrying
from huetable.profiles.profile import PROFILE, Quota
from huetable.puzzles.daily import DailyResult, with_result
from huetable.puzzles.daily_code_puzzle import CodePuzzle, puzzle_of
from huetable.puzzles.guessing import (
    WORDS,
    Answer,
    Guesses,
    PuzzleView,
    PuzzleWord,
    answers,
    hits,
    shown_words,
    with_round,
)
from huetable.store import Document, Documents

SMALLEST_CROWD = 5

_TALLY_SHARDS = 16

Tally = list[dict[Color, int]]
"""For each word, how many guessed each color."""


class DailyTry(Struct, frozen=True):
    scored: bool
    guesses: Guesses = ()


class SolvedWord(Struct, frozen=True):
    word: PuzzleWord
    answer: Answer


class DailyCodeView(PuzzleView, frozen=True, kw_only=True):
    """GET api/daily/color-code/{day}"""

    day: date
    character: str | None
    """The Coder's level."""
    example: tuple[SolvedWord, ...]
    par: int | None
    """A day that an older version stored has no example and no par."""
    scored: bool | None
    """Null until the try is begun."""
    crowd: Tally | None
    """The others' guesses, once the sender and at least five others have finished."""


PUZZLE = Kind("daily-code", CodePuzzle)
TALLY = Kind("daily-code-tally", Tally)
"""It names nobody. A day has several, so that people who finish together seldom write the same one."""
TRY = Kind("daily-code-try", DailyTry, root=PROFILE)


async def view(
    documents: Documents, day: date, profile: str | None, offload: Offload = inline
) -> DailyCodeView:
    puzzle = PUZZLE.value(await _puzzle_document(documents, day, offload))
    attempt = await TRY.find(documents, profile, day.isoformat())
    guesses = attempt.guesses if attempt else ()
    return DailyCodeView(
        coder=puzzle.coder,
        avatar=puzzle.avatar,
        words=shown_words(puzzle.code),
        guesses=guesses,
        answers=answers(puzzle.code[: len(guesses)]),
        day=day,
        character=puzzle.character,
        example=tuple(map(SolvedWord, shown_words(puzzle.example), answers(puzzle.example))),
        par=puzzle.par,
        scored=attempt.scored if attempt else None,
        crowd=await _crowd(documents, day, profile, guesses) if profile and len(guesses) == WORDS else None,
    )


async def begin(
    documents: Documents, day: date, profile: str, quota: Quota, *, scored: bool, offload: Offload = inline
) -> None:
    """So that a try counts even if midnight comes before its first guess."""

    async def attempt() -> None:
        document = await TRY.read(documents, profile, DailyTry(scored), day.isoformat())
        if not document.version:
            puzzle = await _puzzle_document(documents, day, offload)
            changes = [document] + ([] if puzzle.version else [puzzle])
            quota.take_stored_bytes(sum(len(each.data) for each in changes))
            await documents.write(changes)

    await retrying(attempt)


async def check_guess(documents: Documents, day: date, profile: str, round: int, colors: Guesses) -> None:
    """Raises what `guess` would, for a sender who may have no profile yet."""
    document = await documents.get(profile, TRY.name, day.isoformat())
    with_round(TRY.value(document).guesses if document else (), round, colors)


async def guess(
    documents: Documents,
    day: date,
    profile: str,
    quota: Quota,
    *,
    round: int,
    colors: Guesses,
    scored: bool,
    offload: Offload = inline,
) -> None:
    """`scored` matters only if the try is not begun yet, so it may go on past midnight."""

    async def attempt() -> None:
        document = await TRY.read(documents, profile, DailyTry(scored), day.isoformat())
        before = TRY.value(document)
        after = replace(before, guesses=with_round(before.guesses, round, colors))
        if after == before:
            return
        puzzle = await _puzzle_document(documents, day, offload)
        changes = [TRY.changed(document, after)] + ([] if puzzle.version else [puzzle])
        quota.take_stored_bytes(sum(len(each.data) for each in changes))
        if len(after.guesses) == WORDS:
            result = DailyResult(hits(PUZZLE.value(puzzle).code, after.guesses), after.scored)
            changes.append(await with_result(documents, profile, ColorCode.name, day, result))
            changes.append(await _tally_with(documents, day, profile, after.guesses))
            changes += await familiarity.after(
                documents, profile, _encounters(PUZZLE.value(puzzle), after.guesses)
            )
        await documents.write(changes)

    await retrying(attempt)


def _encounters(puzzle: CodePuzzle, guesses: Guesses) -> list[familiarity.Encounter]:
    matched = [word.color == guess for word, guess in zip(puzzle.code, guesses, strict=True)]
    reasons = [word.reason for word in puzzle.example + puzzle.code if word.reason]
    return [familiarity.Encounter(puzzle.character, matched, reasons)] if puzzle.character else []


def _parent(day: date) -> str:
    return f"daily/{day}"


def _shard(profile: str) -> str:
    return str(int(profile, 16) % _TALLY_SHARDS)


async def _puzzle_document(documents: Documents, day: date, offload: Offload) -> Document:
    """The stored puzzle wins, so that a later version does not change a day that was played."""
    stored = await documents.get(_parent(day), PUZZLE.name)
    return stored or PUZZLE.new(_parent(day), await offload(lambda: puzzle_of(day)))


async def _tally_with(documents: Documents, day: date, profile: str, guesses: Guesses) -> Document:
    document = await TALLY.read(documents, _parent(day), [{} for _ in guesses], _shard(profile))
    tally = TALLY.value(document)
    for counts, color in zip(tally, guesses, strict=True):
        counts[color] = counts.get(color, 0) + 1
    return TALLY.changed(document, tally)


async def _crowd(documents: Documents, day: date, profile: str, own: Guesses) -> Tally | None:
    """A try from a file is in no tally, so `own` is taken off only if the sender's shards hold all of it."""
    merged = (aliases.MERGED.value(each).profile for each in await aliases.merges(documents, profile))
    own_shards, counted = set(map(_shard, (profile, *merged))), False
    totals = [Counter[Color]() for _ in own]
    for document in await documents.highest(_parent(day), TALLY.name, _TALLY_SHARDS):
        tally = TALLY.value(document)
        counted |= document.key in own_shards and all(map(contains, tally, own))
        for total, counts in zip(totals, tally, strict=True):
            total.update(counts)
    for total, color in zip(totals, own, strict=True):
        total[color] -= counted
    return [dict(+total) for total in totals] if totals[0].total() >= SMALLEST_CROWD else None
