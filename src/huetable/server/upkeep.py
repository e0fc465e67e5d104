"""The server's rounds: heartbeat, missed notifications, stalled clients, idle and old tables."""

import asyncio
from itertools import count
from time import monotonic

from huetable.server.faults import log_fault, logger
from huetable.server.hub import Hub
from huetable.server.live import LiveTable
from huetable.store import StoreError
from huetable.tables.refusal import Refusal

_ROUND_SECONDS = 2
_ROUNDS_BETWEEN_EXPIRIES = 300
_TABLES_AT_A_STRETCH = 50


async def keep_up(hub: Hub) -> None:
    healthy = True
    for number in count():
        try:
            await _tend_connections(hub)
            await _follow_the_store(hub)
            if number % _ROUNDS_BETWEEN_EXPIRIES == 0:
                hub.gate.forget_quiet_visitors()
                await hub.store.expire(hub.config.keep_days * 86400)
            healthy = True
        except StoreError as error:
            if healthy:
                logger.warning("The database is failing: %s", error)
            healthy = False
        except Exception as error:
            log_fault("Upkeep failed", error)
        await asyncio.sleep(_ROUND_SECONDS)


async def _tend_connections(hub: Hub) -> None:
    limits = hub.config.limits
    for stretch in _stretches(hub):
        now = monotonic()
        for live in stretch:
            for connection in live.connections:
                if connection.sending_since and now - connection.sending_since > limits.stalled_seconds:
                    connection.drop()
            if not live.connections and now - live.used_at > limits.idle_seconds:
                hub.tables.pop(live.ledger.code, None)
        await asyncio.sleep(0)


async def _follow_the_store(hub: Hub) -> None:
    stretches = _stretches(hub)
    dead = await hub.dead_servers(list(hub.tables.values()))
    for stretch in stretches:
        heads = await hub.store.heads([live.ledger.code for live in stretch])
        for live in stretch:
            if (head := heads.get(live.ledger.code)) is None:
                hub.close_table(live, Refusal("no-such-table"))
                continue
            hub.notice_append(live.ledger.code, head)
            if live.presence_corrections(dead):
                hub.spawn(live.correct_presence(dead))


def _stretches(hub: Hub) -> list[list[LiveTable]]:
    """The tables, a few at a time, so that no move waits for a round of thousands."""
    tables = list(hub.tables.values())
    return [
        tables[start : start + _TABLES_AT_A_STRETCH] for start in range(0, len(tables), _TABLES_AT_A_STRETCH)
    ]
