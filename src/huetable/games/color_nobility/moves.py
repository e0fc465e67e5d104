"""The three moves, and which of them a hand allows."""

from functools import cache
from typing import Literal

from msgspec.structs import force_setattr

from huetable.games.color_nobility.cards import SUIT_INDEX, Hand, Ranking, Suit
from huetable.games.game import BaseMove


class Play(BaseMove, frozen=True, tag="play"):
    color: Suit
    count: int


class Pass(BaseMove, frozen=True, tag="pass"):
    pass


class Swap(BaseMove, frozen=True, tag="swap"):
    colors: tuple[Suit, Suit]

    def __post_init__(self) -> None:
        # Order means nothing, so equal swaps must compare equal.
        force_setattr(self, "colors", tuple(sorted(self.colors, key=lambda suit: SUIT_INDEX.get(suit, 0))))


Move = Play | Pass | Swap

Phase = Literal["lead", "follow", "swap", "over"]

Reason = Literal[
    "must-swap",
    "no-swap-now",
    "must-lead",
    "no-cards",
    "not-in-hand",
    "wrong-count",
    "same-suit",
    "weaker-suit",
    "not-neighbors",
]

REASONS: dict[Reason, str] = {
    "must-swap": "the trick is over, so two colors must be swapped first",
    "no-swap-now": "colors are swapped only once, after a trick",
    "must-lead": "the leader may not pass",
    "no-cards": "a play takes at least one card",
    "not-in-hand": "the hand does not hold {count} {color}",
    "wrong-count": "this trick takes exactly {count} of one color",
    "same-suit": "{color} does not beat {color}: it takes a stronger color",
    "weaker-suit": "{color} is weaker than {other}",
    "not-neighbors": "{color} and {other} are neither neighbors nor the two ends of the ranking",
}

# Moves are immutable and few, and looking one up is quicker than making it.
_play = cache(Play)
_pass = cache(Pass)
_swap = cache(Swap)


def moves_for(seat: int, phase: Phase, hand: Hand, ranking: Ranking, top: Play | None) -> list[Move]:
    """The legal moves of the seat to move: plays with the strongest suit first, then the pass."""
    if phase == "swap":
        return [_swap(seat, pair) for pair in zip(ranking, ranking[1:] + ranking[:1], strict=True)]
    if top is None:
        return [_play(seat, suit, n) for suit in ranking for n in range(1, hand[SUIT_INDEX[suit]] + 1)]
    stronger = ranking[: ranking.index(top.color)]
    moves: list[Move] = [_play(seat, s, top.count) for s in stronger if hand[SUIT_INDEX[s]] >= top.count]
    moves.append(_pass(seat))
    return moves
