"""Cards packed into one integer: five bits for each place in the ranking, so adding hands is `+`."""

from huetable.bots.color_nobility.kernel.jit import inner

PLACES = 7
BITS = 5
_FIELD = (1 << BITS) - 1
_ONE_OF_EACH = sum(1 << BITS * place for place in range(PLACES))


@inner
def cards(place: int, count: int) -> int:
    return count << BITS * place


@inner
def held(hand: int, place: int) -> int:
    return hand >> BITS * place & _FIELD


@inner
def above(hand: int, place: int) -> int:
    """The cards that are stronger than `place`."""
    return hand & (cards(place, 1) - 1)


@inner
def suits_with(hand: int, count: int) -> int:
    """How many suits have at least `count` cards, for a count of 1 to 16."""
    # The addition carries into a field's top bit where it holds enough; the product sums those bits.
    enough = (hand + (16 - count) * _ONE_OF_EACH) >> (BITS - 1) & _ONE_OF_EACH
    return held(enough * _ONE_OF_EACH, PLACES - 1)


@inner
def below(place: int) -> int:
    """The place that a swap at `place` trades with. The ranking's two ends are neighbors."""
    return place + 1 if place < PLACES - 1 else 0


@inner
def swapped(hand: int, place: int) -> int:
    difference = held(hand, place) ^ held(hand, below(place))
    return hand ^ cards(place, difference) ^ cards(below(place), difference)


@inner
def penalty(hand: int) -> int:
    total = 0
    for place in range(PLACES):
        total += held(hand, place) * (PLACES - place)
    return total
