"""Color Nobility in the terminal."""

from huetable.games.color_nobility import View
from huetable.terminal.color_nobility.drawing import position
from huetable.terminal.color_nobility.reading import PHRASES, read_move, spell
from huetable.terminal.color_nobility.telling import laid_open, opening, result, tell

__all__ = [
    "PHRASES",
    "RULES",
    "is_secret",
    "laid_open",
    "opening",
    "position",
    "read_move",
    "result",
    "spell",
    "tell",
]

RULES = (
    "Be the first to empty your hand. The leader plays any number of cards of one color. Beat them with the"
    " same number of one stronger color, or pass. When everyone has passed, the player after the last to play"
    " swaps two neighbors in the ranking, or its two ends, and leads. Each card left at the end costs from 7"
    " (strongest) to 1 (weakest)."
)


def is_secret(view: View) -> bool:
    return True
