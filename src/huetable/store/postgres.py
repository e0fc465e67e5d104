"""The store that any number of servers can share."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Self

from huetable.clock import Clock
from huetable.store.copying import all_documents
from huetable.store.documents import INSERT, Documents
from huetable.store.file_store import FileStore
from huetable.store.group_commit import PROBE_BYTES, Append, Failures, GroupCommit
from huetable.store.interface import Conflict, DiskUse, Log, Row
from huetable.store.postgres_listener import Listener
from huetable.store.postgres_pool import Pool
from huetable.store.postgres_schema import migrate
from huetable.store.postgres_url import driver_url

EXPIRED_AT_ONCE = 50
SERVERS_KEPT_SECONDS = 3600.0
CREATION_LOCK = int.from_bytes(b"huetnew")

APPEND = "SELECT huetable_append($1, to_timestamp($2), $3, $4, $5, $6)"
REWRITE = """
    UPDATE huetable_entries AS entry SET data = change.data
    FROM unnest($2::bigint[], $3::bytea[]) AS change (seq, data) WHERE code = $1 AND entry.seq = change.seq"""
READ_AFTER = "SELECT seq, data, checkpoint FROM huetable_entries WHERE code = $1 AND seq > $2 ORDER BY seq"
READ_FROM_CHECKPOINT = """
    SELECT seq, data, checkpoint FROM huetable_entries
    WHERE code = $1 AND seq >= (SELECT checkpoint FROM huetable_tables WHERE code = $1) ORDER BY seq"""
DUMP = """
    SELECT seq, data, entry.checkpoint, date_part('epoch', written_at) AS written_at
    FROM huetable_entries AS entry JOIN huetable_tables USING (code) WHERE code = $1 ORDER BY seq"""
HEARTBEAT = """
    WITH heard AS (
        INSERT INTO huetable_servers VALUES ($1, now()) ON CONFLICT (server) DO UPDATE SET heard_at = now()
    ), forgotten AS (
        DELETE FROM huetable_servers WHERE server IN (
            SELECT server FROM huetable_servers
            WHERE server != $1 AND date_part('epoch', now() - heard_at) > $3 FOR UPDATE SKIP LOCKED
        )
    )
    SELECT server FROM huetable_servers WHERE date_part('epoch', now() - heard_at) <= $2"""
SIZE = "SELECT coalesce(sum(octet_length(data)), 0) FROM huetable_entries WHERE code = $1 AND seq < $2"
TOUCH = """
    UPDATE huetable_tables SET written_at = now() WHERE code = ANY (ARRAY (
        SELECT code FROM huetable_tables WHERE code = ANY ($1) FOR UPDATE SKIP LOCKED
    ))"""
RECENT = "SELECT code FROM huetable_tables ORDER BY written_at DESC, code LIMIT $1 OFFSET $2"
BYTES_USED = """
    SELECT sum(pg_total_relation_size(name::regclass))
    FROM unnest(ARRAY['huetable_tables', 'huetable_entries', 'huetable_documents']) AS name"""
LISTENERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'huetable listener'"""
EXPIRE = """
    DELETE FROM huetable_tables WHERE code = ANY (ARRAY (
        SELECT code FROM huetable_tables WHERE date_part('epoch', now() - written_at) >= $1
        LIMIT $2 FOR UPDATE SKIP LOCKED
    )) RETURNING code"""


