"""Keeps the archive in step with one table's log, although the two are written in separate transactions.

Two rules make sure that a kill loses no finished game. Before the last move is logged, a reminder is stored,
which any server acts on. And the game is not put away until it is in the archive.
"""

import asyncio
from collections.abc import Awaitable, Sequence
from math import inf

from msgspec import Struct

from huetable.engine.error_log import log_error
from huetable.engine.running.uptime import Runs, ago
from huetable.offload import Offload
from huetable.profiles import archiving
from huetable.profiles.documents import DAY, Kind, delete, retrying
from huetable.profiles.profile import Profiles
from huetable.profiles.redacting import redact_documents
from huetable.puzzles.daily_nobility import with_finished
from huetable.store import StoreError
from huetable.tables.events import Event
from huetable.tables.events.game import Moved, Resigned
from huetable.tables.model.room import Person
from huetable.tables.model.table import CurrentGame, Table
from huetable.tables.refusal import Refusal
from huetable.tables.stored.redaction import Redaction

ABANDONED_DAYS = 7
"""After a server has run for this long without a move, a rated game counts as quit."""

REMINDERS = "reminders"
_FIRST_CHECK_SECONDS = 3


class Reminder(Struct, frozen=True):
    code: str
    made_at: float


REMINDER = Kind("game-reminder", Reminder)
"""Its key is the game's id, and its rank the time at which to look at the table."""


class GameKeeper:
    def __init__(self, code: str, profiles: Profiles, offload: Offload) -> None:
        self._code = code
        self._offload = offload
        self._profiles = profiles
        self._documents = profiles.documents
        self._lock = asyncio.Lock()
        self._stored: tuple[str, object] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def before_write(
        self, before: Table, after: Table, events: Sequence[Event], now: float
    ) -> Awaitable[None] | None:
        """If what this gives raises, the entry is not written. A move in mid-game needs nothing."""
        if len(events) == 1 and type(events[0]) is Moved and after.running:
            return None
        return self._before_entry(before, after, events, now)

    async def _before_entry(self, before: Table, after: Table, events: Sequence[Event], now: float) -> None:
        old, new = before.current, after.current
        try:
            if old and before.room.settings.profiles:
                await self._before_change(before, old, new, events, now)
            started = new and (old is None or old.id != new.id)
            if new and started and not new.unrated and any(p.profile for p in new.players.values()):
                await self._remind(new.id, now, ABANDONED_DAYS * DAY)
        except (StoreError, Refusal):
            raise
        except Exception as error:  # A game that cannot be archived must not block its table.
            log_error(f"Archiving failed at table {self._code}", error)

    async def before_redaction(self, table: Table, redaction: Redaction) -> None:
        await self.archive(table)  # Or it could be archived later as it is now.
        await redact_documents(self._documents, self._code, redaction)

    def after_write(self, table: Table) -> None:
        if self._is_due(table):
            task = asyncio.create_task(self._archive_quietly(table))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def archive(self, table: Table) -> None:
        """Returns once the table's game is in the archive, if it is finished and the table keeps games."""
        async with self._lock:
            if (current := table.current) and self._is_due(table):
                await archiving.archive_game(
                    self._profiles, table.room, current, with_finished, self._offload
                )
                await self._drop_reminder(current.id)
                self._stored = (current.id, current.state)

    async def check(self, table: Table, game_id: str, reminder: Reminder, now: float, runs: Runs) -> None:
        """Acts on a reminder that is due."""
        current = table.current
        if current is None or current.id != game_id or current.finished:
            await self.archive(table)
        elif current.since > ago(runs, ABANDONED_DAYS * DAY) or current.paused:
            # Its last move may be on its way to the disk, so the first checks are close together.
            await self._remind(game_id, reminder.made_at, 2 * (now - reminder.made_at), now + DAY)
            return
        elif not current.unrated and (person := who_abandoned(table, current)):
            await archiving.record_quit(self._documents, table.room, current, person)
        await self._drop_reminder(game_id)

    async def _before_change(
        self, before: Table, old: CurrentGame, new: CurrentGame | None, events: Sequence[Event], now: float
    ) -> None:
        for event in events:
            if isinstance(event, Resigned):
                await archiving.record_quit(
                    self._documents, before.room, old, before.room.person(event.person)
                )
        if new and new.id == old.id:
            if new.finished and not old.finished:
                await self._remind(old.id, now, _FIRST_CHECK_SECONDS)
        elif old.finished:
            await self.archive(before)
        else:
            await archiving.remember_unfinished(self._documents, before.room, old)

    def _is_due(self, table: Table) -> bool:
        current = table.current
        if not (current and current.finished and table.room.settings.profiles):
            return False
        return self._stored != (current.id, current.state)

    async def _archive_quietly(self, table: Table) -> None:
        try:
            await self.archive(table)
        except (StoreError, Refusal):
            return  # The reminder is still there.
        except Exception as error:
            log_error(f"Archiving failed at table {self._code}", error)

    async def _remind(self, game_id: str, made_at: float, seconds: float, latest: float = inf) -> None:
        async def attempt() -> None:
            reminder = Reminder(self._code, made_at)
            document = await REMINDER.read(self._documents, REMINDERS, reminder, game_id)
            due = min(made_at + seconds, latest)
            await self._documents.write([REMINDER.changed(document, reminder)._replace(rank=due)])

        await retrying(attempt)

    async def _drop_reminder(self, game_id: str) -> None:
        await delete(self._documents, REMINDER.new(REMINDERS, Reminder(self._code, 0), key=game_id))


def who_abandoned(table: Table, current: CurrentGame) -> Person | None:
    """The person to move, or the only person among bots. Not someone who never made a move."""
    humans = [person for person in map(table.room.person, current.seats) if not person.is_bot]
    person = humans[0] if len(humans) == 1 else table.person_to_move
    moved = {actor.person for actor in current.actors if actor.kind == "person"}
    return person if person and person.id in moved else None
