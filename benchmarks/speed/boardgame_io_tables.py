"""Tables on boardgame.io. They speak socket.io directly, to keep the load as cheap as huetable's."""

import secrets
from collections.abc import Sequence
from typing import ClassVar

import msgspec

from benchmarks.speed.clients import PLAYERS, NobilityTable, Seen, Table
from benchmarks.speed.nobility import NOBODY, seen_of


class _View(msgspec.Struct, rename="camel"):
    to_move: int = NOBODY
    ranking: list[int] = []
    hand: list[int] = []
    moves: list[int] = []


class _State(msgspec.Struct):
    view: _View = msgspec.field(name="G")
    state_id: int = msgspec.field(name="_stateID")


_decode_update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode


class _BoardgameIoTable(Table):
    _NAMESPACE: ClassVar[bytes]

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._event = b"42" + self._NAMESPACE
        self._match = ""
        self._states = [-1] * PLAYERS
        self._views = [_View()] * PLAYERS
        self._greetings = 0

    async def open(self) -> None:
        for _ in range(PLAYERS):
            await self._greet()
        await self._start_match()
        await self.prepare()

    async def _greet(self) -> None:
        seat = len(self._sockets)
        await self._connect("/socket.io/?EIO=4&transport=websocket")
        await self._until(lambda: self._greetings == 2 * seat + 1)
        self._send(seat, b"40" + self._NAMESPACE)
        await self._until(lambda: self._greetings == 2 * seat + 2)

    async def _start_match(self) -> None:
        """The first to ask for a match makes it."""
        self._match, self._states = secrets.token_hex(8), [-1] * PLAYERS
        self._emit(0, "sync", self._match, "0", None, PLAYERS)
        await self._until(lambda: self._states[0] == 0)
        for seat in range(1, PLAYERS):
            self._emit(seat, "sync", self._match, str(seat), None, PLAYERS)
        await self._until(lambda: min(self._states) == 0)

    async def _act(self, seat: int, name: str, *arguments: int) -> None:
        state = self._states[0]
        action = {"type": "MAKE_MOVE", "payload": {"type": name, "args": arguments, "playerID": str(seat)}}
        self._emit(seat, "update", action, state, self._match, str(seat))
        await self._until(lambda: min(self._states) > state)

    def _emit(self, seat: int, *event: object) -> None:
        self._send(seat, self._event + msgspec.json.encode(event))

    def _receive(self, seat: int, data: bytes) -> None:
        if data.startswith(b'["update"', len(self._event)):
            state = _decode_update(data[len(self._event) :])[2]
            self._states[seat], self._views[seat] = state.state_id, state.view
        elif data.startswith(b'["sync"', len(self._event)):
            self._states[seat] = 0
        elif data == b"2":
            self._send(seat, b"3")
        elif data.startswith((b"0", b"40")):
            self._greetings += 1


class BoardgameIoCounting(_BoardgameIoTable):
    _NAMESPACE = b"/count,"

    async def move(self) -> bool:
        await self._act(self._states[0] % PLAYERS, "add")
        self.moves += 1
        return True


class BoardgameIoNobility(_BoardgameIoTable, NobilityTable):
    _NAMESPACE = b"/nobility,"

    async def prepare(self) -> None:
        if self._views[0].to_move == NOBODY:
            if self._states[0]:
                await self._start_match()
            await self._act(0, "deal")

    async def move(self) -> bool:
        seat = self._views[0].to_move
        await self._act(seat, "play", self._choose(self._views[seat].moves))
        self.moves += 1
        return True

    def seen(self, seat: int) -> Seen:
        view = self._views[seat]
        return seen_of(seat, view.ranking, view.hand, view.moves, msgspec.json.encode(view.hand))
