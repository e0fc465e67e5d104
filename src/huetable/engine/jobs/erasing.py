"""Redactions that the server starts by itself: for deleted profiles, and once for an older release's logs."""

from contextlib import suppress

from huetable.engine.error_log import log_error
from huetable.engine.running.table_cache import TableCache
from huetable.engine.services import Services
from huetable.profiles.aliases import current_id
from huetable.profiles.documents import Kind, delete
from huetable.profiles.profile import ERASURE, ERASURES, PROFILE
from huetable.store import Conflict
from huetable.tables.events.moderation import Erased, Redacted
from huetable.tables.refusal import Refusal
from huetable.tables.stored.redaction import Redaction

_BATCH_SIZE = 20

_UPGRADES = "upgrades"
_LOGS_REDACTED = Kind("logs-redacted", bool)


async def erase_deleted_profiles(services: Services) -> None:
    """Takes their people's names and texts out of the tables at which they sat."""
    for document in await services.store.documents.highest(ERASURES, ERASURE.name, _BATCH_SIZE):
        with suppress(Refusal):  # It stays listed.
            for code in ERASURE.value(document):
                redaction = await _redaction_of(services, code)
                profiles = redaction.profiles if redaction else {}
                if people := [person for person, profile in profiles.items() if profile == document.key]:
                    await _redact(services.tables, code, people)
            await delete(services.store.documents, document)
            services.store.note_deletion()


async def redact_old_logs(services: Services) -> None:
    """Up to format 2, deleting took text only off the screens."""
    documents = services.store.documents
    if await documents.get(_UPGRADES, _LOGS_REDACTED.name):
        return
    for code in await services.store.codes():
        if redaction := await _redaction_of(services, code):
            people = [
                person
                for person, profile in redaction.profiles.items()
                if not await documents.get(await current_id(documents, profile), PROFILE.name)
            ]
            changes = await services.bots.run(redaction.rewritten_entries)
            if people or changes:
                await _redact(services.tables, code, people)
    with suppress(Conflict):  # Another server was first.
        await documents.write([_LOGS_REDACTED.new(_UPGRADES, True)])


async def _redaction_of(services: Services, code: str) -> Redaction | None:
    """None for a table that is gone or damaged."""
    rows = await services.store.read(code, after=-1)
    try:
        return await services.bots.run(lambda: Redaction([row.data for row in rows])) if rows else None
    except Exception as error:  # Damaged data can raise anything, and must affect no other table.
        log_error(f"Table {code} is damaged", error)
        return None


async def _redact(tables: TableCache, code: str, people: list[int]) -> None:
    if loaded := await tables.load(code):
        await loaded.log.commit(lambda *_: [*map(Erased, people), Redacted()])
