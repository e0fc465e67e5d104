"""The store of a single server: one SQLite file."""

import asyncio
from pathlib import Path
from typing import Self

from huetable.clock import SYSTEM_CLOCK, Clock
from huetable.store.interface import DiskUse
from huetable.store.sqlite import SqliteStore
from huetable.store.sqlite_compaction import Compaction
from huetable.store.sqlite_file import disk_use, reading, writing
from huetable.store.sqlite_thread import SqliteThread

_CHANGES_FOR_A_CHECKPOINT = 150


class FileStore(SqliteStore):
    """Reads have their own connection and thread, so they neither wait for commits nor delay them."""

    _writer: SqliteThread

    def __init__(self, path: Path, reader: SqliteThread, writer: SqliteThread, clock: Clock) -> None:
        super().__init__(reader, writer, clock)
        self.path = path
        self._compaction = Compaction(path, writer)
        self._checkpointed = 0

    @classmethod
    async def open(cls, path: Path, *, read_only: bool, clock: Clock = SYSTEM_CLOCK) -> Self:
        store = cls(path, reader := SqliteThread(path), writer := SqliteThread(path), clock)
        try:
            await writer.open(reading if read_only else writing)
            await reader.open(reading)
            [(store.schema_version,)] = await store.fetch("PRAGMA user_version")
        except BaseException:
            await store.close()
            raise
        return store

    def note_deletion(self) -> None:
        self._compaction.note_deletion()

    async def compact(self) -> None:
        await self._compaction.run_if_due()
        # Moves wait for a checkpoint, so it is done long before SQLite would, while it is still quick.
        if (changes := self._writer.total_changes) - self._checkpointed >= _CHANGES_FOR_A_CHECKPOINT:
            self._checkpointed = changes
            await self._writer.run(lambda db: db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall())

    async def disk_use(self) -> DiskUse:
        reusable = (await super().disk_use()).reusable
        return (await asyncio.to_thread(disk_use, self.path))._replace(reusable=reusable)
