"""Periodic jobs: heartbeats, downtime, catching up on missed writes, unloading and deleting tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from huetable.clock import Clock
from huetable.engine.error_log import log_error, logger
from huetable.engine.jobs import expiry
from huetable.engine.jobs.erasing import erase_deleted_profiles
from huetable.engine.jobs.notifying import Notifier
from huetable.engine.jobs.unattended import UnattendedTables
from huetable.engine.merging.profiles import finish_merges
from huetable.engine.running import downtime, uptime
from huetable.engine.running.game_keeper import REMINDER, REMINDERS
from huetable.engine.running.loaded_table import LoadedTable
from huetable.engine.services import Services
from huetable.profiles.documents import DAY, delete, delete_orphans
from huetable.store import StoreError
from huetable.tables.refusal import Refusal

_COMPACT_SECONDS = 0.5
_POLL_SECONDS = 2
_NOTIFY_SECONDS = 10
_UNATTENDED_SECONDS = 60
_BATCH_SIZE = 50
_ALL_BATCHES_SECONDS = 1


Job = tuple[Callable[[], Awaitable[object]], float]
"""The work, and the seconds between two runs of it."""


def jobs(services: Services) -> list[Job]:
    return [
        *([(Notifier(services, services.push).notify, _NOTIFY_SECONDS)] if services.push else []),
        (UnattendedTables(services.store, services.tables).resume, _UNATTENDED_SECONDS),
        (partial(follow_clock, services), downtime.TICK_SECONDS),
        (services.uptime.record, uptime.RECORD_SECONDS),
        (partial(_unload_idle_tables, services), _POLL_SECONDS),
        (partial(poll_the_store, services), _POLL_SECONDS),
        (services.connection_keys.close_ended, _POLL_SECONDS),
        (partial(check_games, services), _POLL_SECONDS),
        (partial(erase_deleted_profiles, services), _POLL_SECONDS),
        (partial(finish_merges, services), _POLL_SECONDS),
        (services.store.compact, _COMPACT_SECONDS),
        (partial(expiry.delete_old_documents, services), expiry.SECONDS),
        (partial(delete_orphans, services.store.documents), DAY),
        (services.announcement.refresh, _POLL_SECONDS),
        (partial(expiry.delete_old_tables, services), expiry.table_seconds(services)),
    ]


async def repeat(work: Callable[[], Awaitable[object]], seconds: float, clock: Clock) -> None:
    healthy = True
    while True:
        try:
            await work()
            healthy = True
        except StoreError as error:
            if healthy:
                logger.warning("The database is failing: %s", error)
            healthy = False
        except Exception as error:
            log_error("A periodic job failed", error)
        await clock.sleep(seconds)


async def follow_clock(services: Services) -> None:
    if services.jumps.tick():
        services.heartbeat.interrupted()
        for loaded in services.tables.loaded.values():
            services.tables.in_background(loaded.log.follow_clock())


async def _unload_idle_tables(services: Services) -> None:
    limits = services.config.limits
    async for batch in _batches(services):
        now = services.clock.monotonic()
        for loaded in batch:
            if now - loaded.used_at > limits.idle_seconds and loaded.is_unused:
                services.tables.unload(loaded)


async def poll_the_store(services: Services) -> None:
    dead = await services.heartbeat.dead_servers(each.table for each in list(services.tables.loaded.values()))
    async for batch in _batches(services):
        known = [loaded.log.seq for loaded in batch]
        heads = await services.store.heads([loaded.code for loaded in batch])
        for loaded, seq in zip(batch, known, strict=True):
            if (head := heads.get(loaded.code)) is None:
                services.tables.close(loaded, Refusal("no-such-table"))
            elif head < seq:
                # The database was restored, or a replica took over. Reconnecting loads it again.
                logger.warning("Table %s has gone back to an earlier moment.", loaded.code)
                services.tables.close(loaded, Refusal("not-saved"))
            else:
                services.tables.on_append(loaded.code, head)
                if loaded.presence_corrections(dead):
                    services.tables.in_background(loaded.correct_presence(dead))


async def check_games(services: Services) -> None:
    """Archives the games that ended just before a server was killed, and scores abandoned ones."""
    documents, now = services.store.documents, services.clock.now()
    due = await documents.highest(REMINDERS, REMINDER.name, _BATCH_SIZE, below=now)
    runs = await services.uptime.record() if due else ()
    for document in due:
        reminder = REMINDER.value(document)
        try:
            if loaded := await services.tables.load(reminder.code):
                await loaded.log.catch_up()
                await loaded.keeper.check(loaded.table, document.key, reminder, now, runs)
                continue
        except Refusal as refusal:
            if refusal.code != "table-damaged":
                continue
        await delete(documents, document)


async def _batches(services: Services) -> AsyncIterator[list[LoadedTable]]:
    """The tables, a few at a time and with pauses, so that no move waits for a loop over thousands."""
    loaded = services.tables.loaded
    codes = list(loaded)
    for start in range(0, len(codes), _BATCH_SIZE):
        if start:
            await services.clock.sleep(_ALL_BATCHES_SECONDS * _BATCH_SIZE / len(codes))
        yield [loaded[code] for code in codes[start : start + _BATCH_SIZE] if code in loaded]
