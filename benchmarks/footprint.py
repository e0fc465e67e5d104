"""What an installation costs: its size, the wait for the first `hard` move, and a server's memory after it.

    python -m benchmarks.footprint ENVIRONMENT [ENVIRONMENT ...]

Each is a new virtual environment with some version of huetable, no extras, and no search run yet.
"""

import argparse
import asyncio
import resource
import subprocess
import time
from pathlib import Path

from benchmarks.speed import servers
from benchmarks.speed.clients import HardBotTable

FIRST_MOVE = (
    "import huetable as h; h.bot('color-nobility', 'hard').choose(h.new_game('color-nobility').view(0))"
)


def first_move(python: str) -> tuple[float, float]:
    """Seconds on the clock and of CPU, with the start of Python."""
    started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([python, "-c", FIRST_MOVE], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - started, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


async def server_memory(python: str) -> int:
    with servers.huetable(pace=0.2, python=python) as server:
        table = HardBotTable([server.port])
        async with asyncio.timeout(120):
            await table.open()
            while table.moves < 30:  # noqa: ASYNC110 (the table's one waiter is taken)
                await asyncio.sleep(0.1)
        return int(server.process.memory_info().rss)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("environments", nargs="+", type=Path, metavar="ENVIRONMENT")
    for environment in parser.parse_args().environments:
        python = str(environment.absolute() / "bin" / "python")
        files = [
            path for path in (environment / "lib").rglob("*") if path.is_file() and path.suffix != ".pyc"
        ]
        clock, cpu = first_move(python)
        print(
            f"{environment}: {sum(path.stat().st_size for path in files) / 1e6:.0f} MB without bytecode, "
            f"first move after {clock:.2f} s ({cpu:.2f} s of CPU), "
            f"server {asyncio.run(server_memory(python)) / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    main()
