"""Color Nobility at a table: passes that make themselves, and a pause after each deal."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from huetable.games.color_nobility.board import NobilityBoard, NobilitySecrets, board_of, secrets_of
from huetable.games.color_nobility.cards import SUITS
from huetable.games.color_nobility.game import ColorNobility
from huetable.games.color_nobility.moves import Move, Pass
from huetable.games.color_nobility.setup import Copies, Deals
from huetable.games.color_nobility.view import View
from huetable.games.etiquette import Etiquette

# Leading the pink pair gives the learner a lead, a follow, a pass, a swap and the win, in that order.
_LESSON_HANDS = (
    {"red": 2, "orange": 2, "pink": 2},
    {"blue": 1, "green": 2, "pink": 3},
    {"yellow": 2, "blue": 2, "green": 1, "orange": 1},
)


class NobilityChoices(
    Struct, frozen=True, tag_field="game", tag="color-nobility", forbid_unknown_fields=True
):
    deals: Deals = 1
    fair: bool = False
    """One deal for each player, whatever `deals` says, so that everyone leads once."""
    copies: Copies = 8
    pass_is_final: bool = False


class NobilityEtiquette(Etiquette[View]):
    game = ColorNobility
    choices = NobilityChoices()
    solo_players = 4
    lesson_players = len(_LESSON_HANDS)

    def options(
        self, choices: NobilityChoices, players: int, first: int, first_master: int | None
    ) -> dict[str, Any]:
        return {
            "deals": players if choices.fair else choices.deals,
            "copies": choices.copies,
            "pass_is_final": choices.pass_is_final,
            "first": first,
        }

    def lesson(self, words: Sequence[str]) -> dict[str, Any]:
        return {"options": {}, "setup": {"deals": [{"ranking": SUITS, "hands": _LESSON_HANDS}]}}

    def chapter(self, view: View) -> int:
        return len(view.outcomes)

    def board(self, view: View, intermission: bool) -> NobilityBoard:
        return board_of(view, intermission)

    def secrets(self, view: View, intermission: bool) -> NobilitySecrets:
        return secrets_of(view, intermission)

    def forced_move(self, view: View) -> Move | None:
        if (
            view.to_move is not None
            and view.phase == "follow"
            and view.top
            and view.top.color == view.ranking[0]
        ):
            return Pass(view.to_move)
        return None

    def helpless_move(self, view: View) -> Move | None:
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 and isinstance(moves[0], Pass) else None

    def spectacle(self, view: View) -> float:
        return 0.6 if view.phase in ("swap", "lead") else 0
