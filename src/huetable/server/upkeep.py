"""The server's rounds: heartbeat, missed notifications, idle and old tables."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from huetable.server.faults import log_fault, logger
from huetable.server.hub import Hub
from huetable.server.live import LiveTable
from huetable.store import StoreError
from huetable.tables.refusal import Refusal

_ROUND_SECONDS = 2
_FORGETTING_SECONDS = 60
_EXPIRY_SECONDS = 600
_TABLES_AT_A_STRETCH = 50


async def keep_up(hub: Hub) -> None:
    """Each round keeps its own time, so that a long expiry or a silent database delays no other."""
    await asyncio.gather(
        _repeat(_unload_idle_tables, hub, _ROUND_SECONDS),
        _repeat(_follow_the_store, hub, _ROUND_SECONDS),
        _repeat(_forget_visitors, hub, _FORGETTING_SECONDS),
        _repeat(_expire, hub, min(_EXPIRY_SECONDS, hub.config.keep_days * 86400)),
    )


async def _repeat(work: Callable[[Hub], Awaitable[None]], hub: Hub, seconds: float) -> None:
    healthy = True
    while True:
        try:
            await work(hub)
            healthy = True
        except StoreError as error:
            if healthy:
                logger.warning("The database is failing: %s", error)
            healthy = False
        except Exception as error:
            log_fault("Upkeep failed", error)
        await asyncio.sleep(seconds)


async def _unload_idle_tables(hub: Hub) -> None:
    limits = hub.config.limits
    for stretch in _stretches(hub):
        now = monotonic()
        for live in stretch:
            if now - live.used_at > limits.idle_seconds and live.is_deserted:
                hub.unload(live)
        await asyncio.sleep(0)


async def _follow_the_store(hub: Hub) -> None:
    stretches = _stretches(hub)
    dead = await hub.dead_servers(list(hub.tables.values()))
    for stretch in stretches:
        known = [live.ledger.seq for live in stretch]
        heads = await hub.store.heads([live.ledger.code for live in stretch])
        for live, seq in zip(stretch, known, strict=True):
            if (head := heads.get(live.ledger.code)) is None:
                hub.close_table(live, Refusal("no-such-table"))
            elif head < seq:
                # The database was restored, or a replica took over. Clients dial again, which loads afresh.
                logger.warning("Table %s has gone back to an earlier moment.", live.ledger.code)
                hub.close_table(live, Refusal("not-saved"))
            else:
                hub.notice_append(live.ledger.code, head)
                if live.presence_corrections(dead):
                    hub.spawn(live.correct_presence(dead))


async def _forget_visitors(hub: Hub) -> None:
    hub.gate.forget_quiet_visitors()


async def _expire(hub: Hub) -> None:
    await hub.store.expire(hub.config.keep_days * 86400)


def _stretches(hub: Hub) -> list[list[LiveTable]]:
    """The tables, a few at a time, so that no move waits for a round of thousands."""
    tables = list(hub.tables.values())
    return [
        tables[start : start + _TABLES_AT_A_STRETCH] for start in range(0, len(tables), _TABLES_AT_A_STRETCH)
    ]
