"""Sending a table's changes to its connections, with a burst of changes gathered into one update."""

import asyncio
from collections.abc import Collection

from huetable.engine.connections.outbox import Outbox

_SECONDS_PER_CONNECTION = 0.001
_BYTES_PER_SECOND = 2_000_000
"""About what a school's Wi-Fi has to spare."""
_SHORTEST_PAUSE = 0.02
_LONGEST_PAUSE = 1


class Broadcaster:
    """After sending to all, it pauses in proportion to what that cost. A small table never pauses."""

    __slots__ = ("_not_before", "_outboxes", "_scheduled")

    def __init__(self, outboxes: Collection[Outbox]) -> None:
        self._outboxes = outboxes
        self._scheduled: asyncio.Handle | None = None
        self._not_before: float | None = None

    def schedule(self) -> None:
        """Never at once, so that a command's sender gets the update and the answer in one write."""
        if not self._scheduled:
            loop = asyncio.get_running_loop()
            if self._not_before is None:
                self._scheduled = loop.call_soon(self._send)
            else:
                self._scheduled = loop.call_at(self._not_before, self._send)

    def send_unless_paused(self) -> None:
        """After the answer. It is cheaper now than later, when other tables have had the CPU's cache."""
        if self._scheduled and self._not_before is None:
            self._scheduled.cancel()
            self._send()

    def _send(self) -> None:
        self._scheduled = self._not_before = None
        sent = sum([outbox.flush() for outbox in self._outboxes])
        pause = len(self._outboxes) * _SECONDS_PER_CONNECTION + sent / _BYTES_PER_SECOND
        if pause >= _SHORTEST_PAUSE:
            self._not_before = asyncio.get_running_loop().time() + min(pause, _LONGEST_PAUSE)
