"""Tables on Colyseus, in its binary protocol. The first byte of a message is its kind."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec
from picows import WSMsgType

from benchmarks.speed.clients import PLAYERS, NobilityTable, Seen, Table
from benchmarks.speed.nobility import NOBODY, seen_of

_JOINED, _MESSAGE, _STATE, _PATCH = b"\x0a", b"\x0d", b"\x0e", b"\x0f"
_ADD, _DEAL, _PLAY = (_MESSAGE + msgspec.msgpack.encode(name) for name in ("add", "deal", "play"))

# Fields of the schemas in server.cjs.
_SEATS, _TO_MOVE, _RANKING = range(3)
_HAND, _MOVES = range(2)

_NEXT_OBJECT, _SHORT_STRING, _LONG_STRING, _FIELD_BITS = 0xFF, 0xA0, 0xD9, 0x3F


class _ColyseusTable(Table):
    _FRAMES = WSMsgType.BINARY
    _ROOM: ClassVar[str]

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._states = [-1] * PLAYERS

    async def open(self) -> None:
        room = await self._join(0, f"create/{self._ROOM}")
        for seat in range(1, PLAYERS):
            await self._join(seat, f"joinById/{room}")
        await self.prepare()

    async def _join(self, seat: int, way: str) -> str:
        reserved = await self._post(f"/matchmake/{way}", {})
        room = reserved["room"]
        await self._connect(f"/{room['processId']}/{room['roomId']}?sessionId={reserved['sessionId']}")
        self._send(seat, _JOINED)
        await self._until(lambda: self._states[seat] == 0)
        return str(room["roomId"])

    async def _act(self, seat: int, message: bytes) -> None:
        state = self._states[0]
        self._send(seat, message)
        await self._until(lambda: min(self._states) > state)

    def _receive(self, seat: int, data: bytes) -> None:
        if data.startswith((_STATE, _PATCH)):
            self._states[seat] += 1
            self._apply(seat, data)

    def _apply(self, seat: int, changes: bytes) -> None:
        """Counting needs nothing from the state."""


class ColyseusCounting(_ColyseusTable):
    _ROOM = "count"

    async def move(self) -> bool:
        await self._act(self._states[0] % PLAYERS, _ADD)
        self.moves += 1
        return True


class ColyseusNobility(_ColyseusTable, NobilityTable):
    _ROOM = "nobility"

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        # For each seat, the fields of each object that it knows. Object 0 is the state itself.
        self._objects: list[dict[int, dict[int, Any]]] = [defaultdict(dict) for _ in range(PLAYERS)]

    async def prepare(self) -> None:
        if self._objects[0][0][_TO_MOVE] == NOBODY:
            await self._act(0, _DEAL)

    async def move(self) -> bool:
        seat = self._objects[0][0][_TO_MOVE]
        await self._act(seat, _PLAY + msgspec.msgpack.encode(self._choose(self._own(seat)[_MOVES])))
        self.moves += 1
        return True

    def seen(self, seat: int) -> Seen:
        own = self._own(seat)
        spelled = msgspec.msgpack.encode(own[_HAND].decode())
        return seen_of(seat, self._objects[seat][0][_RANKING], own[_HAND], own[_MOVES], spelled)

    def _own(self, seat: int) -> dict[int, Any]:
        objects = self._objects[seat]
        (only,) = objects[objects[0][_SEATS]].values()
        return objects[only]

    def _apply(self, seat: int, changes: bytes) -> None:
        """Decodes only what this state uses: strings, numbers under 128, and adding to an array."""
        objects, at = self._objects[seat], 1
        fields, in_array = objects[0], False
        while at < len(changes):
            key, value = changes[at], changes[at + 1]
            at += 2
            if key == _NEXT_OBJECT:
                fields, in_array = objects[value], value == objects[0].get(_SEATS)
            elif in_array:
                fields[value] = changes[at]
                at += 1
            elif value < _SHORT_STRING:
                fields[key & _FIELD_BITS] = value
            else:
                start = at + (value == _LONG_STRING)
                at = start + (changes[at] if value == _LONG_STRING else value - _SHORT_STRING)
                fields[key & _FIELD_BITS] = changes[start:at]
