"""Color Code: guess together which colors a friend ties to three words."""

from huetable.games.color_code.game import ColorCode
from huetable.games.color_code.moves import (
    AddColor,
    Code,
    ColorFilter,
    FiftyFifty,
    Guess,
    Insider,
    Move,
    Special,
)
from huetable.games.color_code.score import LEVEL_TITLES, Round
from huetable.games.color_code.setup import BASIC_COLORS, EXTRA_COLORS, Options
from huetable.games.color_code.suggestion import Suggestion
from huetable.games.color_code.view import View

__all__ = [
    "BASIC_COLORS",
    "EXTRA_COLORS",
    "LEVEL_TITLES",
    "AddColor",
    "Code",
    "ColorCode",
    "ColorFilter",
    "FiftyFifty",
    "Guess",
    "Insider",
    "Move",
    "Options",
    "Round",
    "Special",
    "Suggestion",
    "View",
]
