"""The three moves, and the special tiles that a code may carry."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from huetable.games.colors import COLORS, Color
from huetable.games.game import BaseMove

Tile = Literal["insider", "color-filter", "fifty-fifty"]


class BaseSpecial(Struct, frozen=True, tag_field="tile", forbid_unknown_fields=True):
    tile: ClassVar[Tile]
    word: int


class Insider(BaseSpecial, frozen=True, tag="insider"):
    tile = "insider"
    player: int


class ColorFilter(BaseSpecial, frozen=True, tag="color-filter"):
    tile = "color-filter"
    color: Color


class FiftyFifty(BaseSpecial, frozen=True, tag="fifty-fifty"):
    tile = "fifty-fifty"


Special = Insider | ColorFilter | FiftyFifty

_ORDER = {color: index for index, color in enumerate(COLORS)}


# Where order means nothing, moves sort their parts, so that equal moves compare equal.
class Code(BaseMove, frozen=True, tag="code"):
    colors: tuple[Color, ...]
    specials: tuple[Special, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "colors", tuple(self.colors))
        force_setattr(self, "specials", tuple(sorted(self.specials, key=lambda special: special.word)))


class Guess(BaseMove, frozen=True, tag="guess"):
    colors: tuple[tuple[Color, ...], ...]
    """For each word, its tile, or up to two on a 50/50."""
    bonus: tuple[int, ...] = ()
    """The words that get a bonus tile."""

    def __post_init__(self) -> None:
        colors = (sorted(tiles, key=lambda color: _ORDER.get(color, 0)) for tiles in self.colors)
        force_setattr(self, "colors", tuple(map(tuple, colors)))
        force_setattr(self, "bonus", tuple(sorted(self.bonus)))


class AddColor(BaseMove, frozen=True, tag="add-color"):
    color: Color | None
    """None declines the pick."""


Move = Code | Guess | AddColor

Phase = Literal["code", "guess", "add-color", "over"]
