"""Restoring a backup from the admin page, while the server runs."""

import asyncio
import shutil
from pathlib import Path

from huetable.engine.api.calls import Call
from huetable.profiles.documents import delete_orphans
from huetable.server.admin.backups import keep_records, records_in
from huetable.server.admin.messages import Restored
from huetable.server.config import DATA_FOLDER
from huetable.server.server import Server
from huetable.store.file_store import FileStore
from huetable.store.restoring import BadBackup, checked_copy, restore_open
from huetable.store.saving import work_folder
from huetable.store.sqlite_schema import as_store_errors
from huetable.tables.refusal import Refusal, require

_COPIES = 4
"""At the worst moment: the upload, its checked copy, the write-ahead log and the database."""


async def restore(server: Server, call: Call) -> Restored:
    store = server.engine.store
    folder = (
        (await asyncio.to_thread(store.path.resolve)).parent if isinstance(store, FileStore) else DATA_FOLDER
    )
    with as_store_errors(folder):
        work = work_folder(folder)
    with work:
        await _receive(server, call, upload := Path(work.name, "backup.db"))
        try:
            async with checked_copy(upload, folder) as checked:
                require(not await store.is_shared(), "other-servers")
                with server.engine.tables.all_closed():
                    used_tickets = await server.admin_keys.used_tickets(store.documents)
                    kept = await restore_open(checked, store, folder)
                    server.engine.uptime.start_anew()
                    await server.admin_keys.keep_used(used_tickets, store.documents)
        except BadBackup:
            raise Refusal("bad-backup") from None
    await keep_records(await records_in(str(kept)), store)
    await server.engine.announcement.refresh()
    await delete_orphans(store.documents)
    return Restored(str(kept))


async def _receive(server: Server, call: Call, path: Path) -> None:
    room = shutil.disk_usage(path.parent).free - (await server.engine.store.disk_use()).used
    chunks = call.request.body
    assert not isinstance(chunks, bytes)
    with await asyncio.to_thread(path.open, "xb") as file:
        async for chunk in chunks:
            require((room := room - _COPIES * len(chunk)) > 0, "disk-full")
            await asyncio.to_thread(file.write, chunk)
