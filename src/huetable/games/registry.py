"""Every game, by name. Nothing else outside a game's own folders needs to know of it."""

from collections.abc import Mapping
from typing import Any

from huetable.games import color_code, color_nobility
from huetable.games.color_code import faults as code_faults
from huetable.games.color_code.board import CodeBoard, CodeSecrets
from huetable.games.color_code.etiquette import CodeChoices, CodeEtiquette
from huetable.games.color_nobility import moves as nobility_moves
from huetable.games.color_nobility.board import NobilityBoard, NobilitySecrets
from huetable.games.color_nobility.etiquette import NobilityChoices, NobilityEtiquette
from huetable.games.errors import InvalidRecord, TurnReason
from huetable.games.etiquette import Etiquette
from huetable.games.game import Game
from huetable.games.record import Record, parse

_HOSTED: tuple[Etiquette[Any], ...] = (CodeEtiquette(), NobilityEtiquette())

ETIQUETTES: Mapping[str, Etiquette[Any]] = {etiquette.game.name: etiquette for etiquette in _HOSTED}
GAMES: Mapping[str, type[Game[Any, Any]]] = {name: etiquette.game for name, etiquette in ETIQUETTES.items()}

# What the games put on the wire.
AnyBoard = CodeBoard | NobilityBoard
AnySecrets = CodeSecrets | NobilitySecrets
AnyChoices = CodeChoices | NobilityChoices
AnySuggestion = color_code.Suggestion
AnyMove = color_code.Move | color_nobility.Move
AnyReason = TurnReason | code_faults.Reason | nobility_moves.Reason


def game_named(name: str) -> type[Game[Any, Any]]:
    if name not in GAMES:
        raise InvalidRecord(f"game: there is no game {name!r}; choose {' or '.join(GAMES)}")
    return GAMES[name]


def from_record(record: Mapping[str, Any]) -> Game[Any, Any]:
    """Replay a record. Raises InvalidRecord, or IllegalMove with the move's `index`."""
    return game_named(parse(record, Record).game).from_record(record)
