"""The servers under test, each in a process of its own on loopback."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

# All of the load comes from one address.
_LIFTED = (
    "messages-per-second",
    "requests-per-second",
    "connections-per-address",
    "tables-per-address",
    "bytes-per-address",
    "profiles-per-address",
)


class Running(NamedTuple):
    port: int
    process: psutil.Process


def run_folder() -> tempfile.TemporaryDirectory[str]:
    """Beside the project, since a temporary folder may be in memory, where a commit costs nothing."""
    return tempfile.TemporaryDirectory(dir=Path(__file__).parent, prefix=".run-")


@contextmanager
def huetable(
    pace: float, database: str | None = None, *, lift_limits: bool = True, python: str = sys.executable
) -> Iterator[Running]:
    with run_folder() as folder:
        flags = ["--port", "0", "--no-open", "--pace", str(pace), "--page", folder]
        flags += ["--database", database or str(Path(folder, "speed.db"))]
        flags += [f"--limit={name}={10**12}" for name in _LIFTED if lift_limits]
        with _started([python, "-m", "huetable", "serve", *flags]) as running:
            yield running


@contextmanager
def peer(name: str, *, stored: bool = False) -> Iterator[Running]:
    """The Node server in the folder of that name."""
    folder = Path(__file__).with_name(name)
    if not (folder / "node_modules").exists():
        subprocess.run([shutil.which("npm") or "npm", "ci"], cwd=folder, check=True, stdout=sys.stderr)
    command = ["node", str(folder / "server.cjs")]
    with run_folder() as store, _started([*command, store] if stored else command) as running:
        yield running


@contextmanager
def _started(command: Sequence[str]) -> Iterator[Running]:
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout is not None
            ready = next(filter(None, (re.search(r"ready at \S+:(\d+)/", line) for line in process.stdout)))
            yield Running(int(ready[1]), psutil.Process(process.pid))
        finally:
            process.kill()
