"""Suits, hands and the ranking."""

from collections.abc import Mapping
from typing import Literal, get_args

Suit = Literal["purple", "yellow", "red", "blue", "green", "orange", "pink"]

SUITS: tuple[Suit, ...] = get_args(Suit)
SUIT_INDEX: Mapping[Suit, int] = {suit: index for index, suit in enumerate(SUITS)}

Ranking = tuple[Suit, ...]
"""All seven suits, the strongest first."""

Hand = tuple[int, ...]
"""How many cards of each suit, in the order of SUITS."""


def hand_of(cards: Mapping[Suit, int]) -> Hand:
    return tuple([cards.get(suit, 0) for suit in SUITS])


def cards_in(hand: Hand, order: Ranking = SUITS) -> dict[Suit, int]:
    """The suits that `hand` holds, in the given order, with their counts."""
    return {suit: count for suit in order if (count := hand[SUIT_INDEX[suit]])}


def swapped(ranking: Ranking, pair: tuple[Suit, Suit]) -> Ranking:
    suits = list(ranking)
    one, other = ranking.index(pair[0]), ranking.index(pair[1])
    suits[one], suits[other] = suits[other], suits[one]
    return tuple(suits)
