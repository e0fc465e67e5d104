"""One socket's outgoing side."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from huetable.server.line import Line
from huetable.server.protocol import Bye, ServerMessage
from huetable.server.updates import Edition, Snapshot, encode
from huetable.tables.refusal import Refusal

_FINAL = ("no-such-table", "table-damaged", "locked", "removed", "wrong-origin", "malformed")


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The latter is how a closed socket refuses a message.
        await socket.send_text(encode(Bye(refusal.code, refusal.params, refusal.code not in _FINAL)).decode())
        await socket.close()


class Connection:
    """No update is queued: a slow client gets the latest state when it can take it, and costs no memory."""

    __slots__ = ("_closing", "_line", "_seen", "_socket", "device", "snapshot")

    def __init__(self, socket: WebSocket, device: str) -> None:
        self.device = device
        self.snapshot: Snapshot | None = None
        self._socket = socket
        self._line: Line = socket.scope["state"]["line"]
        self._line.on_drained = self.flush
        self._seen = Edition()
        self._closing: asyncio.Task[None] | None = None

    def flush(self) -> None:
        if not self._line.stall:
            self.send()

    def send(self, *answers: ServerMessage) -> None:
        """Send what the device has not seen of the snapshot, then the answers."""
        if self._closing:
            return
        if self.snapshot and (update := self.snapshot.update(self.device, self._seen)):
            self._seen = self.snapshot.edition
            self._line.push(map(encode, (update, *answers)))
        elif answers:
            self._line.push(map(encode, answers))

    def dismiss(self, refusal: Refusal) -> None:
        self._closing = asyncio.create_task(turn_away(self._socket, refusal))
