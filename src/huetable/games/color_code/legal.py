"""Listing the legal moves, and drawing one at random."""

from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random

from huetable.games.color_code.moves import (
    AddColor,
    Code,
    ColorFilter,
    FiftyFifty,
    Guess,
    Insider,
    Move,
    Special,
)
from huetable.games.color_code.position import Position
from huetable.games.colors import Color

Tiles = tuple[tuple[Color, ...], ...]


def all_moves(position: Position) -> Iterator[Move]:
    words = range(len(position.words))
    if position.phase == "code":
        for code in permutations(position.colors, len(words)):
            for specials in _all_specials(position, code):
                yield Code(position.coder, code, specials)
    elif position.phase == "guess":
        for tiles in _all_tiles(position):
            for count in range(position.bonus_left + 1):
                for bonus in combinations(words, count):
                    yield Guess(position.master, tiles, bonus)
    elif position.phase == "add-color":
        for color in (*position.extra_colors, None):
            yield AddColor(position.master, color)


def any_move(position: Position, rng: Random) -> Move:
    """Every legal move can come up, though not equally often."""
    words = range(len(position.words))
    if position.phase == "code":
        code = tuple(rng.sample(position.colors, len(words)))
        specials: tuple[Special, ...] = ()
        for word in words:
            if rng.random() < 0.3 and (offers := specials_for(position, word, code, specials)):
                specials += (rng.choice(offers),)
        return Code(position.coder, code, specials)
    if position.phase == "guess":
        pile = rng.sample(position.colors, len(position.colors))
        tiles = tuple(tuple(pile.pop() for _ in range(rng.randint(1, position.slots(w)))) for w in words)
        bonus = [word for word in rng.sample(words, len(words)) if rng.random() < 0.2]
        return Guess(position.master, tiles, tuple(bonus[: position.bonus_left]))
    return AddColor(position.master, rng.choice((*position.extra_colors, None)))


def specials_for(
    position: Position, word: int, code: tuple[Color, ...], placed: tuple[Special, ...]
) -> list[Special]:
    """The special tiles that may go on `word`, beside those `placed` on other words."""
    shown = [special.color for special in placed if isinstance(special, ColorFilter)]
    offers: list[Special] = [
        *(Insider(word, seat) for seat in range(len(position.players)) if seat != position.coder),
        *(ColorFilter(word, color) for color in position.colors if color not in code and color not in shown),
        FiftyFifty(word),
    ]
    used = [special.tile for special in placed]
    return [offer for offer in offers if used.count(offer.tile) < position.specials_left.count(offer.tile)]


def _all_specials(
    position: Position, code: tuple[Color, ...], word: int = 0, placed: tuple[Special, ...] = ()
) -> Iterator[tuple[Special, ...]]:
    if word == len(code):
        yield placed
        return
    yield from _all_specials(position, code, word + 1, placed)
    for special in specials_for(position, word, code, placed):
        yield from _all_specials(position, code, word + 1, (*placed, special))


def _all_tiles(position: Position, placed: Tiles = ()) -> Iterator[Tiles]:
    if len(placed) == len(position.words):
        yield placed
        return
    free = [color for color in position.colors if all(color not in tiles for tiles in placed)]
    for count in range(1, position.slots(len(placed)) + 1):
        for tiles in combinations(free, count):
            yield from _all_tiles(position, (*placed, tiles))
