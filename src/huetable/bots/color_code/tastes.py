"""Which color a person is likely to give a word: the lexicon's answer, bent by the codes they have shown."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from huetable.bots.base import Context
from huetable.games.color_code import BASIC_COLORS, View
from huetable.games.colors import COLORS, Color
from huetable.words.associations import MAX_LENGTH, Association, look_up

Chances = dict[Color, float]

REMEMBERED = 200
"""A person's latest words. More would slow a decision, and say less about them today."""

# What people reach for when the color they want is not in play.
_STAND_INS: dict[Color, Chances] = {
    "pink": {"red": 0.6, "white": 0.2},
    "purple": {"blue": 0.4, "red": 0.2, "black": 0.2},
    "orange": {"yellow": 0.4, "red": 0.3, "brown": 0.1},
}
_WHIM = 0.1
"""The share of choices that no lexicon foresees."""

# Evidence is weighed against the lexicon, which counts 1.
_SAME_WORD = 4.0
_RELATED_WORD = 1.5
_FADING = 0.5
"""What is left of a choice each time the person codes that word again."""
_CHOICES_BEFORE_FAVORITE = 3.0
"""Each color starts as if chosen this often, and just as often as expected."""


def read(word: str, context: Context) -> Association:
    return look_up(context.english.get(word, word)[:MAX_LENGTH])


def common_chances(word: Association, colors: Sequence[Color]) -> Chances:
    """How people in general would choose among `colors`."""
    shares = dict(zip(COLORS, word.shares, strict=True))
    if word.source != "unknown":
        for wanted, stand_ins in _STAND_INS.items():
            if wanted not in colors:
                for color, part in stand_ins.items():
                    shares[color] += shares[wanted] * part
    scale = (1 - _WHIM) / sum(shares[color] for color in colors)
    return {color: shares[color] * scale + _WHIM / len(colors) for color in colors}


def normalized(weights: Mapping[Color, float]) -> Chances:
    total = sum(weights.values())
    return {color: weight / total for color, weight in weights.items()}


def mixed(one: Chances, other: Chances, share_of_other: float) -> Chances:
    return {color: one[color] + share_of_other * (other[color] - one[color]) for color in one}


def choices_of(seat: int, view: View, context: Context) -> list[tuple[Association, Color]]:
    """The words that a seat has coded in earlier games and in this one, the latest first."""
    earlier = [(memory.word, memory.color) for memory in context.memories if memory.seat == seat]
    today = [
        (context.english.get(word, word), color)
        for past in view.rounds
        if past.coder == seat
        for word, color in zip(past.words, past.code, strict=True)
    ]
    return [(look_up(word[:MAX_LENGTH]), color) for word, color in reversed((earlier + today)[-REMEMBERED:])]


class Taste:
    """What one person's revealed codes say about them."""

    def __init__(self, seat: int, view: View, context: Context) -> None:
        self._colors = view.colors
        self._choices = choices_of(seat, view, context)
        self._liking = _liking(self._choices)

    def chances(self, word: Association) -> Chances:
        common = common_chances(word, self._colors)
        weights = normalized({color: chance * self._liking[color] for color, chance in common.items()})
        repeats = Counter[str]()
        for other, color in self._choices:
            if color in weights and (relatedness := word.relatedness(other)):
                weight = _SAME_WORD if other.word == word.word else _RELATED_WORD * relatedness**2
                weights[color] += weight * _FADING ** repeats[other.word]
                repeats[other.word] += 1
        return normalized(weights)

    def last_color(self, word: Association) -> Color | None:
        return next((color for other, color in self._choices if other.word == word.word), None)


def _liking(choices: Iterable[tuple[Association, Color]]) -> Chances:
    """For each color, how much more often it was chosen than the words called for."""
    # A word counts once, or one stubborn choice would pass for a favorite color.
    latest = {word.word: (word, color) for word, color in reversed(list(choices))}.values()
    chosen = Counter(color for _, color in latest)
    # No memory says whether the extra colors were in play, so only those that were ever chosen count.
    offered = tuple(color for color in COLORS if color in BASIC_COLORS or color in chosen)
    expected = dict.fromkeys(COLORS, _CHOICES_BEFORE_FAVORITE)
    for word, _ in latest:
        for color, chance in common_chances(word, offered).items():
            expected[color] += chance
    return {color: (chosen[color] + _CHOICES_BEFORE_FAVORITE) / expected[color] for color in COLORS}
