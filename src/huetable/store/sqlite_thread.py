"""A SQLite connection that keeps slow work off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

from huetable.store.interface import StoreError
from huetable.store.sqlite_schema import as_store_errors

Result = TypeVar("Result")

FAST_SECONDS = 0.01


class SqliteThread:
    """Runs jobs in order on a connection and a thread of its own."""

    _db: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._opened = ExitStack()
        self._closed = False
        self._latest: Future[Any] | None = None
        self._was_fast = False

    async def open(self, connect: Callable[[Path], AbstractContextManager[sqlite3.Connection]]) -> None:
        self._db = await self._call(lambda: self._opened.enter_context(connect(self._path)))

    @property
    def total_changes(self) -> int:
        """How many rows this connection has written."""
        with as_store_errors(self._path):
            return self._db.total_changes

    async def run(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Call `job` with the connection and these arguments."""
        return await self._call(lambda: job(self._db, *arguments))

    async def run_inline_if_fast(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Like `run`, but on the event loop itself for as long as such jobs finish fast.

        On a fast disk, switching to the thread and back takes longer than a commit does.
        """

        def timed() -> Result:
            began = perf_counter()
            try:
                return job(self._db, *arguments)
            finally:
                self._was_fast = perf_counter() - began < FAST_SECONDS

        if self._was_fast and not self._closed and self._latest and self._latest.done():
            with as_store_errors(self._path):
                return timed()
        return await self._call(timed)

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        closing = asyncio.wrap_future(self._thread.submit(self._opened.close))
        self._thread.shutdown(wait=False)
        await asyncio.shield(closing)

    async def _call(self, job: Callable[[], Result]) -> Result:
        if self._closed:
            raise StoreError("The database is closed.")
        with as_store_errors(self._path):
            self._latest = submitted = self._thread.submit(job)
            return await asyncio.wrap_future(submitted)
