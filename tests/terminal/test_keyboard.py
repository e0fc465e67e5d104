"""`huetable play` on a real terminal."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.games.positions import code_record, nobility_record
from tests.serving import wait_until

pty = pytest.importorskip("pty")

# A test run that was started in the background would otherwise hand down an ignored Ctrl-C.
MAIN = "import signal as s, huetable.cli; s.signal(s.SIGINT, s.default_int_handler); huetable.cli.main()"
PRIVATE = re.compile(r"\x1b\[\?1049h.*?\x1b\[\?1049l", re.DOTALL)
"""All that happens on the alternate screen, which keeps no scrollback."""


class Terminal:
    def __init__(self):
        self._end, other_end = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-c", MAIN, "play", "game.json"],
            stdin=other_end,
            stdout=other_end,
            stderr=other_end,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PYTHONUTF8": "1"},
        )
        os.close(other_end)
        self.shown = b""

    def answer(self, prompt, line=None):
        start = len(self.shown)
        while prompt.encode() not in self.shown[start:]:
            self.shown += os.read(self._end, 1)
        if line is not None:
            os.write(self._end, line.encode() + b"\n")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._end)


@pytest.mark.parametrize(
    ("record", "move", "secret", "then"),
    [
        (nobility_record(), "1 red", "│  blue  │", "Only Ben"),
        (code_record(), "blue red green", "blue red green", "Which colors did Ann"),
    ],
    ids=["hand", "code"],
)
def test_a_secret_is_gone_before_the_next_player_looks(write, record, move, secret, then):
    write(record)
    with Terminal() as terminal:
        terminal.answer("Only Ann may look now. Press Enter › ", move)
        terminal.answer("Only Ann may look now. Press Enter › ", "")
        terminal.shown = b""
        terminal.answer('" › ' if "deals" in record["setup"] else "Surfing › ", move)
        terminal.answer(then)
    assert secret in terminal.shown.decode()
    assert secret not in PRIVATE.sub("", terminal.shown.decode())


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_closed_window_saves_the_game(write, name):
    write(code_record() | {"bots": [None, "partner", None]})
    with Terminal() as terminal:
        terminal.answer("Press Enter › ", "")
        terminal.answer("Surfing › ", "blue red green")
        terminal.answer("Surfing › ")
        # Python sleeps through a signal that comes between its prompt and its read.
        wait_until(lambda: psutil.Process(terminal.process.pid).status() == psutil.STATUS_SLEEPING)
        terminal.process.send_signal(getattr(signal, name))
        terminal.answer("Resume with: huetable play game.json")
        assert terminal.process.wait() == 0
    assert len(json.loads(Path("game.json").read_bytes())["moves"]) == 1
