"""Color Code's millions of moves, split into small steps."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from huetable.games.color_code import AddColor, Code, ColorFilter, Guess, Insider, Move, Special, View
from huetable.games.color_code.legal import specials_for
from huetable.games.colors import COLORS, Color

# The actions before NOTHING are the colors.
NOTHING = len(COLORS)
BONUS = NOTHING + 1
FIFTY_FIFTY = BONUS + 1
FIRST_FILTER = FIFTY_FIFTY + 1
FIRST_INSIDER = FIRST_FILTER + len(COLORS)

Kind = Literal["color", "special", "second-color", "bonus", "add-color"]


class Step(NamedTuple):
    """One small question, and the part of a move that each action answers it with."""

    kind: Kind
    word: int | None
    answers: Mapping[int, Any]


Steps = Generator[Step, Any, Move]


def follow(view: View, draft: Sequence[int]) -> tuple[list[tuple[Step, Any]], Step | Move]:
    """The steps that `draft` answered, with their answers, and then the next step or the finished move."""
    steps = {"code": _code, "guess": _guess, "add-color": _pick}[view.phase](view)
    answered = []
    step = next(steps)
    try:
        for action in draft:
            answered.append((step, step.answers[action]))
            step = steps.send(step.answers[action])
    except StopIteration as end:
        return answered, end.value
    return answered, step


def _code(view: View) -> Steps:
    colors: tuple[Color, ...] = ()
    specials: tuple[Special, ...] = ()
    for word in range(len(view.words)):
        colors += ((yield Step("color", word, _colors(view.colors, colors))),)
    for word in range(len(view.words)):
        offers = {_action(view, offer): (offer,) for offer in specials_for(view, word, colors, specials)}
        if offers:
            specials += yield Step("special", word, {NOTHING: (), **offers})
    return Code(view.coder, colors, specials)


def _guess(view: View) -> Steps:
    tiles: list[tuple[Color, ...]] = []
    bonus: list[int] = []
    for word in range(len(view.words)):
        tiles.append(((yield Step("color", word, _colors(view.colors, sum(tiles, ())))),))
        if view.slots(word) == 2:
            second = yield Step("second-color", word, {NOTHING: None, **_colors(view.colors, sum(tiles, ()))})
            tiles[word] += (second,) if second else ()
    for word in range(len(view.words)):
        if len(bonus) < view.bonus_left and (yield Step("bonus", word, {NOTHING: False, BONUS: True})):
            bonus.append(word)
    return Guess(view.master, tuple(tiles), tuple(bonus))


def _pick(view: View) -> Steps:
    return AddColor(
        view.master, (yield Step("add-color", None, {NOTHING: None, **_colors(view.extra_colors)}))
    )


def _colors(colors: Sequence[Color], used: Sequence[Color] = ()) -> dict[int, Color]:
    return {COLORS.index(color): color for color in colors if color not in used}


def _action(view: View, special: Special) -> int:
    if isinstance(special, Insider):
        return FIRST_INSIDER + (special.player - view.coder) % len(view.players) - 1
    if isinstance(special, ColorFilter):
        return FIRST_FILTER + COLORS.index(special.color)
    return FIFTY_FIFTY
