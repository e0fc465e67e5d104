"""Color Code and Color Nobility as a library. docs/python.md is the manual."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any

from huetable.games.colors import COLORS, Color
from huetable.games.errors import IllegalMove, InvalidRecord
from huetable.games.game import Game
from huetable.games.registry import from_record, game_named


def new_game(name: str, players: int | Sequence[str] = 4, seed: int | None = None, **options: Any) -> Game[Any, Any]:
    from huetable.words.decks import deck, deck_names

    words = [word.text for name in deck_names() for word in deck(name)]
    return game_named(name).new(players, SystemRandom() if seed is None else Random(seed), words, **options)
