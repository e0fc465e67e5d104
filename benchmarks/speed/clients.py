"""A table of four sockets that plays one move at a time, and huetable's protocol for it."""

import asyncio
import json
import secrets
from collections.abc import Callable, Sequence
from itertools import count, cycle
from random import Random
from typing import Any, NamedTuple, TypeVar
from urllib.request import ProxyHandler, Request, build_opener

import msgspec
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from huetable.games.color_nobility import Move, Ranking, Suit

PLAYERS = 4

_T = TypeVar("_T")


class Socket(WSListener):
    def __init__(self, on_message: Callable[[bytes], None], on_close: Callable[[], None]) -> None:
        self._on_message = on_message
        self._on_close = on_close

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type in (WSMsgType.TEXT, WSMsgType.BINARY):
            self._on_message(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._on_close()


class Table:
    _FRAMES = WSMsgType.TEXT

    def __init__(self, ports: Sequence[int]) -> None:
        self.moves = 0
        """All that were seen, including any that the server made by itself."""
        self.errors = 0
        self.on_message: Callable[[int, bytes], None] | None = None
        self._ports = cycle(ports)
        self._sockets: list[WSTransport] = []
        self._awaited: tuple[Callable[[], bool], asyncio.Future[None]] | None = None

    async def open(self) -> None:
        raise NotImplementedError

    async def prepare(self) -> None:
        """Whatever must happen before the next move, and is not timed."""

    async def move(self) -> bool:
        """Returns once all four players have the update: True if it was this move that made it."""
        raise NotImplementedError

    def close(self) -> None:
        for socket in self._sockets:
            socket.disconnect(graceful=False)

    def _receive(self, seat: int, data: bytes) -> None:
        raise NotImplementedError

    async def _connect(self, path: str) -> None:
        seat = len(self._sockets)

        def on_message(data: bytes) -> None:
            if self.on_message:
                self.on_message(seat, data)
            self._receive(seat, data)
            if self._awaited and not self._awaited[1].done() and self._awaited[0]():
                self._awaited[1].set_result(None)

        url = f"ws://127.0.0.1:{next(self._ports)}{path}"
        transport, _ = await ws_connect(
            lambda: Socket(on_message, self._fail), url, websocket_handshake_timeout=60
        )
        self._sockets.append(transport)

    async def _post(self, path: str, body: object) -> Any:
        request = Request(f"http://127.0.0.1:{next(self._ports)}{path}", msgspec.json.encode(body))

        def post() -> Any:
            with build_opener(ProxyHandler({})).open(request) as response:
                return json.load(response)

        return await asyncio.to_thread(post)

    def _fail(self) -> None:
        self.errors += 1

    def _send(self, seat: int, data: bytes) -> None:
        self._sockets[seat].send(self._FRAMES, data)

    async def _until(self, condition: Callable[[], bool]) -> None:
        if not condition():
            self._awaited = (condition, asyncio.get_running_loop().create_future())
            await self._awaited[1]


class Seen(NamedTuple):
    """What a seat was last sent, in the library's terms."""

    ranking: Ranking
    cards: dict[Suit, int]
    moves: list[Move]
    hand_bytes: bytes
    """The hand as this server spells it."""


class NobilityTable(Table):
    """Four people play Color Nobility, and rematch. Each picks at random from the moves sent to them."""

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self.chosen = 0
        """The last move's place among the legal ones."""
        self._rng = Random(0)

    def seen(self, seat: int) -> Seen:
        """For the checks. It is never called while measuring."""
        raise NotImplementedError

    def _choose(self, legal: Sequence[_T]) -> _T:
        self.chosen = self._rng.randrange(len(legal))
        return legal[self.chosen]


class _Play(msgspec.Struct):
    game: int = 0
    turn: int = 0
    to_move: int | None = None
    board: msgspec.Raw = msgspec.Raw()


class _Secrets(msgspec.Struct):
    cards: msgspec.Raw
    moves: list[msgspec.Raw]


class _Role(msgspec.Struct):
    secrets: _Secrets | None


class _Message(msgspec.Struct):
    type: str
    id: int | str | None = None
    code: str = ""
    play: _Play | None = None
    roles: list[_Role] = []


_decode = msgspec.json.Decoder(_Message).decode
_NO_SECRETS = _Secrets(msgspec.Raw(b"[]"), [])


class HuetableTable(NobilityTable):
    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._plays = [_Play()] * PLAYERS
        self._secrets = [_NO_SECRETS] * PLAYERS
        self._ids = count()
        self._answer: _Message | None = None

    async def open(self) -> None:
        code = await self._create()
        for seat in range(PLAYERS):
            await self._join(code, seat)
        await self.prepare()

    async def prepare(self) -> None:
        await self._until(self._agreed)
        if self._plays[0].to_move is None:
            await self._ask(0, type="start")
            await self._until(self._agreed)

    async def move(self) -> bool:
        play = self._plays[0]
        if play.to_move is None or not self._agreed():
            return False
        move = self._choose(self._secrets[play.to_move].moves)
        done = await self._ask(play.to_move, type="move", game=play.game, turn=play.turn, move=move)
        await self._until(lambda: all(seen.turn > play.turn for seen in self._plays))
        return done

    def seen(self, seat: int) -> Seen:
        own, board = self._secrets[seat], msgspec.json.decode(self._plays[seat].board)
        moves: list[Move] = [msgspec.json.decode(move, type=Move) for move in own.moves]
        return Seen(tuple(board["ranking"]), dict(msgspec.json.decode(own.cards)), moves, bytes(own.cards))

    def _agreed(self) -> bool:
        return self._plays.count(self._plays[0]) == PLAYERS

    async def _create(self) -> str:
        return str((await self._post("/api/tables", {"game": "color-nobility"}))["code"])

    async def _join(self, code: str, seat: int) -> None:
        await self._connect(f"/api/tables/{code}/socket")
        self._send(seat, msgspec.json.encode({"type": "hello", "token": secrets.token_hex(16)}))
        await self._ask(seat, type="join", name=f"Player {seat + 1}")

    async def _ask(self, seat: int, **command: Any) -> bool:
        self._answer = None
        self._send(seat, msgspec.json.encode(command | {"id": str(next(self._ids))}))
        await self._until(lambda: self._answer is not None)
        return self._answer is not None and self._answer.type == "done"

    def _receive(self, seat: int, data: bytes) -> None:
        message = _decode(data)
        if message.type != "update":
            self._answer = message
            # A move is stale when the table's own pass, under the strongest suit, came first.
            self.errors += message.code not in ("", "stale")
        elif play := message.play:
            if seat == 0:
                before = self._plays[0]
                self.moves += play.turn - (before.turn if play.game == before.game else 0)
            self._plays[seat] = play
            for role in message.roles[:1]:
                self._secrets[seat] = role.secrets or _NO_SECRETS


class HardBotTable(HuetableTable):
    """One person watches four hard bots, which play at their own pace."""

    async def open(self) -> None:
        await self._join(await self._create(), 0)
        await self._ask(0, type="watch", person=1, watching=True)
        for _ in range(PLAYERS):
            await self._ask(0, type="add-bot", level="hard")
        await self.prepare()

    async def under_way(self) -> None:
        """Returns after the first move, for which the server loads the search kernel."""
        while not self.moves:  # noqa: ASYNC110 (the table's one waiter is taken)
            await asyncio.sleep(0.1)

    async def move(self) -> bool:
        return False

    def _agreed(self) -> bool:
        return True