class PostgresStore:
    """A `Store` that commits a batch in one round trip. NOTIFY makes commits queue, so fewer is faster."""

    def __init__(self, pool: Pool, listener: Listener, clock: Clock) -> None:
        self._pool = pool
        self._listener = listener
        self._appends = GroupCommit(self._commit)
        self.documents = Documents(pool, clock)
        self.schema_version = 0

    @classmethod
    async def open(cls, url: str, *, read_only: bool, clock: Clock) -> Self:
        url = driver_url(url)
        store = cls(await Pool.open(url, read_only=read_only), Listener(url), clock)
        try:
            store.schema_version = await migrate(store._pool, read_only=read_only)
            await store._listener.start()
        except BaseException:
            await store.close()
            raise
        return store

    async def append(self, code: str, seq: int, data: bytes, *, checkpoint: bool = False) -> None:
        await self._appends.submit((code, seq, data, checkpoint))

    async def create(self, code: str, data: bytes, most: int) -> bool:
        async with self._pool.connection() as db:
            await db.execute(f"BEGIN; SELECT pg_advisory_xact_lock({CREATION_LOCK})")
            fits: bool = await db.fetchval("SELECT count(*) < $1 FROM huetable_tables", most)
            entry = [code], [0], [data], [True]
            conflict = await db.fetchval(APPEND, self._listener.origin, None, *entry) if fits else None
            await db.execute("COMMIT")
        if conflict is not None:
            raise Conflict(code, 0)
        return fits

    async def rewrite(self, code: str, changes: Mapping[int, bytes], seq: int, data: bytes) -> None:
        async with self._pool.connection(long_running=True) as db:
            await db.execute("BEGIN")
            conflict = await db.fetchval(APPEND, self._listener.origin, None, [code], [seq], [data], [False])
            if conflict is None:
                await db.execute(REWRITE, code, list(changes), list(changes.values()))
            await db.execute("COMMIT" if conflict is None else "ROLLBACK")
        if conflict is not None:
            raise Conflict(code, seq)

    def note_deletion(self) -> None:
        """PostgreSQL looks after its own files."""

    async def compact(self) -> None:
        """PostgreSQL looks after its own files."""

    async def read(self, code: str, after: int | None = None) -> list[Row]:
        if after is None:
            return [Row(*row) for row in await self._pool.fetch(READ_FROM_CHECKPOINT, code)]
        return [Row(*row) for row in await self._pool.fetch(READ_AFTER, code, after)]

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        query = "SELECT code, head FROM huetable_tables WHERE code = ANY ($1)"
        return dict(await self._pool.fetch(query, list(codes)))

    def watch(self, on_append: Callable[[str, int], None]) -> None:
        self._listener.watchers.append(on_append)

    async def heartbeat(self, server: str, timeout_seconds: float) -> set[str]:
        heard = await self._pool.fetch(
            HEARTBEAT, server, timeout_seconds, max(timeout_seconds, SERVERS_KEPT_SECONDS)
        )
        return {server, *(other for (other,) in heard)}

    async def count(self) -> int:
        [(count,)] = await self._pool.fetch("SELECT count(*) FROM huetable_tables")
        return int(count)

    async def size(self, code: str, *, before: int) -> int:
        [(size,)] = await self._pool.fetch(SIZE, code, before)
        return int(size)

    async def touch(self, codes: Collection[str]) -> None:
        await self._pool.fetch(TOUCH, list(codes))

    async def expire(self, idle_seconds: float) -> int:
        expired = 0
        while True:
            deleted = await self._pool.fetch(EXPIRE, idle_seconds, EXPIRED_AT_ONCE)
            expired += len(deleted)
            if len(deleted) < EXPIRED_AT_ONCE:
                return expired

    async def delete(self, code: str) -> bool:
        return bool(
            await self._pool.fetch("DELETE FROM huetable_tables WHERE code = $1 RETURNING code", code)
        )

    async def recent_codes(self, limit: int, skip: int = 0) -> list[str]:
        return [code for (code,) in await self._pool.fetch(RECENT, limit, skip)]

    async def disk_use(self) -> DiskUse:
        [(used,)] = await self._pool.fetch(BYTES_USED)
        return DiskUse(int(used), None)

    async def check(self) -> None:
        await self._pool.fetch("SELECT FROM huetable_tables LIMIT 1")
        if self._appends.failing:
            await self._pool.fetch("INSERT INTO huetable_probe VALUES ($1)", bytes(PROBE_BYTES))
            await self._pool.fetch("DELETE FROM huetable_probe")
            self._appends.failing = False

    async def close(self) -> None:
        await self._appends.close()
        await self._listener.close()
        await self._pool.close()

    async def codes(self) -> list[str]:
        return [code for (code,) in await self._pool.fetch("SELECT code FROM huetable_tables ORDER BY code")]

    async def dump(self, code: str) -> Log | None:
        found = await self._pool.fetch(DUMP, code)
        return Log([Row(*row[:3]) for row in found], found[0]["written_at"]) if found else None

    async def restore(self, code: str, log: Log) -> None:
        columns = zip(*((code, *row) for row in log.rows), strict=True)
        async with self._pool.connection(long_running=True) as db:
            await db.execute("BEGIN; SET LOCAL statement_timeout = 0")
            conflict = await db.fetchval(APPEND, self._listener.origin, log.written_at, *columns)
            await db.execute("COMMIT" if conflict is None else "ROLLBACK")
        if conflict is not None:
            raise Conflict(code, log.rows[conflict].seq)

    async def is_shared(self) -> bool:
        for _ in range(10):  # The connection of a server that has just stopped takes a moment to go.
            [(listeners,)] = await self._pool.fetch(LISTENERS)
            if listeners <= 1:
                return False
            await asyncio.sleep(0.05)
        return True

    async def replace_with(self, file: Path) -> None:
        source = await FileStore.open(file, read_only=True)
        try:
            async with self._pool.connection(long_running=True) as db:
                await db.execute("BEGIN; SET LOCAL statement_timeout = 0")
                await db.execute("TRUNCATE huetable_tables, huetable_entries, huetable_documents")
                for code in await source.codes():
                    if log := await source.dump(code):
                        columns = zip(*((code, *row) for row in log.rows), strict=True)
                        await db.execute(APPEND, self._listener.origin, log.written_at, *columns)
                async for page in all_documents(source):
                    await db.executemany(INSERT, [document[:-1] for document in page])
                await db.execute("COMMIT")
        finally:
            await source.close()

    async def _commit(self, entries: list[Append]) -> Failures:
        conflicts = await self._pool.fetch(APPEND, self._listener.origin, None, *zip(*entries, strict=True))
        return {index: Conflict(*entries[index][:2]) for (index,) in conflicts}
