"""Keeps Python's garbage collector from pausing every table.

Python collects when more objects were made than freed. A busy server frees as many as it makes, so its young
objects pile up until one long pause. Here they are collected on a timer, a few at a time. They are nearly
all alive, so when a busy server has spent its share of time on that, they count as old without a look.

A full collection visits every object, which takes hundreds of milliseconds at thousands of tables. Nearly all
garbage is freed at once by reference counting, so one is only run when memory has doubled beyond what new
tables explain.
"""

import gc
import sys
from time import perf_counter

YOUNG_SECONDS = 0.1
FULL_SECONDS = 30

_SHARE_FOR_YOUNG = 0.005
_BLOCKS_PER_TABLE = 2000
"""Well above what a table with four sockets holds."""


class GarbageCollector:
    def __init__(self) -> None:
        gc.freeze()
        gc.disable()
        self._blocks = sys.getallocatedblocks()
        self._tables = 0
        self._not_before = 0.0

    async def collect_young(self) -> None:
        if (began := perf_counter()) < self._not_before:
            gc.freeze()
        else:
            gc.collect(1)
            self._not_before = began + (perf_counter() - began) / _SHARE_FOR_YOUNG

    async def collect_all_if_grown(self, tables: int) -> None:
        """`tables` is the number in memory."""
        if sys.getallocatedblocks() > 2 * self._blocks + _BLOCKS_PER_TABLE * max(0, tables - self._tables):
            gc.unfreeze()
            gc.collect()
            self._blocks, self._tables = sys.getallocatedblocks(), tables
