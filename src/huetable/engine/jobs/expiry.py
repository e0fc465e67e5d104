"""Deleting what nobody has used for long. Only time in which a server ran counts."""

from math import inf

from huetable.engine.audience.links import LINK, link_seconds
from huetable.engine.running.uptime import ago
from huetable.engine.services import Services
from huetable.profiles.documents import DAY, delete_expired
from huetable.profiles.games import DAYS_FOR_OTHER_PLAYERS, GAME
from huetable.profiles.keys import KEY
from huetable.profiles.profile import PROFILE
from huetable.profiles.word_lists import DAYS_TO_TELL_OTHER_DEVICES, WORD_LIST
from huetable.store.documents import DELETING

SECONDS = 600


def table_seconds(services: Services) -> float:
    """Several runs fit in `keep_days`, so that no other server finds a table with devices here too old."""
    return min(SECONDS, services.config.keep_days * DAY / 4)


async def delete_old_tables(services: Services) -> None:
    store, last_run = services.store, services.clock.now() - table_seconds(services)
    # Not those in play: moves would wait while a page is written for each.
    attended = (loaded for loaded in services.tables.loaded.values() if loaded.subscribers)
    await store.touch([loaded.code for loaded in attended if loaded.log.last_entry_at < last_run])
    idle_since = ago(await services.uptime.record(), services.config.keep_days * DAY)
    if idle_since > -inf:
        await store.expire(services.clock.now() - idle_since)


async def delete_tables_beyond(services: Services, most: int) -> None:
    """Keeps the `most` that were used last."""
    for code in await services.store.recent_codes(most, skip=most):
        await services.tables.delete(code)


async def delete_old_documents(services: Services) -> None:
    """A document of a kind that is not listed here, such as a used ticket, expires by the calendar."""
    lifetimes = {
        PROFILE.name: services.profiles.keep_seconds,
        KEY.name: services.profiles.keep_seconds,
        GAME.name: DAYS_FOR_OTHER_PLAYERS * DAY,
        WORD_LIST.name: DAYS_TO_TELL_OTHER_DEVICES * DAY,
        LINK.name: link_seconds(services.config),
    }
    runs = await services.uptime.record()
    due = {kind: max(DELETING, ago(runs, seconds) + seconds) for kind, seconds in lifetimes.items()}
    await delete_expired(services.store.documents, services.clock.now(), due)
