"""huetable restore"""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.errors import fail
from huetable.cli.options import DEFAULT_DATABASE, Database
from huetable.server.admin.backups import keep_records, records_in
from huetable.server.config import DATA_FOLDER
from huetable.store import is_url, opened_store, restoring
from huetable.store.interface import InUse

EXAMPLE = "huetable restore friday.db"


def restore(
    file: Annotated[str, typer.Argument(help="A backup. It is only read.")],
    database: Database = DEFAULT_DATABASE,
) -> None:
    """Put a backup in place of the database, and keep the old one as a file. Stop the server first."""
    if is_url(file):
        fail("A backup is a file. To make one of PostgreSQL, use `huetable copy URL FILE`.")
    try:
        kept = asyncio.run(_restore(Path(file), database))
    except InUse:
        fail("A huetable server is using the database. Stop it first, or restore on its host's page.")
    typer.echo(f"Restored. What the database held before is in {kept}" if kept else "Restored.")


async def _restore(backup: Path, database: str) -> Path | None:
    kept = await restoring.restore(backup, database, DATA_FOLDER)
    if kept and (records := await records_in(str(kept))):
        async with opened_store(database) as store:
            await keep_records(records, store)
    return kept
