"""Options, and the deals of a match."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct

from huetable.games.color_nobility.cards import SUITS, Ranking, Suit
from huetable.games.record import parse, require, require_seat

PLAYER_COUNTS = range(3, 6)
MOST_COPIES = 12

Deals = Annotated[int, Meta(ge=1, le=10)]
Copies = Annotated[int, Meta(ge=5, le=MOST_COPIES)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    deals: Deals = 1
    copies: Copies = 8
    """Cards of each suit, counting the one in the ranking."""
    pass_is_final: bool = False
    first: int = 0


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    ranking: Ranking
    hands: tuple[dict[Suit, Annotated[int, Meta(ge=0)]], ...]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    deals: tuple[Deal, ...]


def read_options(data: Mapping[str, Any], players: tuple[str, ...]) -> Options:
    options = parse(data, Options, "options")
    require_seat(options.first, players, "options.first")
    return options


def read_setup(data: object, players: int, options: Options) -> Setup:
    setup = parse(data, Setup, "setup")
    found = len(setup.deals)
    require(found == options.deals, "setup.deals", f"options.deals is {options.deals}, but it holds {found}")
    supply = options.copies - 1
    for index, deal in enumerate(setup.deals):
        field = f"setup.deals[{index}]"
        require(sorted(deal.ranking) == sorted(SUITS), f"{field}.ranking", "must list each suit once")
        require(
            len(deal.hands) == players, f"{field}.hands", f"must hold a hand for each of {players} players"
        )
        for seat, hand in enumerate(deal.hands):
            require(any(hand.values()), f"{field}.hands[{seat}]", "is empty")
        for suit in SUITS:
            dealt = sum(hand.get(suit, 0) for hand in deal.hands)
            require(dealt <= supply, f"{field}.hands", f"hold {dealt} {suit}, but the deck deals {supply}")
    return setup


def shuffle_deal(players: int, copies: int, rng: Random) -> Deal:
    ranking = tuple(rng.sample(SUITS, len(SUITS)))
    deck = list(SUITS) * (copies - 1)
    rng.shuffle(deck)
    size = len(deck) // players
    return Deal(ranking, tuple([_counted(deck[seat * size : (seat + 1) * size]) for seat in range(players)]))


def _counted(cards: list[Suit]) -> dict[Suit, int]:
    counts = dict.fromkeys(SUITS, 0)
    for suit in cards:
        counts[suit] += 1
    return {suit: count for suit, count in counts.items() if count}
