"""Backups that a running server makes: one to download, and one each day."""

import asyncio
import shutil
import time
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from huetable.engine.error_log import logger
from huetable.profiles.documents import DAY, Kind, delete
from huetable.server.admin.messages import BackupsView
from huetable.server.config import BACKUP_DAYS
from huetable.store import Conflict, Document, Store, StoreError, opened_store
from huetable.store.migrations import FIRST_WITH_DOCUMENTS
from huetable.store.saving import move_to_free_name, save_to_file, work_folder

_PARENT = "daily-backups"
_REMEMBERED_DAYS = 1000
_MADE = Kind("daily-backup", date)
"""A file that this database's server wrote. Its key is the file's fingerprint, so it holds only until
something changes the file, as serving it does. No other file is ever deleted."""


def todays_name() -> str:
    return f"huetable-{date.today()}.db"


async def records_in(database: str) -> list[Document]:
    """The daily backups that a database knows of. A damaged or missing one tells of none."""
    with suppress(StoreError):
        async with opened_store(database, read_only=True) as store:
            if store.schema_version >= FIRST_WITH_DOCUMENTS:
                return await store.documents.of_parent(_PARENT)
    return []


async def keep_records(records: list[Document], store: Store) -> None:
    """A restored database knows nothing of the backups made since, which would then never be deleted."""
    for record in records:
        with suppress(Conflict):
            await store.documents.write([record._replace(version=0)])


class DailyBackups:
    def __init__(self, store: Store, folder: Path, spare_bytes: int = 0) -> None:
        """A backup leaves at least `spare_bytes` free."""
        self._store = store
        self._folder = folder
        self._spare_bytes = spare_bytes
        self._latest: date | None = None
        self._problem: str | None = None

    def view(self) -> BackupsView:
        latest = str(self._latest) if self._latest else None
        return BackupsView(str(self._folder), BACKUP_DAYS, latest, self._problem)

    async def make_if_due(self) -> None:
        """Old backups go only once the new one is whole."""
        try:
            days = [_MADE.value(each) for each in (await self._saved()).values()]
            self._latest = max(days, default=None)
            if date.today() not in days:
                await self._rotate(await self._make())
                self._latest = date.today()
        except (OSError, StoreError) as error:
            problem = f"{self._folder}: {error.strerror}." if isinstance(error, OSError) else str(error)
            if self._problem is None:
                logger.warning("The daily backup failed. %s", problem)
            self._problem = problem
        else:
            self._problem = None

    async def _make(self) -> Path:
        with work_folder(self._folder) as work:
            if shutil.disk_usage(work).free < (await self._store.disk_use()).used + self._spare_bytes:
                raise StoreError(f"{self._folder}: The disk is nearly full.")
            await save_to_file(self._store, unfinished := Path(work, todays_name()))
            destination = await asyncio.to_thread(move_to_free_name, unfinished, self._folder / todays_name())
        expires_at = time.time() + _REMEMBERED_DAYS * DAY
        made = _MADE.new(_PARENT, date.today(), key=_fingerprint(destination), expires_at=expires_at)
        try:
            await self._store.documents.write([made])
        except StoreError:
            destination.unlink()  # Or each try would leave another.
            raise
        return destination

    async def _rotate(self, newest: Path) -> None:
        saved = await self._saved()
        # A wrong clock may have left backups with later dates, which must not push out today's.
        for old in sorted(saved.keys() - {newest})[: 1 - BACKUP_DAYS]:
            await asyncio.to_thread(old.unlink, missing_ok=True)
            await delete(self._store.documents, saved[old])

    async def _saved(self) -> dict[Path, Document]:
        made = {each.key: each for each in await self._store.documents.of_parent(_PARENT)}
        files = await asyncio.to_thread(_files_at_rest, self._folder)
        return {path: made[key] for key, path in files.items() if key in made}


def _files_at_rest(folder: Path) -> dict[str, Path]:
    """By their fingerprints. SQLite keeps a write-ahead log beside a file that is in use."""
    paths = folder.glob("huetable-*.db")
    return {_fingerprint(path): path for path in paths if path.is_file() and not Path(f"{path}-wal").exists()}


def _fingerprint(path: Path) -> str:
    stat = path.stat()
    return sha256(ascii((path.name, stat.st_size, stat.st_mtime_ns)).encode()).hexdigest()[:32]
