"""Taking back a move. The game's hooks say which moves can be, and whether the others must agree."""

from collections.abc import Iterator

from huetable.tables.events import Event, apply_events
from huetable.tables.events.game import TakeBackAgreed, TakeBackAsked, TakeBackRefused, TookBack
from huetable.tables.events.room import notice
from huetable.tables.hooks import hooks_of
from huetable.tables.model import commands
from huetable.tables.model.config import CommandContext
from huetable.tables.model.room import Person, Room
from huetable.tables.model.table import CurrentGame, Table
from huetable.tables.policy.permissions import game_in_turn, own_person
from huetable.tables.refusal import Refusal, require

ANSWER_SECONDS = 20


def ask(table: Table, command: commands.TakeBack, context: CommandContext) -> list[Event]:
    room, current = table.room, game_in_turn(table, command)
    person = own_person(room, context.device, command.person)
    require(room.settings.take_back, "turned-off")
    require(person.id in who_may_ask(room, current), "not-now")
    rule = hooks_of(current).flow.take_back(current, last_move(current, person))
    if rule == "if-agreed" and _other_players(room, current, person.id):
        return [TakeBackAsked(person.id)]
    return granted(current, person)


def answer(table: Table, command: commands.AnswerTakeBack, context: CommandContext) -> list[Event]:
    room, current = table.room, game_in_turn(table, command)
    if current.take_back_request is None:
        raise Refusal("stale")
    asker, waiting = room.person(current.take_back_request.person), waiting_for(room, current)
    own = tuple(person.id for person in waiting if person.device == context.device)
    require(own or (not command.approve and asker.device == context.device), "not-yours")
    if not command.approve:
        return refused(asker)
    return granted(current, asker) if len(own) == len(waiting) else [TakeBackAgreed(own)]


def who_may_ask(room: Room, current: CurrentGame) -> list[int]:
    allowed: list[int] = []
    is_open = room.settings.take_back and current.accepts_moves and not current.take_back_request
    if not is_open or current.mode == "lesson":
        return allowed
    flow = hooks_of(current).flow
    for person, index in _last_moves(current):
        rule = flow.take_back(current, index)
        if rule == "never" or (rule == "if-alone" and not _is_alone(room, current, person)):
            break
        if not (room.by_id[person].bot_controlled or person in current.refused_take_backs):
            allowed.append(person)
    return allowed


def overtaken(table: Table, events: list[Event], now: float) -> list[Event]:
    """The notice for an open request that these events end without an answer, as a move does."""
    request = table.current and table.current.take_back_request
    if not request or any(isinstance(event, TookBack | TakeBackRefused) for event in events):
        return []
    after = apply_events(table, events, now)
    if after.current is None or after.current.take_back_request:
        return []
    asker = after.room.find(request.person)  # Whoever has gone is not named again.
    return [notice("take-back-refused", name=asker.name)] if asker else []


def waiting_for(room: Room, current: CurrentGame) -> list[Person]:
    """The people who have yet to agree to the open request."""
    request = current.take_back_request
    assert request is not None
    return [
        other for other in _other_players(room, current, request.person) if other.id not in request.agreed
    ]


def granted(current: CurrentGame, person: Person) -> list[Event]:
    return [TookBack(last_move(current, person)), notice("took-back", name=person.name)]


def refused(asker: Person) -> list[Event]:
    return [TakeBackRefused(), notice("take-back-refused", name=asker.name)]


def last_move(current: CurrentGame, person: Person) -> int:
    """The index of the last move that the person chose in this round, or -1."""
    return dict(_last_moves(current)).get(person.id, -1)


def _last_moves(current: CurrentGame) -> Iterator[tuple[int, int]]:
    """Each player who chose their own last move of this round, with its index. The latest comes first."""
    actors, sought = current.actors, set(current.seats)
    for index in range(len(actors) - 1, current.round_start - 1, -1):
        if (actor := actors[index]).person in sought and actor.kind != "automatic":
            if actor.kind == "person":
                yield actor.person, index
            sought.remove(actor.person)
            if not sought:
                return


def _is_alone(room: Room, current: CurrentGame, person: int) -> bool:
    return room.humans.intersection(current.seats) <= {person}


def _other_players(room: Room, current: CurrentGame, asker: int) -> list[Person]:
    others = (room.person(person) for person in current.seats if person != asker)
    return [other for other in others if not other.played_by_bot and not other.program]
