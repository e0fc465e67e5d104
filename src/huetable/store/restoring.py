"""Putting a backup in place of a database. Both the backup and what it replaces are kept."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import datetime
from pathlib import Path

from huetable.store.file_store import FileStore
from huetable.store.interface import InUse, Store, StoreError
from huetable.store.opening import is_url, opened_store
from huetable.store.saving import move_to_free_name, save_to_file, work_folder
from huetable.store.sqlite_file import back_up, lock, reading, writing
from huetable.store.sqlite_schema import as_store_errors


class BadBackup(StoreError):
    """The file is no huetable database, is damaged, or is of a newer version."""


async def restore(backup: Path, location: str, folder: Path) -> Path | None:
    """For a database that no server uses. Gives the file that now holds the old one, if there was one.

    That file is beside an SQLite database, and otherwise in `folder`.
    """
    if is_url(location):
        async with checked_copy(backup, folder) as checked, opened_store(location) as store:
            if await store.is_shared():
                raise InUse("A huetable server is using the database.")
            return await restore_open(checked, store, folder)
    with as_store_errors(Path(location)):
        path = await asyncio.to_thread(_destination, backup, Path(location))
        async with checked_copy(backup, path.parent) as checked:
            return await asyncio.to_thread(_swap_files, checked, path)


@asynccontextmanager
async def checked_copy(backup: Path, folder: Path) -> AsyncIterator[Path]:
    """A temporary copy that is sound and has the latest schema. Raises BadBackup."""
    await asyncio.to_thread(_check, backup)
    with as_store_errors(folder):
        work = work_folder(folder)
    with work:
        await asyncio.to_thread(_copy_and_migrate, backup, copy := Path(work.name, backup.name))
        yield copy


async def restore_open(checked: Path, store: Store, folder: Path) -> Path:
    """Gives the file in `folder` that now holds what the store held."""
    name = store.path.name if isinstance(store, FileStore) else "huetable.db"
    with as_store_errors(folder), work_folder(folder) as work:
        await save_to_file(store, old := Path(work, name))
        kept = await asyncio.to_thread(move_to_free_name, old, _kept_name(folder / name))
    await store.replace_with(checked)
    return kept


def _destination(backup: Path, path: Path) -> Path:
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file in it, such as {path / 'huetable.db'}.")
    if path.exists() and backup.exists() and path.samefile(backup):
        raise StoreError(f"{backup} is the database itself. Name another with --database.")
    return path.resolve()


def _check(backup: Path) -> None:
    try:
        with as_store_errors(backup), reading(backup) as db:
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise StoreError(f"{backup} is damaged.")
    except StoreError as error:
        raise BadBackup(str(error)) from None


def _copy_and_migrate(backup: Path, copy: Path) -> None:
    back_up(backup, copy)
    with as_store_errors(copy), writing(copy):
        pass


def _swap_files(checked: Path, path: Path) -> Path | None:
    """The old file is moved and not read, since damage is a common reason to restore."""
    with lock(path):
        # Left here, SQLite would apply the old database's log to the new one.
        sides = [side for side in ("-wal", "-shm", "-journal") if Path(f"{path}{side}").exists()]
        if sides and not path.exists():
            path.touch()
        kept = move_to_free_name(path, _kept_name(path)) if path.exists() else None
        for side in sides:
            Path(f"{path}{side}").rename(f"{kept}{side}")
        checked.rename(path)
    if kept and kept.stat().st_size:
        with suppress(sqlite3.Error), closing(sqlite3.connect(kept)) as db:
            db.execute("PRAGMA journal_mode = DELETE")  # One file, which also stays one when it is read.
    return kept


def _kept_name(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-before-restore-{datetime.now().astimezone():%Y-%m-%d-%H%M}")
