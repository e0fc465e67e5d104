"""A socket whose messages bypass ASGI, which would be the most expensive part of a move.

uvicorn still does the handshake, the parsing, the pings and the closing. The base class is internal to it,
which is why pyproject.toml caps its version.
"""

import asyncio
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from typing import Any

from uvicorn import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import Frame

from huetable.engine import Disconnected

_MAX_UNSENT_BYTES = 1024 * 1024
_FINAL_TEXT_FRAME = 0x81


class _Queue(asyncio.Queue[Any]):
    """uvicorn's queue of events, which also wakes a reader that waits outside it."""

    reader: asyncio.Future[None] | None = None

    def put_nowait(self, item: object) -> None:
        super().put_nowait(item)
        if self.reader and not self.reader.done():
            self.reader.set_result(None)


class Transport(WebSocketsSansIOProtocol):
    """The engine's `Connection`. The application finds it in the scope's state."""

    queue: _Queue

    def __init__(
        self,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: asyncio.AbstractEventLoop | None = None,
        *,
        stalled_seconds: float,
    ) -> None:
        super().__init__(config, server_state, app_state | {"transport": self}, _loop)
        self.queue = _Queue()
        self._unread: bytes | None = None
        """A message that came while the reader waited. It precedes all in the queue."""
        self.on_drained: Callable[[], object] | None = None
        self.is_behind = False
        self._stall_timer: asyncio.TimerHandle | None = None
        """When it fires, the client is dropped."""
        self._stalled_seconds = stalled_seconds
        self._heard_at = -inf

    def handle_text(self, event: Frame) -> None:
        """Queueing a message pauses the socket, which is needless while someone waits for just that."""
        self._heard_at = self.loop.time()
        reader, data = self.queue.reader, bytes(event.data)
        if reader and not reader.done() and event.fin and data.isascii():
            self._unread = data
            reader.set_result(None)
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """Only a silent client needs one."""
        if self.ping_interval and (left := self._heard_at + self.ping_interval - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    async def read(self) -> str | bytes:
        if self._unread is None and self.queue.empty():
            self.queue.reader = self.loop.create_future()
            await self.queue.reader
        if (data := self._unread) is not None:
            self._unread = None
            return data
        message = await self.receive()
        if message["type"] != "websocket.receive":
            raise Disconnected
        return message.get("text") or message.get("bytes") or ""

    async def close(self) -> None:
        with suppress(OSError, RuntimeError):  # uvicorn raises these on a socket that is closed.
            await self.send({"type": "websocket.close"})

    def push(self, messages: Iterable[bytes]) -> int:
        """Sends text messages, all in one write, and gives its size."""
        if self.close_sent or self.transport.is_closing():
            return 0
        self.transport.write(frames := b"".join(map(_frame, messages)))
        if self.is_behind and self.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:
            self.transport.abort()
        return len(frames)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.is_behind = True
        self._stall_timer = asyncio.get_running_loop().call_later(self._stalled_seconds, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self.is_behind = False
        if self._stall_timer:
            self._stall_timer.cancel()
        if self.on_drained:
            self.on_drained()


def _frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2."""
    if (size := len(text)) < 126:
        return struct.pack("!BB", _FINAL_TEXT_FRAME, size) + text
    if size < 65536:
        return struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, size) + text
    return struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, size) + text
