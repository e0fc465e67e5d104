import subprocess
import sys

SCRIPT = """
import asyncio, sys, weakref
from huetable.server.garbage import GarbageCollector

class Socket: ...

collector = GarbageCollector()
sockets = [Socket() for _ in range(2 * sys.getallocatedblocks())]
for socket in sockets:
    socket.itself = socket
oldest = weakref.ref(sockets[0])
del sockets
asyncio.run(collector.collect_all_if_grown(tables=10_000))
assert oldest() is not None
asyncio.run(collector.collect_all_if_grown(tables=0))
assert oldest() is None
"""

BUSY_SCRIPT = """
import asyncio, sys, weakref
from huetable.server import garbage

class Request: ...

def litter():
    request = Request()
    request.itself = request
    return weakref.ref(request)

garbage._SHARE_FOR_YOUNG = 1e-12
collector = garbage.GarbageCollector()
first = litter()
asyncio.run(collector.collect_young())
assert first() is None
second = litter()
asyncio.run(collector.collect_young())
assert second() is not None
growth = [[] for _ in range(2 * sys.getallocatedblocks())]
asyncio.run(collector.collect_all_if_grown(tables=0))
assert second() is None
"""


def test_old_garbage_is_collected_once_no_new_tables_explain_the_growth():
    # In a process of its own, since the collector's settings are global.
    assert subprocess.run([sys.executable, "-c", SCRIPT]).returncode == 0


def test_young_garbage_for_which_there_was_no_time_goes_with_the_old():
    assert subprocess.run([sys.executable, "-c", BUSY_SCRIPT]).returncode == 0
