"""Color Nobility: shed your cards while the colors' ranks keep changing."""

from huetable.games.color_nobility.cards import SUITS, Hand, Ranking, Suit
from huetable.games.color_nobility.game import ColorNobility
from huetable.games.color_nobility.moves import Move, Pass, Play, Swap
from huetable.games.color_nobility.score import Outcome
from huetable.games.color_nobility.setup import Options
from huetable.games.color_nobility.view import View

__all__ = [
    "SUITS",
    "ColorNobility",
    "Hand",
    "Move",
    "Options",
    "Outcome",
    "Pass",
    "Play",
    "Ranking",
    "Suit",
    "Swap",
    "View",
]
