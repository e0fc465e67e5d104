"""The SQLite file itself: how it is created, recognized, locked and backed up."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import filelock

from huetable.store.interface import DiskUse, InUse, StoreError
from huetable.store.sqlite_schema import WAL_BYTES_KEPT, as_store_errors, migrate, migrations_for

PRIVATE = 0o600
# Only a last resort: `FileStore.compact` folds the write-ahead log into the file in small steps.
WAL_PAGES = 6000


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that cannot write, to a file that a server may be using."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    with closing(_connect(path, "ro")) as db:
        _pending(db, path, read_only=True)
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """The one connection that may write to this file, which is created or upgraded as needed."""
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file in it, such as {path / 'huetable.db'}.")
    with suppress(FileExistsError):
        _create(path.resolve())
    with closing(_connect(path, "rw")) as db:
        _pending(db, path)  # Before locking, so that a refused file gets no lock file beside it.
        with lock(path):
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync leaves data in the disk's cache.
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA temp_store = MEMORY")
            db.execute(f"PRAGMA wal_autocheckpoint = {WAL_PAGES}")
            db.execute(f"PRAGMA journal_size_limit = {WAL_BYTES_KEPT}")
            migrate(db, _pending(db, path))
            yield db


def back_up(path: Path, destination: Path) -> None:
    """Write one moment of the database, which may be in use, to a new file."""
    with ExitStack() as opened:
        with as_store_errors(path):
            db = opened.enter_context(reading(path))
        with as_store_errors(destination):
            if destination.exists():
                raise StoreError(f"{destination} already exists. Choose another name, or remove it first.")
            _create(destination)
            try:
                with closing(_connect(destination, "rw")) as copy:
                    db.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")  # One file, readable on read-only media.
                    copy.execute("VACUUM")  # Unused space may still hold deleted text.
            except BaseException:
                destination.unlink()
                raise


def disk_use(path: Path) -> DiskUse:
    with as_store_errors(path):
        files = (path, Path(f"{path.resolve()}-wal"))
        used = sum(file.stat().st_size for file in files if file.exists())
        return DiskUse(used, shutil.disk_usage(path.resolve().parent).free)


def _create(path: Path) -> None:
    # SQLite gives its side files the same permissions.
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(PRIVATE, exist_ok=False)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # Each size of batch is a statement of its own, and a large one is not worth its memory.
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, cached_statements=32, check_same_thread=False)


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Whoever writes to the file, or replaces it, holds this."""
    file = filelock.FileLock(f"{path.resolve()}.lock", mode=PRIVATE)
    try:
        held = file.acquire(blocking=False)
    except filelock.Timeout:
        raise InUse(
            f"Another huetable server is using {path}. Stop it, or choose another file. "
            "Servers can share tables only through PostgreSQL."
        ) from None
    with held:
        yield


def _pending(db: sqlite3.Connection, path: Path, *, read_only: bool = False) -> Sequence[Sequence[str]]:
    return migrations_for(db, str(path), path.stat().st_size, read_only=read_only)
