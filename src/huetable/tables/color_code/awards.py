"""What a finished game says about each player. Every award states a fact, and none is for doing badly."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from huetable.games.color_code import Round
from huetable.games.colors import Color
from huetable.tables.color_code.rounds import PersonGuess, RoundNotes
from huetable.tables.model.table import Actor

AwardKind = Literal[
    "lone-voice",
    "mind-reader",
    "surprising-code",
    "open-book",
    "steady-hand",
    "storyteller",
    "same-wavelength",
    "good-eye",
    "clear-signal",
    "free-spirit",
]
Rounds = Sequence[tuple[Round, RoundNotes]]

_BEST_READINGS = 3


class Award(Struct, frozen=True):
    kind: AwardKind
    person: int
    name: str
    avatar: int
    word: str = ""
    color: Color | None = None
    other: str = ""
    """The name of the Coder whom they read."""
    count: int = 0
    total: int = 0


class PairScore(Struct, frozen=True):
    """How many of one Coder's colors a teammate had right, over the whole game."""

    reader: str
    coder: str
    right: int
    words: int


def awards(rounds: Rounds) -> tuple[Award, ...]:
    """One for everyone who coded or guessed: the first in this order that is true of them."""
    given: dict[int, Award] = {}
    for award in (
        *_mind_readers(rounds),
        *_lone_voices(rounds),
        *_surprising_code(rounds),
        *_open_books(rounds),
        *_steady_hands(rounds),
        *_storytellers(rounds),
        *_same_wavelength(rounds),
        *_single_words(rounds),
    ):
        given.setdefault(award.person, award)
    return tuple(given.values())


def best_readings(rounds: Rounds) -> tuple[PairScore, ...]:
    """The best three, and all that tie with the last of them. None if that is a tie of most pairs."""
    pairs = [reading for _, reading in _readings(rounds)]
    ranks = {_rank(reading) for reading in pairs[:_BEST_READINGS] if reading.right}
    best = [reading for reading in pairs if _rank(reading) in ranks]
    largest_tie = max(Counter(map(_rank, best)).values(), default=0)
    return () if largest_tie > max(1, len(pairs) / 2) else tuple(best)


def _mind_readers(rounds: Rounds) -> list[Award]:
    guesses = [
        (guess, guess.hits(past.code), len(past.code))
        for past, notes in rounds
        for guess in notes.own_guesses
    ]
    return _best(_totals("mind-reader", guesses), lambda award: award.count)


def _open_books(rounds: Rounds) -> list[Award]:
    codes = [(notes.coder, sum(map(bool, past.scores)), len(past.code)) for past, notes in _own_codes(rounds)]
    return _best(_totals("open-book", codes), lambda award: award.count / award.total)


def _steady_hands(rounds: Rounds) -> list[Award]:
    guesses = [(notes.master, sum(past.scores), 0) for past, notes in rounds if notes.master.is_own_choice]
    return _best(_totals("steady-hand", guesses), lambda award: award.count)


def _lone_voices(rounds: Rounds) -> Iterator[Award]:
    for past, notes in rounds:
        for word, points in enumerate(past.scores):
            if not points and len(right := _right(past, notes, word)) == 1:
                yield _about_word("lone-voice", right[0], past, word)


def _surprising_code(rounds: Rounds) -> list[Award]:
    """Of the words that nobody had right, the one on which most people agreed on another color."""
    missed = [
        (_agreement(notes, word), _about_word("surprising-code", notes.coder, past, word))
        for past, notes in _own_codes(rounds)
        for word, points in enumerate(past.scores)
        if not points and not _right(past, notes, word)
    ]
    return [max(missed, key=lambda entry: entry[0])[1]] if missed else []


def _storytellers(rounds: Rounds) -> list[Award]:
    return [
        _about_word("storyteller", notes.coder, past, notes.story.word)
        for past, notes in rounds
        if notes.story
    ]


def _same_wavelength(rounds: Rounds) -> Iterator[Award]:
    for reader, reading in _readings(rounds):
        if reading.right > 1 and 2 * reading.right > reading.words:
            yield Award(
                "same-wavelength",
                *_who(reader),
                other=reading.coder,
                count=reading.right,
                total=reading.words,
            )


def _single_words(rounds: Rounds) -> list[Award]:
    """True of anyone: a color that they got across, one that they knew, or one of their own."""
    hits, misses = list[Award](), list[Award]()
    for past, notes in rounds:
        for word, points in enumerate(past.scores):
            if notes.coder.is_own_choice:
                kind: AwardKind = "clear-signal" if points else "free-spirit"
                (hits if points else misses).append(_about_word(kind, notes.coder, past, word))
            hits += [_about_word("good-eye", guess, past, word) for guess in _right(past, notes, word)]
            misses += [
                Award("free-spirit", *_who(guess), past.words[word], guess.colors[word][0])
                for guess in notes.guesses
                if guess.colors[word]
            ]
    return hits + misses


def _readings(rounds: Rounds) -> list[tuple[PersonGuess, PairScore]]:
    """For each pair of reader and Coder, the best first."""
    pairs: dict[tuple[int, int], tuple[PersonGuess, PairScore]] = {}
    for past, notes in _own_codes(rounds):
        for guess in notes.own_guesses:
            pair, right, words = (guess.person, notes.coder.person), guess.hits(past.code), len(past.code)
            if pair in pairs:
                right, words = right + pairs[pair][1].right, words + pairs[pair][1].words
            pairs[pair] = guess, PairScore(guess.name, notes.coder.name, right, words)
    return sorted(pairs.values(), key=lambda entry: _rank(entry[1]), reverse=True)


def _rank(reading: PairScore) -> tuple[float, int]:
    return reading.right / reading.words, reading.right


def _totals(kind: AwardKind, scores: Iterable[tuple[Actor | PersonGuess, int, int]]) -> list[Award]:
    """Adds up each person's `count` and `total`."""
    totals: dict[int, Award] = {}
    for who, count, total in scores:
        earlier = totals.get(who.person, Award(kind, *_who(who)))
        totals[who.person] = Award(kind, *_who(who), count=earlier.count + count, total=earlier.total + total)
    return list(totals.values())


def _best(candidates: Sequence[Award], score: Callable[[Award], float]) -> list[Award]:
    """Two people can share a title. It takes two hits and half of one's words, and a wider tie gives none."""
    candidates = [award for award in candidates if award.count and 2 * award.count >= award.total]
    top = max(map(score, candidates), default=0)
    winners = [award for award in candidates if score(award) == top]
    return [award for award in winners if award.count > 1] if len(winners) <= 2 else []


def _own_codes(rounds: Rounds) -> Rounds:
    """Without the codes that the computer laid for a person."""
    return [(past, notes) for past, notes in rounds if notes.coder.is_own_choice]


def _right(past: Round, notes: RoundNotes, word: int) -> list[PersonGuess]:
    return [guess for guess in notes.own_guesses if past.code[word] in guess.colors[word]]


def _agreement(notes: RoundNotes, word: int) -> int:
    return max(
        Counter(color for guess in notes.own_guesses for color in guess.colors[word]).values(), default=0
    )


def _about_word(kind: AwardKind, who: Actor | PersonGuess, past: Round, word: int) -> Award:
    return Award(kind, *_who(who), past.words[word], past.code[word])


def _who(who: Actor | PersonGuess) -> tuple[int, str, int]:
    return who.person, who.name, who.avatar
