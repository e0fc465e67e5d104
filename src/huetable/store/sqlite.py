"""A store in SQLite, for one process.

Python gives up its interpreter lock for every statement run and every row fetched, and a busy event loop is
slow to hand it back. So a batch is one statement, and long lists come back as one row of JSON.
"""

import asyncio
import itertools
import json
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol, TypeVar

from huetable.clock import Clock
from huetable.store.documents import Documents, Statement
from huetable.store.group_commit import PROBE_BYTES, Append, Failures, GroupCommit, write_error
from huetable.store.interface import Conflict, DiskUse, Log, Row, StoreError
from huetable.store.sqlite_schema import MIGRATIONS, transaction

EXPIRED_AT_ONCE = 20
_LOOK_UPS_IN_A_ROW = 16

INSERT = "INSERT INTO entries (code, seq, data, checkpoint, written_at) VALUES "
ONE_ENTRY = "(?,?,?,?,?)"
READ_AFTER = "SELECT seq, data, checkpoint, written_at FROM entries WHERE code = ? AND seq > ? ORDER BY seq"
READ_FROM_CHECKPOINT = """
    SELECT seq, data, checkpoint FROM entries WHERE code = ?1 AND seq >= (
        SELECT coalesce(max(seq), 0) FROM entries INDEXED BY checkpoints WHERE code = ?1 AND checkpoint
    ) ORDER BY seq"""
