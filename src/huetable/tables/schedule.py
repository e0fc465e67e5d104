"""What a table does next by itself, and when."""

from collections.abc import Iterator
from operator import attrgetter
from random import Random

from huetable.bots.base import Explained
from huetable.games.game import BaseMove
from huetable.tables.decide import take_backs
from huetable.tables.events import Event
from huetable.tables.events.game import Moved, WentOn, usual_actor
from huetable.tables.events.room import notice
from huetable.tables.hooks import hooks_of
from huetable.tables.model.actions import BotRequest, OwnBotRequest, ScheduledAction
from huetable.tables.model.config import TableConfig
from huetable.tables.model.room import Person, Room
from huetable.tables.model.table import CurrentGame, Table
from huetable.tables.policy import deadlines
from huetable.tables.policy.bot_request import bot_request, own_level, playing_level
from huetable.tables.policy.hosting import acting_host, lend_hosting
from huetable.tables.policy.permissions import running_game

_FORCED_PAUSE = 0.55
_BOT_PAUSE = (0.8, 1.9)
_LESSON_SLOWNESS = 1.5
_due = attrgetter("due")


class LendHosting(ScheduledAction, frozen=True):
    def events(self, table: Table, answer: None) -> list[Event]:
        return lend_hosting(table.room, self.person)


class EndIntermission(ScheduledAction, frozen=True):
    def events(self, table: Table, answer: None) -> list[Event]:
        return [WentOn()]


class CloseTakeBackRequest(ScheduledAction, frozen=True):
    def events(self, table: Table, answer: None) -> list[Event]:
        current = running_game(table)
        if take_backs.waiting_for(table.room, current):
            return take_backs.refused(self.person)
        return take_backs.granted(current, self.person)


class AutomaticMove(ScheduledAction, frozen=True):
    move: BaseMove

    def events(self, table: Table, answer: None) -> list[Event]:
        return [Moved(self.move, "automatic")]


class BotMove(ScheduledAction, frozen=True):
    def bot_request(self, table: Table) -> BotRequest:
        return bot_request(table.room, running_game(table), self.person)

    def events(self, table: Table, answer: BaseMove) -> list[Event]:
        return [Moved(answer, usual_actor(self.person))]


class OwnBotMove(BotMove, frozen=True):
    def own_bot_request(self, table: Table, source: str) -> OwnBotRequest:
        game = running_game(table).game
        return OwnBotRequest(source, game.view(game.to_move), lambda move: game.play(move).moves[-1])


class ExplainedMove(ScheduledAction, frozen=True):
    def bot_request(self, table: Table) -> BotRequest:
        return bot_request(table.room, running_game(table), self.person, "choose_with_reasons")

    def events(self, table: Table, answer: Explained[BaseMove]) -> list[Event]:
        room, current = table.room, running_game(table)
        level = playing_level(room, current, self.person)
        return [
            *hooks_of(current).flow.reasons_given(room, current, level, answer.reasons),
            Moved(answer.choice, "bot"),
        ]


class ClockMove(BotMove, frozen=True):
    def events(self, table: Table, answer: BaseMove) -> list[Event]:
        return [Moved(answer, "clock"), notice("clock-ran-out", name=self.person.name)]


def next_action(table: Table, config: TableConfig) -> ScheduledAction | None:
    if not (table.room.is_awake() or table.room.plays_unattended()):
        return None
    return min(_actions(table, config), key=_due, default=None)


def pace_of(current: CurrentGame, config: TableConfig) -> float:
    return config.pace * (_LESSON_SLOWNESS if current.mode == "lesson" else 1)


def earliest_action(current: CurrentGame, config: TableConfig) -> float:
    """The time at which screens have shown the last move."""
    flow = hooks_of(current).flow
    return flow.turn_start(current, config) + pace_of(current, config) * flow.animation_delay(current.view)


def varied_pause(
    current: CurrentGame, config: TableConfig, person: Person, span: tuple[float, float]
) -> float:
    """Seconds within `span`. They are the same on every server, and do not depend on any hand."""
    shortest, longest = span
    rng = Random(f"{current.seed} {current.turn} {person.id}")
    return pace_of(current, config) * rng.triangular(shortest, longest, shortest)


def _actions(table: Table, config: TableConfig) -> Iterator[ScheduledAction]:
    room, current = table.room, table.current
    if (other := acting_host(table)) and (host := room.find(room.host)):
        yield LendHosting(deadlines.away_since(room, host) + config.host_grace, other, 0)
    if current is None or (person := table.person_to_move) is None:
        return
    if not current.accepts_moves:
        if end := deadlines.intermission_end(table, config):
            yield EndIntermission(end, person, current.revision)
        return
    hooks, revision = hooks_of(current), current.revision
    if request := current.take_back_request:  # Bots and the clock wait for the answer.
        wait = take_backs.ANSWER_SECONDS if take_backs.waiting_for(room, current) else 0
        yield CloseTakeBackRequest(request.asked_at + wait, room.person(request.person), revision)
        return
    yield from hooks.flow.scheduled_actions(table, config)
    if hooks.votes.is_voting(room, current):
        return
    if move := current.adapter.forced_move(current.view):
        due = earliest_action(current, config) + pace_of(current, config) * _FORCED_PAUSE
        yield AutomaticMove(due, person, revision, move)
    elif person.played_by_bot:
        delay = hooks.flow.bot_delay(table, config, varied_pause(current, config, person, _BOT_PAUSE))
        move_type = _bot_move_type(room, current, person, config)
        yield move_type(earliest_action(current, config) + delay, person, revision)
    if deadline := deadlines.turn_deadline(table, config):
        yield ClockMove(deadline, person, revision)


def _bot_move_type(
    room: Room, current: CurrentGame, person: Person, config: TableConfig
) -> type[ScheduledAction]:
    if own_level(room, person, config) and current.mode != "lesson":
        return OwnBotMove
    explains = person.is_bot and playing_level(room, current, person) in current.adapter.roster.explaining
    return ExplainedMove if explains else BotMove
