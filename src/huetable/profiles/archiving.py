"""Storing the outcome of a game at a table.

A game, its players' entries and their totals are written in one transaction, under the id that the game got
when it started. So each function here can be called again, by any server, and counts nothing twice.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from huetable.games.color_code import ColorCode
from huetable.offload import Offload
from huetable.profiles import code_stats, color_memory, familiarity
from huetable.profiles.aliases import current_id
from huetable.profiles.code_stats import CODE_STATS, CodeStats
from huetable.profiles.documents import delete, retrying
from huetable.profiles.games import GAME, GAMES_KEPT, PLAYED, PlayedGame
from huetable.profiles.profile import PROFILE, Profiles
from huetable.profiles.rating import RATING, Rating, anchor, rated
from huetable.store import Document
from huetable.store.documents import Documents
from huetable.tables.model.room import Person, Room
from huetable.tables.model.table import CurrentGame
from huetable.tables.stored import archive
from huetable.tables.views import seat_views


class _Player(NamedTuple):
    """A person whose profile exists."""

    person: Person
    profile: Document
    """Written back unchanged with the rest, so that nothing is added to a profile that is being deleted."""

    @property
    def id(self) -> str:
        return self.profile.parent


FurtherChanges = Callable[[Documents, str, CurrentGame], Awaitable[list[Document]]]
"""What else a finished game changes in a profile, such as the result of a daily game."""


async def archive_game(
    profiles: Profiles, at_table: Room, finished: CurrentGame, further: FurtherChanges, offload: Offload
) -> None:
    """For a finished game. If it is stored already, only what was added after its last move is stored."""
    documents = profiles.documents

    async def attempt() -> list[Document]:
        room, current = await _after_merges(documents, at_table, finished)
        if document := await documents.get(current.id, GAME.name):
            changed = GAME.changed(document, archive.with_state_of(GAME.value(document), current))
            if changed != document:
                await documents.write([changed])
            return []
        game = archive.archived(room, current)
        players = await _players(documents, game.people)
        existing = {player.id for player in players}
        game = archive.without(game, *(p.id for p in game.people if p.profile and p.profile not in existing))
        if game.erased and all(person.is_bot or person.id in game.erased for person in game.people):
            return []
        expires_at = None if players else documents.clock.now() + profiles.keep_seconds
        save = [GAME.new(current.id, game, expires_at=expires_at)]
        places = current.adapter.places(current.game)
        ratings = await _ratings_after(documents, room, current, places) if not current.unrated else None
        for player in players:
            save += await _credited(
                documents, player, room, current, places, ratings, further=further, offload=offload
            )
        await documents.write(save)
        return save

    for saved in await retrying(attempt):
        if saved.kind == PLAYED.name and saved.rank > GAMES_KEPT:
            await _drop_oldest(documents, saved)


async def record_quit(documents: Documents, at_table: Room, running: CurrentGame, quitter: Person) -> None:
    """For a rated game that is still running: the person loses to everyone else in it."""
    places = [2 if seated == quitter.id else 1 for seated in running.seats]

    async def attempt() -> None:
        room, current = await _after_merges(documents, at_table, running)
        person = await _after_merge(documents, quitter)
        for player in await _players(documents, [person]):
            if not await documents.get(player.id, PLAYED.name, current.id):
                ratings = await _ratings_after(documents, room, current, places)
                played = _played(person, room, current, None)
                played = replace(
                    played, at=documents.clock.now(), place=len(places), quit=True, finished=False
                )
                await documents.write(await _entry(documents, player, played, ratings))

    await retrying(attempt)


async def remember_unfinished(documents: Documents, room: Room, current: CurrentGame) -> None:
    """A game that is ended early is not kept, but the partner has seen its codes."""

    async def attempt() -> None:
        people = [await _after_merge(documents, each) for each in map(room.find, current.seats) if each]
        for player in await _players(documents, people):
            memory = await color_memory.learned(documents, player.id, player.person.id, current)
            await documents.write([player.profile, memory])

    if current.game.name == ColorCode.name and current.view.rounds:
        await retrying(attempt)


async def _after_merge(documents: Documents, person: Person) -> Person:
    """A table goes on naming a profile that has been merged into another."""
    return replace(person, profile=await current_id(documents, person.profile)) if person.profile else person


async def _after_merges(documents: Documents, room: Room, current: CurrentGame) -> tuple[Room, CurrentGame]:
    merged = {each: await _after_merge(documents, each) for each in {*room.people, *current.players.values()}}
    players = {id: merged[person] for id, person in current.players.items()}
    people = tuple(merged[person] for person in room.people)
    return replace(room, people=people), replace(current, players=players)


async def _players(documents: Documents, people: Iterable[Person]) -> list[_Player]:
    # Someone who left and came back is two people. The later one counts.
    by_profile = {person.profile: person for person in people if person.profile}
    found = [(person, await documents.get(profile, PROFILE.name)) for profile, person in by_profile.items()]
    return [_Player(person, document) for person, document in found if document and document.expires_at]


_NewRatings = dict[str, tuple[Document, Rating]]
"""By profile: the stored rating, and the new one."""


async def _ratings_after(
    documents: Documents, room: Room, current: CurrentGame, places: list[int] | None
) -> _NewRatings:
    assert places is not None
    people = [room.find(person) or current.players[person] for person in current.seats]
    stored = [await RATING.read(documents, p.profile or "", Rating(), current.game.name) for p in people]
    before = [
        anchor(current.adapter.anchors[room.bot_level(current.players[person.id])])
        if person.is_bot
        else RATING.value(document)
        for person, document in zip(people, stored, strict=True)
    ]
    return {
        document.parent: (document, new) for document, new in zip(stored, rated(before, places), strict=True)
    }


async def _credited(
    documents: Documents,
    player: _Player,
    room: Room,
    current: CurrentGame,
    places: list[int] | None,
    ratings: _NewRatings | None,
    *,
    further: FurtherChanges,
    offload: Offload,
) -> list[Document]:
    if earlier := await documents.get(player.id, PLAYED.name, current.id):
        # They quit, and that loss stands.
        return [player.profile, PLAYED.changed(earlier, replace(PLAYED.value(earlier), finished=True))]
    save = await _entry(documents, player, _played(player.person, room, current, places), ratings)
    save += await further(documents, player.id, current)
    if current.game.name == ColorCode.name:
        choices = await offload(lambda: code_stats.choices_by(player.person.id, room, current))
        document = await CODE_STATS.read(documents, player.id, CodeStats())
        stats = code_stats.with_game(CODE_STATS.value(document), player.person, choices, room, current)
        save.append(CODE_STATS.changed(document, stats))
        save.append(await color_memory.learned(documents, player.id, player.person.id, current))
        save += await familiarity.after(
            documents, player.id, familiarity.encounters(player.person.id, current)
        )
    return save


async def _entry(
    documents: Documents, player: _Player, played: PlayedGame, ratings: _NewRatings | None
) -> list[Document]:
    save = [player.profile]
    if ratings and player.id in ratings:
        document, new = ratings[player.id]
        before, after = new.graph[-2:]
        played = replace(
            played, rating=after, rating_change=after - before, games_until_shown=new.games_until_shown
        )
        save.append(RATING.changed(document, new))
    latest = await documents.highest(player.id, PLAYED.name, 1)
    return [*save, PLAYED.new(player.id, played, key=played.id, rank=latest[0].rank + 1 if latest else 1)]


def _played(person: Person, room: Room, current: CurrentGame, places: list[int] | None) -> PlayedGame:
    seat, outline = current.seat_of(person), current.adapter.outline(current.game)
    return PlayedGame(
        id=current.id,
        game=current.game.name,
        at=current.since,
        seat=seat,
        avatars=tuple(each.avatar for each in seat_views(room, current)),
        colors=outline.colors,
        points=outline.points,
        level=outline.level,
        place=places[seat] if places and seat is not None else None,
        unrated=current.unrated,
    )


async def _drop_oldest(documents: Documents, latest: Document) -> None:
    for old in await documents.highest(latest.parent, PLAYED.name, 10, below=latest.rank - GAMES_KEPT + 1):
        await delete(documents, old)
