"""A device's own profile. Every route here needs its bearer token."""

import re
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from huetable.engine.api.calls import Call, Endpoints, Response, json_response, link_to, well_formed_key
from huetable.engine.api.downloads import json_download
from huetable.engine.api.tables import COMMAND_BYTES
from huetable.engine.disk_space import require_disk_space
from huetable.engine.merging.downloads import DOWNLOAD_BYTES
from huetable.engine.merging.importing import import_download
from huetable.engine.protocol import profiles as protocol
from huetable.engine.protocol.decoding import decoded
from huetable.engine.protocol.messages import Invitation
from huetable.engine.services import Services
from huetable.games.color_code import ColorCode
from huetable.profiles import aliases, color_memory, keys
from huetable.profiles.familiarity import KnownCast, known_cast
from huetable.profiles.overview import GamePage, Overview, game_page, overview
from huetable.profiles.profile import Profile, profile_id
from huetable.profiles.word_lists import SavedList, checked_list, save_list, saved_lists
from huetable.puzzles import challenges, daily
from huetable.tables import limits
from huetable.tables.model.registry import ADAPTERS
from huetable.tables.model.typed_text import within_limit
from huetable.tables.refusal import Refusal, require


def own_profile(call: Call) -> str:
    """The id of the sender's profile, which may not exist."""
    if call.profile is None:
        raise Refusal("not-yours")
    return call.profile


async def ensured_profile(services: Services, call: Call) -> str:
    """The id of the sender's profile, which is made if there is none. Check the request first."""
    await services.profiles.ensure(profile := own_profile(call), call.quota)
    return profile


async def delete_profile(services: Services, profile: str) -> None:
    await keys.delete_with_keys(services.profiles, profile)
    await services.connection_keys.close_ended()


def _own_key(call: Call) -> str:
    if (key := call.key) is None:
        raise Refusal("not-yours")
    return key


async def _keep_key(services: Services, call: Call) -> Response:
    key = _own_key(call)
    if (await call.json(protocol.KeepKey)).restore and (kept := well_formed_key(call.request.kept_key)):
        with suppress(Refusal):
            await keys.token_of(services.store.documents, kept)  # One that has ended is not brought back.
            key = kept
    return _to_keep(key)


async def _replace_key(services: Services, call: Call) -> Response:
    key, wanted = _own_key(call), await call.json(protocol.ReplaceKey)
    await aliases.require_full_rights(services.store.documents, call.required_token())
    await keys.replace_keys(services.profiles, key, wanted.key, call.quota)
    await services.connection_keys.close_ended()
    return _to_keep(wanted.key)


def _to_keep(key: str) -> Response:
    return replace(json_response(protocol.ProfileKey(key)), keep_key=key)


async def _read(services: Services, call: Call) -> protocol.ProfileView:
    return await _view(services, call, await services.profiles.find(own_profile(call)))


async def _change(services: Services, call: Call) -> protocol.ProfileView:
    profile, wanted = own_profile(call), await call.json(protocol.ChangeProfile)
    name = wanted.name and within_limit(wanted.name, limits.NAME_LENGTH, "name-too-long")

    def changed(old: Profile) -> Profile:
        return replace(
            old,
            name=old.name if name is None else name,
            avatar=old.avatar if wanted.avatar is msgspec.UNSET else wanted.avatar,
            share_games=old.share_games if wanted.share_games is None else wanted.share_games,
        )

    return await _view(services, call, await services.profiles.ensure(profile, call.quota, changed))


async def _link(services: Services, call: Call) -> Invitation:
    """The key comes after the #, which a browser sends to no server."""
    return await link_to(f"#/you/key/{_own_key(call)}", services, call)


async def _overview(services: Services, call: Call) -> Overview:
    documents, profile = services.store.documents, own_profile(call)
    dailies = {game: await daily.results_of(documents, profile, game) for game in ADAPTERS}
    return await overview(
        documents,
        profile,
        dailies_without_table=len(dailies[ColorCode.name]),
        best_streak=max(map(daily.best_streak, dailies.values())),
        challenges=len(await challenges.made_by(documents, profile)),
    )


async def _cast(services: Services, call: Call) -> KnownCast:
    return await known_cast(services.store.documents, own_profile(call))


async def _games(services: Services, call: Call) -> GamePage:
    before = call.query.get("before", "")
    require(re.fullmatch("[0-9]{0,9}", before), "malformed", problem="before is no number")
    return await game_page(services.store.documents, own_profile(call), float(before or "inf"))


async def _forget(services: Services, call: Call) -> Overview:
    await color_memory.forget(services.store.documents, own_profile(call))
    services.store.note_deletion()
    return await _overview(services, call)


async def _lists(services: Services, call: Call) -> Response:
    profile = own_profile(call)
    async with services.short_work.turn():  # One profile's lists can be megabytes.
        lists = protocol.SavedLists(await saved_lists(services.store.documents, profile))
        return await services.short_work.step(json_response, lists)


async def _save_list(services: Services, call: Call) -> object:
    call.required_token()
    body = await call.whole_body(COMMAND_BYTES)
    saved = await services.short_work.run(
        lambda: checked_list(decoded(msgspec.json.Decoder(SavedList), body))
    )
    if saved.words:
        await require_disk_space(services.store, services.config.limits)
    await save_list(services.store.documents, await ensured_profile(services, call), call.quota, saved)
    if not saved.words:
        services.store.note_deletion()
    return {}


async def _download(services: Services, call: Call) -> object:
    return await json_download(services.heavy_work, services.profiles.export(own_profile(call)))


async def _import(services: Services, call: Call) -> protocol.Imported:
    profile = own_profile(call)
    if services.config.password:
        require((known := await services.profiles.find(profile)) and known.tables, "play-first")
    await require_disk_space(services.store, services.config.limits)
    data = await call.whole_body(DOWNLOAD_BYTES, charged=True)
    return protocol.Imported(await import_download(services, profile, data, call.quota))


async def _delete(services: Services, call: Call) -> protocol.ProfileView:
    await aliases.require_full_rights(services.store.documents, call.required_token())
    await delete_profile(services, own_profile(call))
    return await _view(services, call, None)


async def _view(services: Services, call: Call, profile: Profile | None) -> protocol.ProfileView:
    shown, config = profile or Profile(), services.config
    latest = await aliases.merges(services.store.documents, own_profile(call), 1)
    own = profile_id(call.required_token())
    merged = [aliases.MERGED.value(each) for each in latest]
    return protocol.ProfileView(
        merged_at=latest[0].rank if latest else 0,
        other_let_in=any(each.approver and each.profile != own for each in merged),
        exists=profile is not None,
        name=shown.name,
        avatar=shown.avatar,
        tables=shown.tables,
        share_games=shown.share_games,
        profile_days=config.limits.profile_days,
        table_days=config.keep_days,
        backup_days=config.backup_days,
    )


ENDPOINTS: Endpoints = {
    "GET profile": _read,
    "POST profile": _change,
    "POST profile/key": _keep_key,
    "POST profile/replace-key": _replace_key,
    "GET profile/link": _link,
    "GET profile/overview": _overview,
    "GET profile/cast": _cast,
    "GET profile/games": _games,
    "POST profile/forget": _forget,
    "GET profile/lists": _lists,
    "POST profile/lists": _save_list,
    "GET profile/download": _download,
    "POST profile/import": _import,
    "POST profile/delete": _delete,
}
