"""uv run --group benchmarks python -m benchmarks.speed"""

import asyncio
import resource
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import psutil
import typer
import uvloop

from benchmarks.speed import checks, servers
from benchmarks.speed.boardgame_io_tables import BoardgameIoCounting, BoardgameIoNobility
from benchmarks.speed.clients import HuetableTable, NobilityTable, Table
from benchmarks.speed.colyseus_tables import ColyseusCounting, ColyseusNobility
from benchmarks.speed.disk import timed_syncs
from benchmarks.speed.load import Figures, Load, Wait, measure
from devtools.postgres import Postgres

SATURATED = Load(250, 0)
STEADY = Load(250, 1)
CROWDED = Load(2500, 5)
WITH_BOTS = Load(250, 1, hard_tables=50)

# At this pace a table waits 5.5 seconds to make a forced pass, so its player always comes first.
# Every move is then a player's message, on every server.
_SLOW_PACE = 10
_CHECKED_RECORDS = 300
_CHECKED_DEALS = 3
_LONGEST_SHOWN = 5

Server = Callable[[], AbstractContextManager[servers.Running]]
Run = Callable[[float], Figures]

_HUETABLE = partial(servers.huetable, _SLOW_PACE)
_FLAT_FILE = partial(servers.peer, "boardgame_io", stored=True)
_BOARDGAME_IO = partial(servers.peer, "boardgame_io")
_COLYSEUS = partial(servers.peer, "colyseus")


def alone(server: Server, kind: type[Table], load: Load, seconds: float) -> Figures:
    with server() as running:
        return uvloop.run(measure(kind, [running], load, seconds)).figures


def shared(load: Load, seconds: float) -> Figures:
    """Every table has two players on each server, the worst case."""
    with ExitStack() as stack:
        database = stack.enter_context(Postgres(durable=True)).fresh_database()
        pair = [stack.enter_context(_HUETABLE(database)) for _ in range(2)]
        return uvloop.run(measure(HuetableTable, pair, load, seconds)).figures


_LOADS = {"saturated": SATURATED, "steady": STEADY, "crowded": CROWDED}

RACE: dict[str, Run] = {
    "saturated": partial(alone, _HUETABLE, HuetableTable, SATURATED),
    "saturated-boardgame.io": partial(alone, _FLAT_FILE, BoardgameIoNobility, SATURATED),
    "saturated-boardgame.io-counting": partial(alone, _BOARDGAME_IO, BoardgameIoCounting, SATURATED),
    "saturated-colyseus": partial(alone, _COLYSEUS, ColyseusNobility, SATURATED),
    "saturated-colyseus-counting": partial(alone, _COLYSEUS, ColyseusCounting, SATURATED),
    "steady": partial(alone, _HUETABLE, HuetableTable, STEADY),
    "steady-boardgame.io": partial(alone, _FLAT_FILE, BoardgameIoNobility, STEADY),
    "steady-colyseus": partial(alone, _COLYSEUS, ColyseusNobility, STEADY),
}
RUNS: dict[str, Run] = RACE | {
    "saturated-boardgame.io-in-memory": partial(alone, _BOARDGAME_IO, BoardgameIoNobility, SATURATED),
    "steady-boardgame.io-counting": partial(alone, _BOARDGAME_IO, BoardgameIoCounting, STEADY),
    "steady-colyseus-counting": partial(alone, _COLYSEUS, ColyseusCounting, STEADY),
    "steady-with-bots": partial(alone, partial(servers.huetable, 1), HuetableTable, WITH_BOTS),
    "crowded": partial(alone, _HUETABLE, HuetableTable, CROWDED),
    "saturated-postgresql": partial(shared, SATURATED),
    "steady-postgresql": partial(shared, STEADY),
}

# What is compared, its figure, the load, and the peers by whose values huetable's is divided.
RATIOS = (
    (
        "Moves a CPU-second",
        "moves_per_cpu_second",
        "saturated",
        ("boardgame.io", "boardgame.io-counting", "colyseus", "colyseus-counting"),
    ),
    ("p99 at 250 a second", "p99_ms", "steady", ("boardgame.io",)),
    ("Memory for a table", "kb_per_table", "steady", ("boardgame.io", "colyseus")),
)


def main(
    runs: Annotated[
        list[str] | None,
        typer.Argument(help=f"Some of: {', '.join(RUNS)}, long. The default is the first {len(RACE)}."),
    ] = None,
    repeats: int = 3,
    seconds: float = 15,
    long_seconds: float = 600,
    also: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=PYTHON",
            help=f"Another checkout's Python. Its server runs beside this one in: {', '.join(_LOADS)}, long.",
        ),
    ] = None,
    check: Annotated[bool, typer.Option(help="First check that the servers play the same game.")] = True,
) -> None:
    names = runs or list(RACE)
    if unknown := set(names) - {*RUNS, "long"}:
        raise typer.BadParameter(f"There is no run {min(unknown)}.")
    pythons = {"": sys.executable} | dict(map(_checkout, also or []))
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    if check:
        _check()
    chosen: dict[str, Run] = {}
    for name in names:
        if name in _LOADS:
            for suffix, python in pythons.items():
                chosen[name + suffix] = partial(
                    alone, partial(_HUETABLE, python=python), HuetableTable, _LOADS[name]
                )
        elif name in RUNS:
            chosen[name] = RUNS[name]
    if chosen:
        _print_ratios(_medians(chosen, repeats, seconds), list(pythons))
    if "long" in names:
        for suffix, python in pythons.items():
            _long(f"long{suffix}", python, long_seconds)


