"""What is particular to a SQLite file."""

import asyncio
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from huetable.store import (
    Conflict,
    Document,
    Log,
    Row,
    StoreError,
    open_store,
    sqlite,
    sqlite_file,
    sqlite_schema,
)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX permissions and limits.")

ENDLESS_WRITER = """
import asyncio, itertools, sys
from huetable.store import open_store

async def write(store, code):
    for seq in itertools.count():
        await store.append(code, seq, b"move")
        print(code, seq, flush=True)

async def main():
    store = await open_store(sys.argv[1])
    await asyncio.gather(*(write(store, f"T{number}") for number in range(20)))

asyncio.run(main())
"""

FULL_DISK = """
import asyncio, resource, sys
import pytest
from huetable.store import StoreError, open_store

async def main():
    store = await open_store(sys.argv[1])
    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, room[1]))
    with pytest.raises(StoreError, match="disk"):
        for seq in range(1000):
            await store.append("ROSE", seq, b"x" * 3000)
    with pytest.raises(StoreError, match="disk"):
        await store.check()
    assert len(await store.read("ROSE")) == seq > 0
    resource.setrlimit(resource.RLIMIT_FSIZE, room)
    await store.check()
    await store.append("ROSE", seq, b"room again")
    await store.close()

asyncio.run(main())
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tables.db"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def endless_writer(path):
    command = [sys.executable, "-c", ENDLESS_WRITER, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        try:
            yield writer
        finally:
            writer.kill()


@posix_only
async def test_folders_are_made_and_every_file_is_private(opened, tmp_path):
    path = tmp_path / "a b" / "c?#%20" / "tables.db"
    await (await opened(path)).append("ROSE", 0, b"hands")
    assert path.exists()
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


async def test_commits_are_synced_to_a_write_ahead_log(opened, path):
    store = await opened(path)
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync"
    assert await store._writer.run(lambda db: list(db.execute(pragmas))) == [("wal", 2, 1)]


@pytest.mark.parametrize("content", [b"\n", b"shopping list", b"long shopping list" * 500])
async def test_some_other_file_is_refused_untouched(path, content):
    path.write_bytes(content)
    with pytest.raises(StoreError, match="not a huetable database"):
        await open_store(str(path))
    assert contents(path.parent) == {path.name: content}


@pytest.mark.parametrize("journal", ["delete", "wal"])
async def test_another_programs_database_is_refused_untouched(path, journal):
    sql(path, f"PRAGMA journal_mode = {journal}")
    sql(path, "CREATE TABLE recipes (name)")
    before = contents(path.parent)
    with pytest.raises(StoreError, match="not a huetable database"):
        await open_store(str(path))
    assert contents(path.parent) == before


async def test_a_newer_database_is_refused_untouched(opened, path):
    await (await opened(path)).close()
    sql(path, "PRAGMA user_version = 999")
    before = contents(path.parent)
    with pytest.raises(StoreError, match="newer huetable"):
        await open_store(str(path))
    assert contents(path.parent) == before


async def test_a_place_that_cannot_hold_a_database_is_named(path):
    with pytest.raises(StoreError, match="is a folder"):
        await open_store(str(path.parent))
    path.touch()
    with pytest.raises(StoreError, match=r"Cannot use .*inside\.db"):
        await open_store(str(path / "inside.db"))


async def test_migrations_run_once_in_order_and_a_failed_one_changes_nothing(opened, path, monkeypatch):
    await (await opened(path)).close()
    later = [*sqlite_schema.MIGRATIONS, ["CREATE TABLE later (x)"], ["INSERT INTO later VALUES (1)"]]
    monkeypatch.setattr(sqlite_schema, "MIGRATIONS", [*later, ["nonsense"]])
    with pytest.raises(StoreError, match="syntax"):
        await opened(path)
    monkeypatch.setattr(sqlite_schema, "MIGRATIONS", later)
    assert (await opened(path, read_only=True)).schema_version == len(later) - 2
    for _ in range(2):
        await (await opened(path)).close()
    assert sql(path, "SELECT * FROM later") == [(1,)]


@posix_only
async def test_a_second_server_is_refused_even_through_a_link(opened, path):
    first = await opened(path)
    link = path.with_name("link.db")
    link.symlink_to(path)
    for name in (path, link):
        with pytest.raises(StoreError, match="Another huetable server"):
            await opened(name)
    await first.append("ROSE", 0, b"x")


async def test_a_killed_server_loses_nothing_acknowledged_and_leaves_no_lock(opened, path):
    with endless_writer(path) as writer:
        lines = [writer.stdout.readline() for _ in range(500)]
        with pytest.raises(StoreError, match="Another huetable server"):
            await opened(path)
        writer.kill()
        lines += [line for line in writer.stdout if line.endswith("\n")]
    acknowledged = {code: int(seq) for code, seq in map(str.split, lines)}
    heads = await (await opened(path)).heads(acknowledged)
    assert all(heads[code] >= seq for code, seq in acknowledged.items())


def test_a_backup_during_play_is_sound_and_holds_all_that_was_acknowledged(path):
    backup = path.with_name("backup.db")
    with endless_writer(path) as writer:
        lines = [writer.stdout.readline() for _ in range(500)]
        sqlite_file.back_up(path, backup)
    assert sql(backup, "PRAGMA integrity_check") == [("ok",)]
    assert set(lines) <= {f"{code} {seq}\n" for code, seq in sql(backup, "SELECT code, seq FROM entries")}


@posix_only
def test_a_full_disk_refuses_writes_until_there_is_room(path):
    subprocess.run([sys.executable, "-c", FULL_DISK, path], check=True)
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    assert sql(path, "SELECT data FROM entries ORDER BY seq DESC LIMIT 1") == [(b"room again",)]


@pytest.mark.parametrize("with_conflict", [False, True])
async def test_a_batch_that_does_not_fit_is_refused_whole(opened, path, with_conflict):
    store = await opened(path)
    await store._writer.run(lambda db: list(db.execute("PRAGMA max_page_count = 20")))
    codes = ["T0"] * with_conflict + [f"T{number}" for number in range(100)]
    results = await asyncio.gather(*(store.append(c, 0, b"x" * 3000) for c in codes), return_exceptions=True)
    assert all(isinstance(result, StoreError) and "full" in str(result) for result in results)
    assert await store.count() == 0
    with pytest.raises(StoreError, match="full"):
        await store.check()
    await store._writer.run(lambda db: list(db.execute("PRAGMA max_page_count = 10000")))
    await store.check()


async def test_loading_takes_no_more_steps_after_a_hundred_games_than_after_one(opened, path):
    store = await opened(path)
    for code, games in [("ONE", 1), ("MANY", 100), ("ZZZ", 1)]:
        await store.restore(code, Log([Row(seq, b"x", seq % 50 == 0) for seq in range(games * 50)], 0))

    def steps(code):
        taken = []
        with closing(sqlite3.connect(path)) as db:
            db.set_progress_handler(lambda: taken.append(1), 1)
            assert len(db.execute(sqlite.READ_FROM_CHECKPOINT, (code,)).fetchall()) == 50
        return len(taken)

    assert steps("MANY") <= steps("ONE") + 10


async def test_the_write_ahead_log_stays_short_so_that_no_checkpoint_is_long(opened, path):
    store = await opened(path)
    for seq in range(1000):
        await store.append("ROSE", seq, b"move")
        if seq % 50 == 0:
            await store.compact()
    assert path.with_name(f"{path.name}-wal").stat().st_size < 500 * 4096


async def test_documents_that_are_written_at_once_share_a_commit_and_fail_alone(opened, path):
    store, statements = await opened(path), []
    documents = store.documents
    await documents.write([Document("p", "k", "taken", b"old")])
    await store._writer.run(lambda db: db.set_trace_callback(statements.append))
    outcomes = await asyncio.gather(
        documents.write([Document("p", "k", "first", b"")]),
        documents.write([Document("p", "k", "beside", b""), Document("p", "k", "taken", b"new")]),
        documents.write([Document("p", "k", "also", b""), Document("p", "k", "half \ud83d", b"")]),
        documents.write([Document("p", "k", "last", b"")]),
        return_exceptions=True,
    )
    assert list(map(type, outcomes)) == [type(None), Conflict, StoreError, type(None)]
    assert statements.count("COMMIT") == 1
    stored = {document.key: document.data for document in await documents.of_parent("p")}
    assert stored == {"taken": b"old", "first": b"", "last": b""}
