"""Writes that arrive during one commit share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Generic, TypeVar

from huetable.store.interface import Conflict, StoreError

# Code, seq, data, checkpoint. A plain tuple, as one is made for every move.
Append = tuple[str, int, bytes, bool]

Write = TypeVar("Write")

BATCH_LIMIT = 1000
# More than a database is likely to have spare in pages it already owns, so a full disk fails the probe.
PROBE_BYTES = 256 * 1024

Failures = Mapping[int, Conflict | StoreError]
"""The writes of a batch that were left out, by index."""


class GroupCommit(Generic[Write]):
    """Feeds batches, in order and one at a time, to `commit`."""

    def __init__(self, commit: Callable[[list[Write]], Awaitable[Failures]]) -> None:
        self._commit = commit
        self._loop = asyncio.get_running_loop()
        self._writes: list[Write] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._writer: asyncio.Task[None] | None = None
        self._closed = False
        self.failing = False

    def submit(self, write: Write) -> asyncio.Future[None]:
        if self._closed:
            raise StoreError("The database is closed.")
        waiter = self._loop.create_future()
        self._writes.append(write)
        self._waiters.append(waiter)
        if self._writer is None:
            self._writer = self._loop.create_task(self._write_all())
        return waiter

    async def close(self) -> None:
        self._closed = True
        if self._writer is not None:
            await asyncio.shield(self._writer)

    async def _write_all(self) -> None:
        try:
            while self._writes:
                writes, waiters = self._writes[:BATCH_LIMIT], self._waiters[:BATCH_LIMIT]
                del self._writes[:BATCH_LIMIT], self._waiters[:BATCH_LIMIT]
                await self._write(writes, waiters)
        finally:
            self._writer = None

    async def _write(self, writes: list[Write], waiters: list[asyncio.Future[None]]) -> None:
        try:
            failures = await self._commit(writes)
            self.failing = self.failing and len(failures) == len(writes)
        except Exception as error:  # Whatever went wrong, nobody may be left waiting.
            self.failing = True
            failures = {index: write_error(error) for index in range(len(writes))}
        for index, waiter in enumerate(waiters):
            if waiter.done():
                continue
            if index in failures:
                waiter.set_exception(failures[index])
            else:
                waiter.set_result(None)


def write_error(error: Exception) -> StoreError:
    """Only a StoreError's message is known to hold none of the data."""
    cause = str(error) if isinstance(error, StoreError) else f"Writing failed: {type(error).__name__}."
    return StoreError(cause)
