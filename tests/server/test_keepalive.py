"""Only a silent client is pinged, and one that stays silent is dropped."""

from unittest.mock import Mock

import pytest
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from huetable.server.sockets.transport import Transport

INTERVAL, TIMEOUT = 16, 15


class Timers:
    """As much of an event loop as the pings use. Its time passes only in `run_until`."""

    def __init__(self):
        self.now, self.due = 0, []

    def time(self):
        return self.now

    def call_later(self, seconds, callback):
        self.due.append((self.now + seconds, callback))

    def run_until(self, time):
        while self.due and self.due[0][0] <= time:
            self.now, callback = self.due.pop(0)
            callback()
        self.now = time


@pytest.fixture
def socket():
    config = Config(Mock(), log_config=None, ws_ping_interval=INTERVAL, ws_ping_timeout=TIMEOUT)
    socket = Transport(config, ServerState(), {}, Timers(), stalled_seconds=10)
    socket.transport, socket.conn.state = Mock(is_closing=lambda: False), State.OPEN
    socket.start_keepalive()
    return socket


@pytest.mark.parametrize("messages", [0, 1, 10])
def test_a_ping_follows_the_last_message_and_needs_an_answer(socket, messages):
    for _ in range(messages):
        socket.loop.run_until(socket.loop.now + INTERVAL - 1)
        socket.handle_text(Frame(Opcode.TEXT, b"{}"))
    last = socket.loop.now
    socket.loop.run_until(last + INTERVAL - 1)
    socket.transport.write.assert_not_called()

    socket.loop.run_until(last + INTERVAL + TIMEOUT - 1)
    [((frame,), _)] = socket.transport.write.call_args_list
    assert frame[0] & 0x0F == Opcode.PING
    socket.transport.close.assert_not_called()

    socket.loop.run_until(last + INTERVAL + TIMEOUT)
    socket.transport.close.assert_called_once()
