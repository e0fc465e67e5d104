"""The numbers that rules.cjs has for the library's suits, hands and moves."""

from collections.abc import Sequence

from benchmarks.speed.clients import PLAYERS, Seen
from huetable.games.color_nobility import SUITS, Move, Pass, Play, Ranking, Swap
from huetable.games.color_nobility.cards import cards_in

NOBODY = PLAYERS
"""Who is to move before the deal and after it."""

_SWAP = 56


def seen_of(
    seat: int, ranking: Sequence[int], hand: Sequence[int], moves: Sequence[int], spelled: bytes
) -> Seen:
    suits = tuple(SUITS[number] for number in ranking)
    return Seen(suits, cards_in(tuple(hand)), [_move_of(number, seat, suits) for number in moves], spelled)


def _move_of(number: int, seat: int, ranking: Ranking) -> Move:
    if number >= _SWAP:
        place = number - _SWAP
        return Swap(seat, (ranking[place], ranking[(place + 1) % len(ranking)]))
    return Play(seat, SUITS[number // 8], number % 8) if number else Pass(seat)


def number_of(move: Move, ranking: Ranking) -> int:
    if isinstance(move, Swap):
        upper, lower = sorted(map(ranking.index, move.colors))
        return _SWAP + (upper if lower == upper + 1 else lower)
    return 8 * SUITS.index(move.color) + move.count if isinstance(move, Play) else 0
