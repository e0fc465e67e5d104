"""Color Code and Color Nobility as a library. docs/python.md is the manual."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any

from huetable.bots.registry import bot
from huetable.games.colors import COLORS, Color
from huetable.games.errors import IllegalMove, InvalidRecord
from huetable.games.game import Game
from huetable.games.registry import from_record, game_named
from huetable.words.associations import associate
from huetable.words.draw import english_words

__all__ = [
    "COLORS",
    "Color",
    "Game",
    "IllegalMove",
    "InvalidRecord",
    "associate",
    "bot",
    "from_record",
    "new_game",
]


def new_game(
    game: str, players: int | Sequence[str] = 4, seed: int | None = None, **options: Any
) -> Game[Any, Any]:
    """Shuffle and deal "color-code" or "color-nobility". `players` is a count or the names.

    Raises InvalidRecord, a ValueError, for players or options that do not suit the game.
    """
    return game_named(game).new(
        players, SystemRandom() if seed is None else Random(seed), english_words(), **options
    )
