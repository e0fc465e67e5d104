"""Finished games: at their table, by their lasting id, or from a link. Whoever has the id may see it."""

import re

import msgspec

from huetable.engine.api.calls import Call, Endpoints, link_to
from huetable.engine.api.tables import find_table
from huetable.engine.password import require_password
from huetable.engine.protocol.decoding import decoded
from huetable.engine.protocol.messages import Invitation
from huetable.engine.protocol.profiles import GameResult, PackedGame, Recap, ReviewLink
from huetable.engine.services import Services
from huetable.profiles.games import GAME, PLAYED
from huetable.profiles.links import LINK_LENGTH
from huetable.profiles.shared_games import packed_game, unpacked_game
from huetable.tables.model.room import Room
from huetable.tables.model.table import CurrentGame, Table
from huetable.tables.refusal import Refusal, require
from huetable.tables.stored.archive import ArchivedGame, restored
from huetable.tables.views import current_game_view
from huetable.tables.views.replay import Replay, replay_of

_REVIEW_LINK_BYTES = 2 * LINK_LENGTH


async def _replay(services: Services, call: Call) -> Replay:
    return await services.short_work.run(replay_of, *await _game(services, call))


async def _recap(services: Services, call: Call) -> Recap:
    room, current = await _game(services, call)
    play = current_game_view(Table(room, current), services.config.table)
    assert play is not None
    stored = await GAME.find(services.store.documents, current.id)
    own = await PLAYED.find(services.store.documents, call.profile, current.id)
    return Recap(play, current.since, own, bool(stored and stored.imported))


async def _review(services: Services, call: Call) -> object:
    _, current = await _game(services, call)
    return await services.reviews.of(current.id, current.game, call.seat(len(current.seats)))


async def _review_link(services: Services, call: Call) -> object:
    """Anyone can make up a link, so the work takes the password, as a new table does."""
    wanted = decoded(msgspec.json.Decoder(ReviewLink), await call.whole_body(_REVIEW_LINK_BYTES))
    require_password(services.config, call.quota, wanted.password)
    _, current = await services.heavy_work.run(unpacked_game, wanted.packed)
    return await services.reviews.of(current.id, current.game, call.seat(len(current.seats)))


async def _result(services: Services, call: Call) -> GameResult:
    room, current = await _game(services, call)
    if not room.settings.profiles:
        return GameResult(None, None)
    return GameResult(current.id, await PLAYED.find(services.store.documents, call.profile, current.id))


async def _link(services: Services, call: Call) -> Invitation:
    _, current = await _game(services, call)
    return await link_to(f"#/game/{current.id}", services, call)


async def _packed(services: Services, call: Call) -> PackedGame:
    return PackedGame(
        await services.short_work.run(packed_game, await _archived(services, call.params["id"]))
    )


async def _game(services: Services, call: Call) -> tuple[Room, CurrentGame]:
    if "code" in call.params:
        return await _game_at_table(services, call)
    if game_id := call.params.get("id"):
        return await services.short_work.run(restored, game_id, await _archived(services, game_id))
    return await services.heavy_work.run(unpacked_game, (await call.body(LINK_LENGTH)).decode("latin-1"))


async def _archived(services: Services, game_id: str) -> ArchivedGame:
    require(re.fullmatch("[0-9a-f]{32}", game_id), "no-such-game")
    if (game := await GAME.find(services.store.documents, game_id)) is None:
        raise Refusal("no-such-game")
    return game


async def _game_at_table(services: Services, call: Call) -> tuple[Room, CurrentGame]:
    """No record leaves the server before its game is over, and a locked table's goes to no stranger."""
    loaded = await find_table(services, call)
    require(not loaded.table.room.settings.locked or await loaded.knows_profile(call.token), "locked")
    room, current = loaded.table.room, loaded.table.current
    if current is None or not current.finished:
        raise Refusal("not-now")
    await loaded.keeper.archive(loaded.table)  # Whoever is given the id can use it at once.
    return room, current


ENDPOINTS: Endpoints = {
    "GET tables/{code}/replay": _replay,
    "GET tables/{code}/result": _result,
    "GET tables/{code}/review/{seat}": _review,
    "GET games/{id}": _replay,
    "GET games/{id}/link": _link,
    "GET games/{id}/packed": _packed,
    "GET games/{id}/recap": _recap,
    "GET games/{id}/review/{seat}": _review,
    "POST game-links/recap": _recap,
    "POST game-links/replay": _replay,
    "POST game-links/review/{seat}": _review_link,
}
