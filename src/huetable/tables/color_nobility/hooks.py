"""What Color Nobility adds to a table: its lesson, automatic passes and take-backs."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec import Struct

from huetable.games.color_nobility.cards import SUITS
from huetable.games.color_nobility.game import ColorNobility
from huetable.games.color_nobility.moves import Play
from huetable.games.color_nobility.view import View
from huetable.tables.color_nobility import auto_pass
from huetable.tables.color_nobility.adapter import NAME, NobilityChoices
from huetable.tables.events import Event
from huetable.tables.hooks.flow import Flow, Handler, TakeBack
from huetable.tables.model.actions import ScheduledAction
from huetable.tables.model.config import CommandContext, TableConfig
from huetable.tables.model.game_types import Mode
from huetable.tables.model.room import Room
from huetable.tables.model.table import CurrentGame, Table

# Leading the pink pair gives the learner a lead, a follow, a pass, a swap and the win, in that order.
_LESSON_HANDS = (
    {"red": 2, "orange": 2, "pink": 2},
    {"blue": 1, "green": 2, "pink": 3},
    {"yellow": 2, "blue": 2, "green": 1, "orange": 1},
)


class NobilityFlow(Flow):
    handlers: ClassVar[Mapping[type[Struct], Handler]] = {auto_pass.AutoPass: auto_pass.set_auto_pass}

    def deal(self, room: Room, mode: Mode, context: CommandContext) -> tuple[ColorNobility, list[Event]]:
        names, choices = [person.name for person in room.lineup()], room.game_choices
        if mode == "lesson":
            setup = {"deals": [{"ranking": SUITS, "hands": _LESSON_HANDS}]}
            record = {"format": 1, "game": NAME, "players": names, "options": {}, "setup": setup}
            return ColorNobility.from_record(record), []
        assert isinstance(choices, NobilityChoices)
        game = ColorNobility.new(
            names,
            context.rng,
            deals=len(names) if choices.fair else choices.deals,
            copies=choices.copies,
            pass_is_final=choices.pass_is_final,
            first=room.first_seat(context.rng),
        )
        return game, []

    def take_back(self, current: CurrentGame, index: int) -> TakeBack:
        moves = current.game.moves
        for later in moves[index + 1 :]:
            if type(later) is Play and later.seat != moves[index].seat:
                return "if-alone"
        return "if-agreed"

    def animation_delay(self, view: View) -> float:
        return 0.6 if view.phase in ("swap", "lead") else 0

    def scheduled_actions(self, table: Table, config: TableConfig) -> Iterable[ScheduledAction]:
        return auto_pass.automatic_passes(table, config) if NAME in table.room.game_data else ()
