"""How long a table waits for someone. It all follows from the log, so every server agrees."""

from huetable.tables.hooks import hooks_of
from huetable.tables.model.config import TableConfig
from huetable.tables.model.room import Person, Room
from huetable.tables.model.table import Table


def turn_deadline(table: Table, config: TableConfig) -> float | None:
    settings, current = table.room.settings, table.current
    clock = 0 if settings.no_hurry else settings.clock
    if not (clock and current and current.accepts_moves) or current.take_back_request:
        return None
    person = table.person_to_move
    if person is None or (person.is_bot and not hooks_of(current).votes.is_voting(table.room, current)):
        return None
    return hooks_of(current).flow.turn_start(current, config) + clock


def stand_in_at(table: Table, config: TableConfig, person: Person | None) -> float | None:
    """From when the others may let a bot stand in for `person`."""
    current = table.current
    if current is None or current.paused or person is None or person.played_by_bot:
        return None
    if table.room.settings.no_hurry:
        return None
    if person.id not in table.room.present:
        return away_since(table.room, person) + config.grace
    awaited = person is table.person_to_move and not hooks_of(current).votes.is_voting(table.room, current)
    return current.since + config.idle_timeout if awaited else None


def intermission_end(table: Table, config: TableConfig) -> float | None:
    """With no hurry, an intermission ends by itself once no player is there to end it."""
    room, current = table.room, table.current
    if not (room.settings.no_hurry and current and current.intermission) or current.paused:
        return None
    players = list(map(room.person, current.seats))
    if any(map(room.is_present, players)):
        return None
    # The grace time keeps a reload from skipping the scores.
    return max(current.since, *(away_since(room, person) for person in players)) + config.grace


def away_since(room: Room, person: Person) -> float:
    """Only the time for which someone else was there to wait counts."""
    presence = room.devices.get(person.device or "")
    return max(room.awake_since, presence.left_at if presence else 0)
