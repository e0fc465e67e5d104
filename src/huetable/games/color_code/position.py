"""The part of the table that decides which moves are legal. All of it is public."""

from msgspec import Struct

from huetable.games.color_code.moves import FiftyFifty, Phase, Special, Tile
from huetable.games.color_code.setup import EXTRA_COLORS
from huetable.games.colors import Color


class Position(Struct, frozen=True, kw_only=True):
    players: tuple[str, ...]
    to_move: int | None
    phase: Phase
    coder: int
    master: int
    """The roles of the round in play. During a pick and at the end, of the round just finished."""
    words: tuple[str, ...]
    """The words of the round in play. Empty during a pick and at the end."""
    specials: tuple[Special, ...]
    colors: tuple[Color, ...]
    """The colors in play."""
    specials_left: tuple[Tile, ...]
    """One entry for each unused special tile."""
    bonus_left: int
    picks: int
    """Colorful Bustle's picks still to make before the next round."""

    @property
    def extra_colors(self) -> tuple[Color, ...]:
        """The colors that a pick can still add."""
        return tuple(color for color in EXTRA_COLORS if color not in self.colors)

    def slots(self, word: int) -> int:
        """How many tiles the team may put on a word."""
        return 2 if FiftyFifty(word) in self.specials else 1
