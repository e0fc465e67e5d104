"""The disk's own syncs, timed by a process that does nothing else."""

import json
import os
import select
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

_PAUSE_SECONDS = 0.02
_PAGE = bytes(4096)


@contextmanager
def timed_syncs(folder: Path) -> Iterator[list[tuple[float, float]]]:
    """After the block, the list has each sync's seconds and its start."""
    syncs: list[tuple[float, float]] = []
    command = [sys.executable, __file__, str(folder / "syncs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield syncs
        syncs += json.loads(process.communicate()[0])


def _sync_until_input_ends(path: Path) -> Iterator[tuple[float, float]]:
    sync = getattr(os, "fdatasync", os.fsync)  # macOS has only fsync.
    with path.open("ab", buffering=0) as file:
        while not select.select([sys.stdin], [], [], _PAUSE_SECONDS)[0]:
            start = perf_counter()
            file.write(_PAGE)
            sync(file.fileno())
            yield perf_counter() - start, start


if __name__ == "__main__":
    json.dump(list(_sync_until_input_ends(Path(sys.argv[1]))), sys.stdout)
