"""Color Code in the terminal."""

from huetable.games.color_code import View
from huetable.terminal.color_code.drawing import position
from huetable.terminal.color_code.reading import PHRASES, read_move, spell
from huetable.terminal.color_code.telling import laid_open, opening, result, tell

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
    "You all win or lose together. The Coder gives each word a different color, in secret, and then keeps"
    " quiet. The others agree on a guess. Each match scores a point, and every two points complete a level."
    " Six levels are a perfect game, and 13 points the highscore."
)


def is_secret(view: View) -> bool:
    return view.phase == "code"
