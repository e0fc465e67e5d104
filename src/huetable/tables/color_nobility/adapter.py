"""What a table must know of Color Nobility: an intermission after each deal, and a rating."""

from collections.abc import Mapping
from itertools import repeat
from typing import ClassVar

from msgspec import Struct

from huetable.bots.registry import ROSTERS
from huetable.games.color_nobility.game import ColorNobility
from huetable.games.color_nobility.moves import Move, Reason
from huetable.games.color_nobility.setup import Copies, Deals
from huetable.games.color_nobility.view import View
from huetable.games.game import BaseMove
from huetable.tables.color_nobility import auto_pass
from huetable.tables.color_nobility.board import (
    NobilityBoard,
    NobilitySecrets,
    board_of,
    secrets_of,
    secrets_while_waiting,
)
from huetable.tables.model.adapter import GameAdapter, Outline
from huetable.tables.model.game_types import Choices, Mode, Secrets

NAME = ColorNobility.name


class NobilityChoices(Struct, Choices, frozen=True, tag_field="game", tag=NAME, forbid_unknown_fields=True):
    deals: Deals = 1
    fair: bool = False
    """One deal for each player, whatever `deals` says, so that everyone leads once."""
    copies: Copies = 8
    pass_is_final: bool = False


class NobilityAdapter(GameAdapter[ColorNobility, View]):
    rules = ColorNobility
    move_type = Move
    reason_type = Reason
    roster = ROSTERS[NAME]
    seats_to_fill: ClassVar[Mapping[Mode, int]] = {"solo": 4, "lesson": 3}
    default_choices = NobilityChoices()
    board_type = NobilityBoard
    secrets_type = NobilitySecrets
    default_data = auto_pass.NobilityData()
    # Measured by benchmarks/anchors.py.
    anchors: ClassVar[Mapping[str, int]] = {"easy": 1327, "medium": 1500, "tricky": 1608, "hard": 1716}

    def board(self, view: View, intermission: bool) -> NobilityBoard:
        return board_of(view, intermission)

    def secrets(self, view: View, intermission: bool) -> NobilitySecrets:
        return secrets_of(view, intermission)

    def all_secrets(self, game: ColorNobility, intermission: bool) -> list[Secrets]:
        if intermission or game.to_move is None:
            return super().all_secrets(game, intermission)
        secrets: list[Secrets] = list(map(secrets_while_waiting, game.hands, repeat(game.ranking)))
        secrets[game.to_move] = secrets_of(game.view(game.to_move), intermission)
        return secrets

    def round_number(self, game: ColorNobility) -> int:
        return len(game.outcomes)

    def forced_move(self, view: View) -> Move | None:
        return view.forced_pass()

    def is_public(self, move: BaseMove) -> bool:
        return True

    def places(self, game: ColorNobility) -> list[int]:
        penalties = game.view().penalties
        return [1 + sum(other < own for other in penalties) for own in penalties]

    def outline(self, game: ColorNobility) -> Outline:
        return Outline(tuple(game.view().ranking))
