"""Penalties, and who wins."""

from msgspec import Struct

from huetable.games.color_nobility.cards import SUIT_INDEX, Hand, Ranking, Suit


class Outcome(Struct, frozen=True):
    """How one deal ended."""

    out: int
    """The seat that went out."""
    ranking: Ranking
    hands: tuple[Hand, ...]
    penalties: tuple[int, ...]
    moves: int
    """The number of moves in the match at that point."""


def cost(suit: Suit, ranking: Ranking) -> int:
    """What one card of `suit` costs when left in hand."""
    return len(ranking) - ranking.index(suit)


def penalty(hand: Hand, ranking: Ranking) -> int:
    total = 0
    for each, suit in enumerate(reversed(ranking), 1):
        total += each * hand[SUIT_INDEX[suit]]
    return total


def totals(outcomes: tuple[Outcome, ...], players: int) -> tuple[int, ...]:
    if not outcomes:
        return (0,) * players
    return tuple(map(sum, zip(*(outcome.penalties for outcome in outcomes), strict=True)))


def winners(penalties: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(penalties) if total == min(penalties))
