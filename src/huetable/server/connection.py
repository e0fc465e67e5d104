"""One socket's outgoing side."""

import asyncio
from time import monotonic

from starlette.websockets import WebSocket, WebSocketDisconnect

from huetable.server.protocol import Bye, ServerMessage
from huetable.server.updates import Seen, Snapshot, encode
from huetable.tables.refusal import Refusal

_FINAL = ("no-such-table", "table-damaged", "locked", "removed", "wrong-origin", "malformed")


def bye(refusal: Refusal) -> Bye:
    return Bye(refusal.code, refusal.params, retry=refusal.code not in _FINAL)


class Connection:
    """No update is queued: a slow client gets the latest state when it can take it, and costs no memory."""

    __slots__ = ("_answers", "_bell", "_seen", "_snapshot", "_socket", "_task", "device", "sending_since")

    def __init__(self, socket: WebSocket, device: str) -> None:
        self.device = device
        self.sending_since: float | None = None
        self._socket = socket
        self._task = asyncio.current_task()
        self._snapshot: Snapshot | None = None
        self._seen = Seen()
        self._answers: list[ServerMessage] = []
        self._bell: asyncio.Future[None] | None = None

    def show(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._ring()

    def answer(self, message: ServerMessage) -> None:
        """Send `message`, after the update that it may have caused."""
        self._answers.append(message)
        self._ring()

    @property
    def backlog(self) -> int:
        return len(self._answers)

    def drop(self) -> None:
        """End the connection without waiting for the client."""
        if self._task:
            self._task.cancel()

    async def write(self) -> None:
        """Runs for as long as the socket does."""
        try:
            while True:
                if self._snapshot and (update := self._snapshot.update(self.device, self._seen)):
                    await self._send(update)
                elif self._answers:
                    await self._send(message := self._answers.pop(0))
                    if isinstance(message, Bye):
                        await self._socket.close()
                        return
                else:
                    self._bell = asyncio.get_running_loop().create_future()
                    await self._bell
        except (WebSocketDisconnect, RuntimeError):  # The latter is how a closed socket refuses a message.
            return

    async def _send(self, message: ServerMessage) -> None:
        self.sending_since = monotonic()
        await self._socket.send({"type": "websocket.send", "text": encode(message).decode()})
        self.sending_since = None

    def _ring(self) -> None:
        if self._bell and not self._bell.done():
            self._bell.set_result(None)
