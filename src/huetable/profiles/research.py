"""Finished games for research: those that every player agreed to share, and nothing that anyone typed."""

from collections.abc import AsyncIterator, Iterator
from typing import Any, NamedTuple

from huetable.games.color_code import ColorCode
from huetable.profiles.games import GAME
from huetable.profiles.profile import PROFILE
from huetable.store.documents import Documents
from huetable.tables.color_code.state import state_of
from huetable.tables.model.registry import is_built_in_level
from huetable.tables.model.room import Person, Room
from huetable.tables.model.table import CurrentGame
from huetable.tables.stored.archive import ArchivedGame, restored

_PAGE = 200


class ColorChoice(NamedTuple):
    word: str
    language: str
    color: str


class SharedGame(NamedTuple):
    record: dict[str, Any] | None
    """None if it holds a word that is not built in."""
    choices: list[ColorChoice]


async def shared_games(documents: Documents) -> AsyncIterator[SharedGame]:
    """In the order of their random ids, which tells nothing about who played when."""
    after = ""
    while page := await documents.of_kind(GAME.name, after, _PAGE):
        after = page[-1].parent
        for game in (game for game in map(GAME.value, page) if not game.imported):
            if all([await _agrees(documents, person) for person in game.people]) and not game.erased:
                yield _anonymous(game)


async def _agrees(documents: Documents, person: Person) -> bool:
    profile = await PROFILE.find(documents, person.profile)
    return profile.share_games if profile else person.is_bot


def _anonymous(game: ArchivedGame) -> SharedGame:
    room, current = restored("", game)
    record = game.record | {
        "players": [f"Player {seat + 1}" for seat in range(len(game.seats))],
        "levels": [_level(room, room.person(person)) for person in game.seats],
    }
    if current.game.name != ColorCode.name:
        return SharedGame(record, [])
    built_in = all(word.id for word in state_of(current).words)
    return SharedGame(record if built_in else None, list(_choices(current, game.language)))


def _level(room: Room, person: Person) -> str | None:
    if not person.is_bot:
        return None
    return room.bot_level(person) if is_built_in_level(person.level) else "other"


def _choices(current: CurrentGame, language: str) -> Iterator[ColorChoice]:
    state = state_of(current)
    built_in = {word.text for word in state.words if word.id}
    for scored, notes in zip(current.view.rounds, state.rounds, strict=True):
        for word, color in zip(scored.words, scored.code, strict=True):
            if notes.coder.kind == "person" and word in built_in:
                yield ColorChoice(word, language, color)
