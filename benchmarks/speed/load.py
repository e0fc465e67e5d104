"""Putting one load on running servers, and what it cost them."""

import asyncio
import gc
import sys
from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import psutil

from benchmarks.speed.clients import HardBotTable, Table
from benchmarks.speed.servers import Running

_OPENING_AT_ONCE = 25
_WARM_UP_SECONDS = 5
_LOST_SECONDS = 10
_TICK_SECONDS = 0.005


class Load(NamedTuple):
    tables: int
    interval: float
    """Seconds between a table's moves. At 0, each follows as soon as all have seen the last."""
    hard_tables: int = 0


class Wait(NamedTuple):
    seconds: float
    start: float
    """By perf_counter, which is the same in every process."""

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def overlaps(self, other: "Wait") -> bool:
        return self.start <= other.end and other.start <= self.end


class Figures(NamedTuple):
    """A move counts if a player sent it and all four saw it. Dealing costs CPU, but is no move."""

    moves_per_second: float
    moves_per_cpu_second: float
    busy_cores: float
    p50_ms: float
    p99_ms: float
    longest_ms: float
    kb_per_table: float
    automatic_per_second: float
    """The moves that the server made by itself, for bots or as forced passes."""
    errors: float


class Measurement(NamedTuple):
    figures: Figures
    began: float
    ended: float
    moves: list[Wait]
    delays: list[Wait]
    """How late the load's own timers ran."""


async def measure(kind: type[Table], servers: Sequence[Running], load: Load, seconds: float) -> Measurement:
    ports, processes = [server.port for server in servers], [server.process for server in servers]
    # What a server loads for its first game is not a cost of each table.
    first = kind(ports)
    await first.open()
    for _ in range(300):
        await first.prepare()
        await first.move()
    bare = _memory(processes)

    tables = [kind(ports) for _ in range(load.tables)]
    bots = [HardBotTable(ports) for _ in range(load.hard_tables)]
    everyone = [*tables, *bots]
    for start in range(0, len(everyone), _OPENING_AT_ONCE):
        await asyncio.gather(*(table.open() for table in everyone[start : start + _OPENING_AT_ONCE]))
    waits: list[Wait] = []
    delays: list[Wait] = []
    rng = Random(0)
    players = [_Player(table, waits) for table in everyone]
    gc.disable()  # The load's own pauses are not the server's.
    tasks = [asyncio.create_task(player.play(load.interval, rng.random())) for player in players]
    tasks.append(asyncio.create_task(_tick(delays)))
    await asyncio.gather(*(table.under_way() for table in bots[-1:]))
    await asyncio.sleep(_WARM_UP_SECONDS)

    waits.clear()
    delays.clear()
    began, cpu, automatic = perf_counter(), _cpu(processes), sum(player.automatic for player in players)
    await asyncio.sleep(seconds)
    ended, cpu = perf_counter(), _cpu(processes) - cpu
    took, latencies = ended - began, [wait.seconds for wait in waits]
    stuck = sum(ended - player.moved_at > load.interval + _LOST_SECONDS for player in players)
    figures = Figures(
        moves_per_second=len(waits) / took,
        moves_per_cpu_second=len(waits) / cpu,
        busy_cores=cpu / took,
        p50_ms=1000 * median(latencies),
        p99_ms=1000 * quantiles(latencies, n=100)[98],
        longest_ms=1000 * max(latencies),
        kb_per_table=(_memory(processes) - bare) / 1024 / len(everyone),
        automatic_per_second=(sum(player.automatic for player in players) - automatic) / took,
        errors=stuck + sum(table.errors for table in everyone) + sum(task.done() for task in tasks),
    )
    if load.interval and not bots and figures.moves_per_second < 0.95 * load.tables / load.interval:
        print("The next run fell behind its load, so its waits measure a queue.", file=sys.stderr)
    for task in tasks:
        task.cancel()
    for table in (first, *everyone):
        table.close()
    gc.enable()
    return Measurement(figures, began, ended, waits, delays)


class _Player:
    """Makes one table's moves."""

    def __init__(self, table: Table, waits: list[Wait]) -> None:
        self.moved_at = perf_counter()
        self.automatic = 0
        self._table = table
        self._waits = waits

    async def play(self, interval: float, phase: float) -> None:
        due, own = perf_counter() + phase * interval, 0
        while True:
            await self._table.prepare()
            if interval:
                await asyncio.sleep(due - perf_counter())
                due += interval
            sent = perf_counter()
            if await self._table.move():
                self._waits.append(Wait(perf_counter() - sent, sent))
                own += 1
            self.moved_at, self.automatic = perf_counter(), self._table.moves - own


async def _tick(delays: list[Wait]) -> None:
    while True:
        due = perf_counter() + _TICK_SECONDS
        await asyncio.sleep(_TICK_SECONDS)
        delays.append(Wait(max(0, perf_counter() - due), due))


def _cpu(processes: Sequence[psutil.Process]) -> float:
    return sum(times.user + times.system for times in (process.cpu_times() for process in processes))


def _memory(processes: Sequence[psutil.Process]) -> int:
    return sum(process.memory_info().rss for process in processes)