def _checkout(option: str) -> tuple[str, str]:
    name, _, python = option.partition("=")
    if not Path(python).is_file():
        raise typer.BadParameter(f"{option} is not a name, '=' and the path of a Python.")
    return f"@{name}", python


def _check() -> None:
    moves = checks.check_rules(_CHECKED_RECORDS)
    typer.echo(f"The others' rules agree with the library on {moves:,} moves of {_CHECKED_RECORDS} deals.")
    tables: list[tuple[Server, type[NobilityTable]]] = [
        (_HUETABLE, HuetableTable),
        (_FLAT_FILE, BoardgameIoNobility),
        (_COLYSEUS, ColyseusNobility),
    ]
    for server, kind in tables:
        with server() as running:
            uvloop.run(asyncio.wait_for(checks.check_views(kind([running.port]), _CHECKED_DEALS), 60))
    typer.echo(f"In {_CHECKED_DEALS} deals on each server, a seat was sent its own hand and no other.\n")


def _medians(runs: dict[str, Run], repeats: int, seconds: float) -> dict[str, Figures]:
    results: dict[str, list[Figures]] = {name: [] for name in runs}
    _print_heading()
    for _ in range(repeats):
        for name, run in runs.items():
            results[name].append(run(seconds))
            _print(name, results[name][-1])
    medians = {name: Figures(*map(median, zip(*found, strict=True))) for name, found in results.items()}
    typer.echo("\nMedians")
    for name, figures in medians.items():
        _print(name, figures)
    return medians


def _print_ratios(medians: dict[str, Figures], suffixes: Sequence[str]) -> None:
    typer.echo(f"\n{'Ratios':52}" + "".join(f"{suffix:>12}" for suffix in suffixes))
    for title, field, load, peers in RATIOS:
        for peer in peers:
            if load in medians and (theirs := medians.get(f"{load}-{peer}")):
                ratios = (getattr(medians[load + each], field) / getattr(theirs, field) for each in suffixes)
                typer.echo(f"{f'{title}, against {peer}':52}" + "".join(f"{ratio:12.2f}" for ratio in ratios))


def _long(name: str, python: str, seconds: float) -> None:
    """The longest waits of a crowded server, beside what the disk and the load's own loop did meanwhile."""
    psutil.cpu_times_percent()  # The next call tells the shares since this one.
    with (
        servers.run_folder() as folder,
        _HUETABLE(str(Path(folder, "speed.db")), python=python) as server,
        timed_syncs(Path(folder)) as timed,
    ):
        run = uvloop.run(measure(HuetableTable, [server], CROWDED, seconds))
    syncs = [sync for sync in map(Wait._make, timed) if sync.end > run.began and sync.start < run.ended]
    typer.echo()
    _print_heading()
    _print(name, run.figures)
    wait, sync, delay = (1000 * max(waits).seconds for waits in (run.moves, syncs, run.delays))
    typer.echo(
        f"Longest wait: {wait:.1f} ms, which is {wait - sync:+.1f} ms from the disk's own longest sync"
    )
    typer.echo(f"The disk's own longest sync: {sync:.1f} ms, of {len(syncs):,}")
    typer.echo(f"The latest that the load's own loop ran: {delay:.1f} ms")
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    typer.echo(f"Taken by other virtual machines: {stolen:.1f}% of the CPU's time")
    typer.echo(f"The longest separate waits, in ms:\n{'at second':>10}{'wait':>10}{'disk':>10}{'load':>10}")
    left = run.moves
    for _ in range(_LONGEST_SHOWN):
        longest = max(left)
        meanwhile = (
            max(filter(longest.overlaps, waits), default=Wait(0, 0)) for waits in (syncs, run.delays)
        )
        columns = (longest.start - run.began, *(1000 * each.seconds for each in (longest, *meanwhile)))
        typer.echo("".join(f"{column:10.1f}" for column in columns))
        if not (left := [each for each in left if not longest.overlaps(each)]):
            break


def _print_heading() -> None:
    typer.echo(f"{'':32}" + "".join(f"{field:>{_width(field)}}" for field in Figures._fields))


def _print(name: str, figures: Figures) -> None:
    typer.echo(
        f"{name:32}" + "".join(f"{value:{_width(field)}.2f}" for field, value in figures._asdict().items())
    )


def _width(field: str) -> int:
    return max(len(field), 7) + 2


typer.run(main)
