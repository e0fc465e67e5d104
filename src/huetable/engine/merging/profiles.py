"""Merging one profile on this server into another.

One transaction makes the first an alias of the second, and from then on nothing is added to it. Then its
contents move. If a crash cuts that short, a periodic job finishes it.
"""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from huetable.engine.merging.adding import Contents, add, planned
from huetable.engine.merging.games import Entry
from huetable.engine.services import Services
from huetable.profiles import aliases
from huetable.profiles.aliases import ALIAS, ALIASES, MERGED, MERGES_KEPT, Approver, Merged, current_id
from huetable.profiles.documents import delete, retrying
from huetable.profiles.games import PLAYED
from huetable.profiles.keys import LATER_KEYS
from huetable.profiles.profile import PROFILE
from huetable.profiles.subscriptions import copy_subscriptions
from huetable.puzzles import challenge_links, challenges
from huetable.store import Document
from huetable.store.documents import DELETING
from huetable.tables.refusal import Refusal, require

_BATCH_SIZE = 20


async def merge(
    services: Services,
    source: str,
    target: str,
    approver: Approver | None,
    delete_too: Sequence[Document] = (),
) -> None:
    """Afterwards the keys of both open `target`. `delete_too` goes in the first transaction."""
    documents, now = services.store.documents, services.clock.now()

    async def attempt() -> None:
        both = [await documents.get(each, PROFILE.name) for each in (source, target)]
        found = [each for each in both if each and each.expires_at != DELETING]
        ids = [await current_id(documents, each) for each in (source, target)]
        require(len(found) == 2 and ids == [source, target] and source != target, "stale")
        await planned(documents, target, await documents.of_parent(source), services.heavy_work.step)
        earlier = await aliases.merges(documents, source)
        count = len(earlier) + len(await aliases.merges(documents, target))
        require(count < MERGES_KEPT, "too-many-merges", limit=MERGES_KEPT)
        later, own = [await LATER_KEYS.read(documents, each, ()) for each in (source, target)]
        keys, profile = (source, *LATER_KEYS.value(later)), PROFILE.value(found[0])
        tables = (*(table.code for table in profile.tables), *profile.earlier_tables)
        save = [*found, LATER_KEYS.changed(own, (*LATER_KEYS.value(own), *keys))]
        for merged, at in (
            (Merged(source, keys, tables, None), now),
            # A host lets these in now too, and that time decides whom they can shut out.
            *((MERGED.value(e), now if approver else e.rank) for e in earlier),
        ):
            key, alias = (
                aliases.merged_key(merged.profile),
                await ALIAS.read(documents, ALIASES, "", merged.profile),
            )
            save.append(
                MERGED.new(target, replace(merged, approver=approver or merged.approver), key=key, rank=at)
            )
            save.append(ALIAS.changed(alias, target)._replace(rank=alias.rank if alias.version else now))
        await documents.write(save, [*earlier, *([later] if later.version else []), *delete_too])

    await retrying(attempt)
    with suppress(Refusal):  # The job goes on with it.
        await _move_contents(services, source)


async def finish_merges(services: Services) -> None:
    for alias in await services.store.documents.highest(ALIASES, ALIAS.name, _BATCH_SIZE):
        if alias.rank:
            with suppress(Refusal):  # It stays listed.
                await _move_contents(services, alias.key)


async def _move_contents(services: Services, source: str) -> None:
    documents = services.store.documents

    async def attempt() -> None:
        if not ((alias := await documents.get(ALIASES, ALIAS.name, source)) and alias.rank):
            return
        target, held = ALIAS.value(alias), await documents.of_parent(source)
        games = [Entry(each) for each in held if each.kind == PLAYED.name]
        await add(documents, target, Contents(held, games), services.heavy_work.step)
        await copy_subscriptions(documents, source, target)
        moved = {PLAYED.name, challenges.MADE.name, challenges.GUESSED.name}
        for document in await documents.of_parent(source):
            if document.kind == PLAYED.name:  # A copy of a game that the target has, or one too old to keep.
                await delete(documents, document)
            elif document.kind in moved:
                await challenges.hand_over(documents, document, target)
            elif document.kind == challenge_links.LINK_TRY.name:
                await challenge_links.copy_try(documents, document, target)
        # In the versions that were added. `delete` would erase the person from their tables.
        await documents.write([alias._replace(rank=0)], [each for each in held if each.kind not in moved])

    await retrying(attempt)