HEADS = "SELECT json_group_object(value, (SELECT max(seq) FROM entries WHERE code = value)) FROM json_each(?)"
SIZE = "SELECT total(length(data)) FROM entries WHERE code = ? AND seq < ?"
PAGES = """
    SELECT page_count * page_size, freelist_count * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
TOUCH = """
    UPDATE entries SET written_at = ? WHERE (code, seq) IN (
        SELECT value, (SELECT max(seq) FROM entries WHERE code = value) FROM json_each(?)
    )"""
ALL_TABLES = "entries AS first INDEXED BY first_entries WHERE seq = 0"
LAST_WRITTEN = "(SELECT written_at FROM entries WHERE code = first.code ORDER BY seq DESC LIMIT 1)"
IDLE = f"SELECT json_group_array(code) FROM {ALL_TABLES} AND {LAST_WRITTEN} <= ?"
RECENT = f"SELECT code FROM {ALL_TABLES} ORDER BY {LAST_WRITTEN} DESC, code LIMIT ? OFFSET ?"
DELETE_IF_IDLE = f"""
    DELETE FROM entries WHERE code IN (
        SELECT code FROM {ALL_TABLES} AND code IN (SELECT value FROM json_each(?)) AND {LAST_WRITTEN} <= ?
    )"""


Result = TypeVar("Result")


class Runner(Protocol):
    """Calls jobs in order, each with its connection and the given arguments. Raises StoreError."""

    async def run(self, job: Callable[..., Result], *arguments: object) -> Result: ...

    async def run_inline_if_fast(self, job: Callable[..., Result], *arguments: object) -> Result:
        """For a job that is usually brief."""

    async def close(self) -> None: ...


class SqliteStore(ABC):
    """A `Store` that leaves open where its database lies, and on which thread statements run."""

    def __init__(self, reader: Runner, writer: Runner, clock: Clock) -> None:
        self._clock = clock
        self._reader = reader
        self._writer = writer
        self._look_ups = itertools.count()
        self._appends = GroupCommit[Append](
            lambda entries: writer.run_inline_if_fast(_commit, entries, clock.now())
        )
        # Apart from the entries: one transaction for both is slower than two.
        self._changes = GroupCommit[Sequence[Statement]](
            lambda changes: writer.run_inline_if_fast(_commit_changes, changes)
        )
        self.documents = Documents(self, clock)
        self.schema_version = len(MIGRATIONS)

    async def append(self, code: str, seq: int, data: bytes, *, checkpoint: bool = False) -> None:
        await self._appends.submit((code, seq, data, checkpoint))

    async def create(self, code: str, data: bytes, most: int) -> bool:
        return await self._writer.run(_create, code, data, most, self._clock.now())

    async def rewrite(self, code: str, changes: Mapping[int, bytes], seq: int, data: bytes) -> None:
        await self._writer.run(_rewrite, changes, (code, seq, data, False), self._clock.now())
        self.note_deletion()

    @abstractmethod
    def note_deletion(self) -> None: ...

    async def read(self, code: str, after: int | None = None) -> list[Row]:
        if after is None:
            return _rows(await self.fetch(READ_FROM_CHECKPOINT, code))
        return _rows(await self.fetch(READ_AFTER, code, after))

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        [(heads,)] = await self.fetch(HEADS, json.dumps(list(codes)))
        return {code: seq for code, seq in json.loads(heads).items() if seq is not None}

    def watch(self, on_append: Callable[[str, int], None]) -> None:
        return  # There is no other server to hear from.

    async def heartbeat(self, server: str, timeout_seconds: float) -> set[str]:
        return {server}

    async def count(self) -> int:
        [(count,)] = await self.fetch(f"SELECT count(*) FROM {ALL_TABLES}")
        return int(count)

    async def size(self, code: str, *, before: int) -> int:
        [(size,)] = await self.fetch(SIZE, code, before)
        return int(size)

    async def touch(self, codes: Collection[str]) -> None:
        await self._writer.run(_fetch, TOUCH, (self._clock.now(), json.dumps(list(codes))))

    async def expire(self, idle_seconds: float) -> int:
        cutoff = self._clock.now() - idle_seconds
        [(found,)] = await self.fetch(IDLE, cutoff)
        idle = json.loads(found)
        expired = 0
        for start in range(0, len(idle), EXPIRED_AT_ONCE):
            expired += await self._writer.run(_delete_if_idle, idle[start : start + EXPIRED_AT_ONCE], cutoff)
        return expired

    async def delete(self, code: str) -> bool:
        existed = await self._writer.run(_delete, code)
        self.note_deletion()
        return existed

    async def recent_codes(self, limit: int, skip: int = 0) -> list[str]:
        return [code for (code,) in await self.fetch(RECENT, limit, skip)]

    async def disk_use(self) -> DiskUse:
        [(used, reusable)] = await self.fetch(PAGES)
        return DiskUse(used, None, reusable)

    async def check(self) -> None:
        await self.fetch("SELECT 1 FROM entries LIMIT 1")
        if self._appends.failing:
            await self._writer.run(_probe)
            self._appends.failing = False

    async def close(self) -> None:
        await self._appends.close()
        await self._changes.close()
        await self._reader.close()
        await self._writer.close()  # Last, so that it folds the write-ahead log into the file.

    async def codes(self) -> list[str]:
        return [code for (code,) in await self.fetch(f"SELECT code FROM {ALL_TABLES}")]

    async def dump(self, code: str) -> Log | None:
        found = await self.fetch(READ_AFTER, code, -1)
        return Log(_rows(found), written_at=found[-1][-1]) if found else None

    async def restore(self, code: str, log: Log) -> None:
        await self._writer.run(_restore, code, log)

    async def is_shared(self) -> bool:
        return False

    async def replace_with(self, file: Path) -> None:
        await self._writer.run(_replace_with, file)
        self.note_deletion()

    async def fetch(self, query: str, *parameters: object) -> list[Any]:
        return await self._reader.run(_fetch, query, parameters)

    async def look_up(self, query: str, *parameters: object) -> list[Any]:
        await self._let_tables_go_on()
        return await self._reader.run_inline_if_fast(_fetch, query, parameters)

    async def change_one_row_each(self, statements: Sequence[Statement]) -> None:
        await self._changes.submit(statements)

    async def _let_tables_go_on(self) -> None:
        """During a loop over many documents. A commit in between would empty the reader's cache each time."""
        if next(self._look_ups) % _LOOK_UPS_IN_A_ROW == 0:
            await asyncio.sleep(0)


