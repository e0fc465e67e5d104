"""Which of the servers that share a database are still alive."""

import asyncio
import secrets
from collections.abc import Iterable
from math import inf

from huetable.clock import Clock
from huetable.store import Store, StoreError
from huetable.tables.model.table import Table

TIMEOUT_SECONDS = 10
"""A server that sends no heartbeat for this long counts as dead."""
_TABLES_BETWEEN_YIELDS = 100


def listed_servers(table: Table) -> set[str]:
    """The servers at which the table's log says that a device is connected."""
    return {server for device in table.room.devices.values() for server in device.servers}


class Heartbeat:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.server_id = secrets.token_hex(4)
        self._store = store
        self._clock = clock
        self._interrupted_at = -inf

    async def send(self) -> set[str]:
        """Returns the ids of all living servers."""
        try:
            return await self._store.heartbeat(self.server_id, TIMEOUT_SECONDS)
        except StoreError:
            self.interrupted()
            raise

    def interrupted(self) -> None:
        """After an outage or a jump of the clock every server looks dead, until it has sent a heartbeat."""
        self._interrupted_at = self._clock.monotonic()

    async def dead_servers(self, tables: Iterable[Table]) -> set[str]:
        """Sends a heartbeat, and returns the dead servers at which these tables still list devices."""
        # Read first: a server that starts during the heartbeat must not look dead.
        listed: set[str] = set()
        for number, table in enumerate(tables, start=1):
            listed |= listed_servers(table)
            if number % _TABLES_BETWEEN_YIELDS == 0:
                await asyncio.sleep(0)
        alive = await self.send()
        return listed - alive if self._clock.monotonic() - self._interrupted_at > TIMEOUT_SECONDS else set()
