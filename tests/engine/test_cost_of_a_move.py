"""What a move costs a server, in counts that do not depend on the machine. benchmarks/speed has the times."""

import asyncio
import json
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from msgspec import to_builtins

import huetable
from huetable.engine import Addresses, BotRunner, Engine, EngineConfig, Request
from huetable.engine.config import Limits
from huetable.engine.running import loaded_table
from huetable.store.memory_store import MemoryStore
from huetable.tables.model.config import TableConfig

PACKAGE = str(Path(huetable.__file__).parent)
# The table's own passes are held back, so that every run makes the same moves.
CONFIG = EngineConfig(table=TableConfig(pace=1000), limits=Limits(messages_per_second=10**6))

BUDGET = {"calls": 230, "queries": 1.35, "writes": 4.1, "bytes sent": 6600, "bytes logged": 260}
"""For a move, with its share of dealing, archiving and rating."""


class Device:
    """A connection that counts what it is sent."""

    is_behind, on_drained = False, None

    def __init__(self, engine, code, name, counts):
        self._counts, self._ids, self._sent, self._answer = counts, count(), asyncio.Queue(), None
        self._sent.put_nowait(json.dumps({"type": "hello", "token": f"{code}-{name}".ljust(32, "-")}))
        self.read = self._sent.get
        self.served = asyncio.create_task(engine.serve(self, code))

    def push(self, messages):
        *_, last = messages = list(messages)
        self._counts["writes"] += 1
        self._counts["bytes sent"] += sum(map(len, messages))
        if not last.startswith(b'{"type":"update"'):
            self._answer.set_result(last)
        return 0

    async def do(self, **command):
        self._answer = asyncio.get_running_loop().create_future()
        self._sent.put_nowait(json.dumps(command | {"id": str(next(self._ids))}))
        assert (await self._answer).startswith(b'{"type":"done"')


async def seated(engine, counts):
    body = json.dumps({"game": "color-nobility"}).encode()
    response = await engine.answer(
        Request("POST", "tables", {}, None, body, Addresses("https://example.org/"))
    )
    code, devices = json.loads(response.body)["code"], []
    for name in "Ann", "Ben", "Cleo", "Dan":
        devices.append(Device(engine, code, name, counts))
        await devices[-1].do(type="join", name=name)
    return engine.tables.loaded[code], devices


async def play_a_game(loaded, devices, rng, counts):
    await devices[0].do(type="start")
    while current := loaded.table.running:
        move = current.game.random_move(rng)
        moment = {"game": loaded.table.room.game_number, "turn": current.turn}
        await devices[move.seat].do(type="move", move=to_builtins(move), **moment)
        counts["moves"] += 1
    await loaded.keeper.archive(loaded.table)


async def test_a_move_of_color_nobility_stays_within_its_budget(monkeypatch):
    monkeypatch.setattr(loaded_table, "_RANDOM", Random(0))
    engine, counts, rng = Engine(MemoryStore(), CONFIG, BotRunner()), Counter(), Random(0)
    loaded, devices = await seated(engine, counts)
    await play_a_game(loaded, devices, rng, counts)  # The first game loads modules and fills caches.
    counts.clear()
    log_bytes = await engine.store.size(loaded.code, before=10**6)

    def count_call(frame, event, argument):
        if event == "call" and frame.f_code.co_filename.startswith(PACKAGE):
            counts["calls"] += 1
            counts["queries"] += frame.f_code.co_name in ("_fetch", "_commit", "_commit_changes")

    sys.setprofile(count_call)
    try:
        for _ in range(5):
            await play_a_game(loaded, devices, rng, counts)
    finally:
        sys.setprofile(None)
    counts["bytes logged"] = await engine.store.size(loaded.code, before=10**6) - log_bytes
    for device in devices:
        device.served.cancel()
    await asyncio.wait([device.served for device in devices])
    await engine.store.close()

    for name, budget in BUDGET.items():
        assert budget / 2 < counts[name] / counts["moves"] <= budget, name
