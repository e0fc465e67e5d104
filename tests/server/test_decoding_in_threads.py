"""The first start after an upgrade reads old logs on a thread, while returning players load their tables."""

import subprocess
import sys

from huetable.tables.decide.settings import new_room
from huetable.tables.events.room import Checkpoint
from huetable.tables.stored.log import LogEntry, encode_entry

# In a process of its own: only the first use of a type builds its decoder, and a fault there is a crash.
FIRST_USE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from huetable.tables.stored.log import load_table

def load(entry):
    together.wait()
    return load_table([entry]).room.settings.language

sys.setswitchinterval(1e-6)
together = Barrier(8)
with ThreadPoolExecutor(8) as threads:
    print(*threads.map(load, [sys.stdin.buffer.read()] * 8))
"""


def test_threads_can_read_their_first_logs_at_once():
    entry = encode_entry(LogEntry(0, [Checkpoint(new_room("color-code", "de"))]))
    for _ in range(6):  # The threads overlap in about half of the runs.
        run = subprocess.run([sys.executable, "-c", FIRST_USE], input=entry, capture_output=True)
        assert (run.returncode, run.stdout.split()) == (0, [b"de"] * 8), run.stderr
