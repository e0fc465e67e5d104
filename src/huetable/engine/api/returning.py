"""Getting a profile back at a new address, merging two, and shutting out a device that a host let in."""

from huetable.engine.api.calls import Call, Endpoints
from huetable.engine.api.profile import own_profile
from huetable.engine.api.tables import find_table, hosted_table
from huetable.engine.merging import returning
from huetable.engine.merging.profiles import merge
from huetable.engine.protocol import returning as protocol
from huetable.engine.running.loaded_table import LoadedTable
from huetable.engine.services import Services
from huetable.profiles import aliases, keys
from huetable.profiles.aliases import MERGED
from huetable.profiles.games import GAME
from huetable.profiles.profile import profile_id
from huetable.tables.model.room import Person
from huetable.tables.refusal import Refusal, require

_LET_IN_LISTED = 100


async def _known_person(services: Services, call: Call, loaded: LoadedTable) -> Person | None:
    """The sender's own person, if their name is known. No other name can be asked about."""
    documents, token, profile = services.store.documents, call.required_token(), own_profile(call)
    for person in loaded.table.room.people_of(await loaded.device_of(token)):
        own = person.profile and await aliases.current_id(documents, person.profile) == profile
        if own and not await aliases.approver_of(documents, token) and call.quota.take_name_check():
            return person if await returning.namesakes(services, loaded.code, person.name, profile) else None
    return None


async def _known(services: Services, call: Call) -> protocol.KnownName:
    return protocol.KnownName(bool(await _known_person(services, call, await find_table(services, call))))


async def _ask(services: Services, call: Call) -> object:
    if (person := await _known_person(services, call, loaded := await find_table(services, call))) is None:
        raise Refusal("not-now")
    await returning.ask(services, loaded, person, own_profile(call))
    return {}


async def _waiting(services: Services, call: Call) -> protocol.Returners:
    loaded = await hosted_table(services, call)
    async with services.short_work.turn():
        return protocol.Returners(await returning.waiting_at(services, loaded, own_profile(call)))


async def _answer(services: Services, call: Call) -> object:
    given = await call.json(protocol.AnswerReturner)
    await returning.answer(services, await hosted_table(services, call), given, own_profile(call))
    return {}


async def _merge(services: Services, call: Call) -> object:
    documents, own = services.store.documents, own_profile(call)
    token = await keys.token_of(documents, (await call.json(protocol.MergeProfile)).key)
    if (target := await aliases.profile_of(documents, token)) != own:
        await aliases.require_full_rights(documents, call.required_token())
        require(await services.profiles.find(own) and await services.profiles.find(target), "not-now")
        await merge(services, own, target, await aliases.approver_of(documents, token))
    return {}


async def _let_in(services: Services, call: Call) -> protocol.LetInList:
    documents, own = services.store.documents, profile_id(call.required_token())
    devices: list[protocol.LetIn] = []
    for document in await aliases.merges(documents, own_profile(call)):
        merged = MERGED.value(document)
        if (approver := merged.approver) and len(devices) < _LET_IN_LISTED:
            game = await GAME.find(documents, approver.game)
            host = (
                next((each.name for each in game.people if each.id == approver.person), None)
                if game
                else None
            )
            ended = await keys.have_ended(documents, merged.keys)
            devices.append(protocol.LetIn(document.key, document.rank, host, merged.profile == own, ended))
    return protocol.LetInList(devices)


async def _shut_out(services: Services, call: Call) -> protocol.LetInList:
    """A host can approve a phone of their own at any time, so no approved device ends an earlier one."""
    documents, token = services.store.documents, call.required_token()
    merges = {each.key: each for each in await aliases.merges(documents, own_profile(call))}
    if document := merges.get(call.params["id"]):
        merged, own = MERGED.value(document), merges.get(aliases.merged_key(profile_id(token)))
        require(merged.approver, "not-yours")
        if own and document.rank <= own.rank:
            await aliases.require_full_rights(documents, token)
        await keys.end_keys(services.profiles, own_profile(call), merged.keys)
        await services.connection_keys.close_ended()
    return await _let_in(services, call)


ENDPOINTS: Endpoints = {
    "GET tables/{code}/known": _known,
    "POST tables/{code}/known": _ask,
    "GET tables/{code}/returning": _waiting,
    "POST tables/{code}/returning": _answer,
    "POST profile/merge": _merge,
    "GET profile/let-in": _let_in,
    "POST profile/let-in/{id}/shut-out": _shut_out,
}
