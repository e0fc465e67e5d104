"""A real `huetable serve` in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path


def wait_until(condition, seconds=60, what="a condition"):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return value


class Server:
    """`with Server(folder, "--pace", "0") as server`. After `kill` or `stop`, `start` takes the same port."""

    def __init__(
        self,
        folder,
        *flags,
        env=None,
        database=None,
        preexec_fn=None,
        module="huetable",
        open_browser=False,
        python=sys.executable,
    ):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.flags = [str(flag) for flag in flags] + ([] if open_browser else ["--no-open"])
        self.database = str(database or self.folder / "huetable.db")
        self.port = 0
        self.process = None
        self._preexec_fn = preexec_fn
        self._program = [python, "-m", module]
        self._log = self.folder / "server.log"
        self._log.touch()
        (no_page := self.folder / "no-page").mkdir(exist_ok=True)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HUETABLE_")}
        own = {"HUETABLE_PAGE": no_page, "XDG_DATA_HOME": self.folder / "data", "PYTHONFAULTHANDLER": 1}
        self._env = inherited | {name: str(value) for name, value in (own | (env or {})).items()}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        earlier = len(self.log)
        command = [*self._program, "serve", "--port", str(self.port)]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--database", self.database, *self.flags],
                stdout=log,
                stderr=subprocess.STDOUT,
                cwd=Path(__file__).parents[1],
                env=self._env,
                preexec_fn=self._preexec_fn,
            )

        def ready():
            assert self.process.poll() is None, self.log
            return re.search(r"ready at http://\S+:(\d+)/", self.log[earlier:])

        self.port = int(wait_until(ready, what="the server to start")[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, error, traceback):
        if error:
            error.add_note(f"The server's exit status is {self.process.poll()}. Its log:\n{self.log[-5000:]}")
        self.kill()