def _rows(found: list[tuple[int, bytes, int]]) -> list[Row]:
    return [Row(row[0], row[1], bool(row[2])) for row in found]


def _insert(db: sqlite3.Connection, entries: list[Append], now: float) -> bool:
    """Insert all of the entries, or none if one conflicts."""
    values: list[object] = []
    for code, seq, data, checkpoint in entries:
        # sqlite3 binds an int and a bytearray directly, but looks for an adapter for a bool or bytes.
        values += (code, seq, bytearray(data), int(checkpoint), now)
    try:
        db.execute(INSERT + ",".join([ONE_ENTRY] * len(entries)), values)
    except sqlite3.IntegrityError:
        return False
    return True


def _commit(db: sqlite3.Connection, entries: list[Append], now: float) -> Failures:
    if _insert(db, entries, now):
        return {}
    with transaction(db):
        return {
            index: Conflict(*each[:2]) for index, each in enumerate(entries) if not _insert(db, [each], now)
        }


def _create(db: sqlite3.Connection, code: str, data: bytes, most: int, now: float) -> bool:
    with transaction(db):
        [(count,)] = db.execute(f"SELECT count(*) FROM {ALL_TABLES}")
        if count >= most:
            return False
        if not _insert(db, [(code, 0, data, True)], now):
            raise Conflict(code, 0)
        return True


def _replace_with(db: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as source:
        source.backup(db)


def _restore(db: sqlite3.Connection, code: str, log: Log) -> None:
    with transaction(db):
        for row in log.rows:
            if not _insert(db, [(code, *row)], log.written_at):
                raise Conflict(code, row.seq)


def _rewrite(db: sqlite3.Connection, changes: Mapping[int, bytes], entry: Append, now: float) -> None:
    with transaction(db):
        if not _insert(db, [entry], now):
            raise Conflict(*entry[:2])
        rows = [(data, entry[0], seq) for seq, data in changes.items()]
        db.executemany("UPDATE entries SET data = ? WHERE code = ? AND seq = ?", rows)


def _fetch(db: sqlite3.Connection, query: str, parameters: Sequence[object]) -> list[Any]:
    return db.execute(query.replace("$", "?"), parameters).fetchall()


def _commit_changes(db: sqlite3.Connection, changes: list[Sequence[Statement]]) -> Failures:
    """A change that conflicts, or has a value that cannot be stored, is left out, and the others stand."""
    failures: dict[int, Conflict | StoreError] = {}
    with transaction(db):
        for index, statements in enumerate(changes):
            db.execute("SAVEPOINT change")
            try:
                if not all(db.execute(sql.replace("$", "?"), values).rowcount for sql, values in statements):
                    failures[index] = Conflict()
            except (sqlite3.IntegrityError, sqlite3.DataError, ValueError, OverflowError) as error:
                failures[index] = write_error(error)
            if index in failures:
                db.execute("ROLLBACK TO change")
            db.execute("RELEASE change")
    return failures


def _delete(db: sqlite3.Connection, code: str) -> bool:
    return db.execute("DELETE FROM entries WHERE code = ?", (code,)).rowcount > 0


def _delete_if_idle(db: sqlite3.Connection, codes: list[str], cutoff: float) -> int:
    """Looks at the time again, as a table may have been written to since it was found idle."""
    listed = json.dumps(codes)
    db.execute(DELETE_IF_IDLE, (listed, cutoff))
    [(heads,)] = db.execute(HEADS, (listed,))
    return sum(seq is None for seq in json.loads(heads).values())


def _probe(db: sqlite3.Connection) -> None:
    db.execute("INSERT INTO probe VALUES (zeroblob(?))", (PROBE_BYTES,))
    db.execute("DELETE FROM probe")
