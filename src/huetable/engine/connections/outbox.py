"""The sending side of a connection."""

import asyncio
from collections.abc import Callable

from huetable.engine.connections.connection import Connection, say_bye
from huetable.engine.connections.updates import Seen, UpdateBuilder
from huetable.engine.protocol.decoding import encode
from huetable.engine.protocol.messages import ServerMessage
from huetable.tables.refusal import Refusal


class Outbox:
    """No update is queued: a slow client gets the latest state when it can take it."""

    __slots__ = ("_connection", "_seen", "by_link", "closing", "device", "latest")

    def __init__(
        self, connection: Connection, device: str, *, patches: bool = False, by_link: bool = False
    ) -> None:
        self.device = device
        self.by_link = by_link
        self.latest: Callable[[], UpdateBuilder] | None = None
        """Set once the device has been let in."""
        self.closing: asyncio.Task[None] | None = None
        self._connection = connection
        self._connection.on_drained = self.flush
        self._seen = Seen(patches)

    def flush(self) -> int:
        """Sends what the device has not seen of the table, and gives its size in bytes."""
        if self._connection.is_behind or self.closing or not self.latest:
            return 0
        update = self.latest().since(self._seen, self.device)
        return self._connection.push([encode(update)]) if update else 0

    def send(self, answer: ServerMessage) -> None:
        """After any update, even to a device that is behind."""
        if not self.closing:
            update = self.latest and self.latest().since(self._seen, self.device)
            self._connection.push([encode(update), encode(answer)] if update else [encode(answer)])

    def close(self, reason: Refusal) -> None:
        self.closing = self.closing or asyncio.create_task(say_bye(self._connection, reason))
