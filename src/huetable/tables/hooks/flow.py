"""A game's part in how play goes: the deal, pauses, take-backs and commands of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, ClassVar, Literal

from msgspec import Struct

from huetable.bots.base import Context
from huetable.games.game import Game
from huetable.tables.model.actions import ScheduledAction
from huetable.tables.model.config import CommandContext, TableConfig
from huetable.tables.model.event import Event
from huetable.tables.model.game_types import Mode
from huetable.tables.model.room import Room
from huetable.tables.model.table import CurrentGame, Table

Handler = Callable[[Table, Any, CommandContext], list[Event]]
"""Decides the events of one type of command, or raises Refusal."""

TakeBack = Literal["never", "at-once", "if-agreed", "if-alone"]
"""The last is for a move after which another seat showed a secret: only alone against bots, as practice."""


class Flow(ABC):
    """Only `deal` is needed. A `view` is an onlooker's."""

    handlers: ClassVar[Mapping[type[Struct], Handler]] = {}
    settings_during_a_game: ClassVar[frozenset[str]] = frozenset()
    """The names of the game's settings that may also be changed outside the lobby."""

    @abstractmethod
    def deal(self, room: Room, mode: Mode, context: CommandContext) -> tuple[Game[Any, Any], list[Event]]:
        """A new game for the room's lineup, and any events of this game's own that follow its start."""

    def take_back(self, current: CurrentGame, index: int) -> TakeBack:
        """Whether the player who made the move at `index`, their latest, may take it back.

        That undoes all later moves too, so it is never easier than taking back one of those.
        """
        return "never"

    def animation_delay(self, view: Any) -> float:
        """Seconds that bots wait while screens show the last move."""
        return 0

    def turn_start(self, current: CurrentGame, config: TableConfig) -> float:
        """The time from which the turn clock and the bots' pauses count."""
        return current.since

    def bot_delay(self, table: Table, config: TableConfig, pause: float) -> float:
        """Seconds that the bot to move waits. `pause` is the usual time."""
        return pause

    def bot_context(self, room: Room, current: CurrentGame) -> Context:
        return Context()

    def reasons_given(
        self, room: Room, current: CurrentGame, level: str, reasons: tuple[Any, ...]
    ) -> list[Event]:
        """What to log before the move of a bot that explains itself."""
        return []

    def checked_settings(self, room: Room, named: Collection[str]) -> Room:
        """The room to keep after the host changed the settings `named`. Raises Refusal for a bad value."""
        return room

    def state_after_move(self, before: CurrentGame, after: CurrentGame, room: Room) -> object:
        return after.state

    def state_with_times(self, state: Any, moved: Callable[[float], float]) -> object:
        """The state with each Unix time in it moved, for when the server's clock is set back."""
        return state

    def end_of_game(self, room: Room, current: CurrentGame) -> list[Event]:
        """What to remember when the game is put away, whether or not it is finished."""
        return []

    def scheduled_actions(self, table: Table, config: TableConfig) -> Iterable[ScheduledAction]:
        """Asked only while the game accepts moves."""
        return ()
