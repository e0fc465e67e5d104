"""Color Nobility's shuffles as chance nodes, one card at a time.

An outcome is a suit's place in SUITS. Each deal draws its ranking, strongest first, then hand after hand.
"""

from collections import Counter
from collections.abc import Sequence

from huetable.games.color_nobility import SUITS, Options
from huetable.games.color_nobility.cards import SUIT_INDEX
from huetable.games.color_nobility.setup import Deal, Setup


class Dealer:
    def __init__(self, players: int, options: Options) -> None:
        self._copies = options.copies - 1
        self._hand_size = len(SUITS) * self._copies // players
        self._draws_a_deal = len(SUITS) + players * self._hand_size
        self.draws = self._draws_a_deal * options.deals

    def outcomes(self, drawn: Sequence[int]) -> list[tuple[int, float]]:
        """What can be drawn next, and how likely each is."""
        in_deal = drawn[len(drawn) - len(drawn) % self._draws_a_deal :]
        copies, taken = (1, in_deal) if len(in_deal) < len(SUITS) else (self._copies, in_deal[len(SUITS) :])
        left = [copies - taken.count(suit) for suit in range(len(SUITS))]
        return [(suit, count / sum(left)) for suit, count in enumerate(left) if count]

    def setup(self, drawn: Sequence[int]) -> Setup:
        deals = []
        for start in range(0, self.draws, self._draws_a_deal):
            suits = [SUITS[suit] for suit in drawn[start : start + self._draws_a_deal]]
            firsts = range(len(SUITS), len(suits), self._hand_size)
            hands = tuple(dict(Counter(suits[first : first + self._hand_size])) for first in firsts)
            deals.append(Deal(tuple(suits[: len(SUITS)]), hands))
        return Setup(tuple(deals))


def draws_of(setup: Setup) -> list[int]:
    """Outcomes that deal `setup`."""
    drawn: list[int] = []
    for deal in setup.deals:
        cards = (suit for hand in deal.hands for suit in Counter(hand).elements())
        drawn += (SUIT_INDEX[suit] for suit in (*deal.ranking, *cards))
    return drawn
