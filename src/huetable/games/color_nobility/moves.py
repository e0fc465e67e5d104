"""The three moves, and which of them a hand allows."""

from typing import Literal

from msgspec.structs import force_setattr

from huetable.games.color_nobility.cards import SUIT_INDEX, SUITS, Hand, Ranking, Suit
from huetable.games.color_nobility.setup import MOST_COPIES, PLAYER_COUNTS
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
_SEATS = range(PLAYER_COUNTS[-1])
_PLAYS = [{suit: [Play(seat, suit, n) for n in range(MOST_COPIES)] for suit in SUITS} for seat in _SEATS]
_LEADS = [
    {suit: [plays[1 : held + 1] for held in range(MOST_COPIES)] for suit, plays in by_suit.items()}
    for by_suit in _PLAYS
]
_PASSES = [Pass(seat) for seat in _SEATS]
_SWAPS = [{one: {other: Swap(seat, (one, other)) for other in SUITS} for one in SUITS} for seat in _SEATS]

READY_MADE: list[Move] = [
    *(play for by_suit in _PLAYS for plays in by_suit.values() for play in plays),
    *_PASSES,
    *(swap for by_suit in _SWAPS for swaps in by_suit.values() for swap in swaps.values()),
]


def moves_for(seat: int, phase: Phase, hand: Hand, ranking: Ranking, top: Play | None) -> list[Move]:
    """The legal moves of the seat to move: plays with the strongest suit first, then the pass."""
    moves: list[Move] = []
    if phase == "swap":
        swaps, above = _SWAPS[seat], ranking[0]
        for suit in (*ranking[1:], above):
            moves.append(swaps[above][suit])
            above = suit
    elif top is None:
        leads = _LEADS[seat]
        for suit in ranking:
            if held := hand[SUIT_INDEX[suit]]:
                moves += leads[suit][held]
    else:
        color, count = top.color, top.count
        for suit in ranking:
            if suit == color:
                break
            if hand[SUIT_INDEX[suit]] >= count:
                moves.append(_PLAYS[seat][suit][count])
        moves.append(_PASSES[seat])
    return moves
