"""Profiles that were merged into another. Their ids live on in tables' logs, and their keys on devices."""

from contextlib import suppress
from hashlib import sha256

from msgspec import Struct

from huetable.profiles.documents import Kind, delete
from huetable.profiles.profile import ERASURE, ERASURES, KEY_KIND, KEYS, PROFILE, Profile, profile_id
from huetable.store import Conflict, Document, Documents
from huetable.tables.refusal import require

MERGES_KEPT = 1000

ALIASES = "aliases"
ALIAS = Kind("alias", str)
"""From a merged profile's id to the one that has it. Its rank is 0 once all its contents have moved."""


class Approver(Struct, frozen=True):
    """A table's host, as a person in a game that they played with the profile. Their name is only there."""

    game: str
    person: int


class Merged(Struct, frozen=True):
    profile: str
    keys: tuple[str, ...]
    tables: tuple[str, ...]
    approver: Approver | None
    """None if the server's owner approved, or the profile's own key did."""


async def _delete_alias(documents: Documents, document: Document) -> None:
    merged = MERGED.value(document)
    with suppress(Conflict):  # It is listed already.
        now = documents.clock.now()
        await documents.write([ERASURE.new(ERASURES, merged.tables, key=merged.profile, rank=now)])
    await delete(documents, PROFILE.new(merged.profile, Profile()))  # If the merge was not finished.
    await delete(documents, ALIAS.new(ALIASES, "", key=merged.profile))
    if (key := await documents.get(KEYS, KEY_KIND, merged.profile)) and key.expires_at is None:
        await documents.write(delete=[key])


async def _export(documents: Documents, document: Document) -> object:
    return {"at": document.rank, "by_host": MERGED.value(document).approver is not None}


MERGED = Kind("merged", Merged, root=PROFILE, most=MERGES_KEPT, on_delete=_delete_alias, export=_export)
"""Under the profile that has it. It goes by `merged_key`, and its rank is the time of the merge."""


def merged_key(profile: str) -> str:
    """Unlike a profile's id, it may be shown."""
    return sha256(f"merged {profile}".encode()).hexdigest()[:16]


async def current_id(documents: Documents, profile: str) -> str:
    return await ALIAS.find(documents, ALIASES, profile) or profile


async def profile_of(documents: Documents, token: str) -> str:
    """The id of the profile that a token opens, which may not exist."""
    return await current_id(documents, profile_id(token))


async def merges(documents: Documents, profile: str, most: int = MERGES_KEPT) -> list[Document]:
    """The latest first."""
    return await documents.highest(profile, MERGED.name, most)


async def approver_of(documents: Documents, token: str) -> Approver | None:
    """The host who let this token in, if that is how it came to its profile."""
    merged = await MERGED.find(documents, await profile_of(documents, token), merged_key(profile_id(token)))
    return merged.approver if merged else None


async def require_full_rights(documents: Documents, token: str) -> None:
    """A host may have approved a device of their own, so such a device can take the profile from nobody."""
    require(not await approver_of(documents, token), "let-in-by-host")
