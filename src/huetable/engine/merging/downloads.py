"""Reading what "Download everything" gave. Anyone may have written the file, so all of it is checked."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from huetable.bots.color_code import TASTES
from huetable.engine.merging.games import Entry, copy_id, with_games
from huetable.games.color_code import BASIC_COLORS, ColorCode
from huetable.profiles.code_stats import CodeStats
from huetable.profiles.color_memory import COLOR_MEMORY, ColorMemory
from huetable.profiles.familiarity import FAMILIARITY, WORDS_KEPT, Familiarity
from huetable.profiles.games import GAME, GAMES_KEPT, PLAYED, PlayedGame
from huetable.profiles.profile import PROFILE, Profile
from huetable.profiles.rating import GRAPH_POINTS, RATING, Rating
from huetable.profiles.shared_games import checked_game, tidied
from huetable.profiles.word_lists import LISTS_KEPT, WORD_LIST, SavedList, checked_list
from huetable.puzzles import daily, daily_code, daily_nobility
from huetable.puzzles.challenges import CHALLENGES_EACH, MADE, Challenge, checked_name
from huetable.puzzles.guessing import ROUND_WORDS, WORDS, check_rounds
from huetable.store import Document
from huetable.tables.limits import NAME_LENGTH
from huetable.tables.model.avatars import HUMAN_AVATARS, HumanAvatar
from huetable.tables.model.registry import ADAPTERS
from huetable.tables.model.room import Person
from huetable.tables.model.table import Actor
from huetable.tables.refusal import Refusal, require
from huetable.tables.stored.archive import ArchivedGame, named_in
from huetable.words.decks import ENGLISH, languages

DOWNLOAD_BYTES = 80_000_000
"""Room for as many games as a profile keeps."""

_GAME_BYTES = 1_000_000
_SUMMARY_BYTES = 4000
_VALUE_BYTES = 2_000_000
_HIGHEST_RATING = 5000


class _Item(Struct):
    key: str
    value: Raw


class _File(Struct):
    format: int
    documents: Raw


class _Summary(Struct):
    summary: PlayedGame


class _Played(_Summary):
    record: dict[str, Any] | None = None
    notes: Any = None
    table: dict[str, Any] | None = None
    """The rest of the game. The downloads of format 2's release lack it."""
    person: int | None = None


class _Face(Struct):
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] = ""
    avatar: HumanAvatar | None = None


class Download(NamedTuple):
    documents: list[Document]
    challenges: list[Challenge]
    games: list[Raw]
    """Each is still to be read, which is most of the work."""


@contextmanager
def _checking(part: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # The rules and the views raise what they like at data that no table made.
        raise Refusal("download-damaged", part=part) from None


def read_download(data: bytes, profile: str, now: float) -> Download:
    """Totals are left out, since the games give them. So are seats, keys and guesses at challenges."""
    try:
        file = msgspec.json.decode(data.decode(json.detect_encoding(data)), type=_File)
        require(file.format <= 1, "download-newer")
        kinds = msgspec.json.decode(file.documents, type=dict[str, list[_Item]])
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise Refusal("not-a-download") from None
    days = (date.fromtimestamp(now) - daily.FIRST_DAY).days + 3
    most = {PLAYED.name: 2 * GAMES_KEPT, WORD_LIST.name: LISTS_KEPT, MADE.name: CHALLENGES_EACH}
    most |= {daily_code.TRY.name: days, daily_nobility.TRY.name: days}
    most |= dict.fromkeys(
        (PROFILE.name, RATING.name, COLOR_MEMORY.name, FAMILIARITY.name, daily.RESULTS.name), 9
    )
    with _checking(PLAYED.name):
        games = (
            msgspec.json.decode(item.value, type=_Summary).summary for item in kinds.get(PLAYED.name, ())
        )
        origins = {game.id: game.origin for game in games}
    download = Download([], [], [])
    for kind in most.keys() & kinds.keys():
        with _checking(kind):
            _need(len(kinds[kind]) <= most[kind])
            for item in kinds[kind]:
                if kind == PLAYED.name:
                    download.games.append(item.value)
                elif kind == WORD_LIST.name:
                    saved = checked_list(msgspec.json.decode(item.value, type=SavedList))
                    download.documents.append(WORD_LIST.new(profile, saved))
                elif kind == MADE.name:
                    download.challenges.extend(_challenge(_value(item.value), profile))
                else:
                    download.documents.extend(_document(kind, item, profile, now, origins))
    return download


def _need(holds: object) -> None:
    if not holds:
        raise ValueError


def _value(raw: Raw, most_bytes: int = _VALUE_BYTES) -> Any:
    _need(len(raw) <= most_bytes)
    return tidied(msgspec.json.decode(raw))


def _document(
    kind: str, item: _Item, profile: str, now: float, origins: dict[str, str | None]
) -> Iterator[Document]:
    """`origins` are those of the file's games, by their ids."""
    key, value = item.key, _value(item.value)
    match kind:
        case PROFILE.name:
            face = msgspec.convert(value, _Face)
            yield PROFILE.new(profile, Profile(name=face.name, avatar=face.avatar))
        case RATING.name:
            rating, start = msgspec.convert(value, Rating), Rating()
            _need(ADAPTERS[key].anchors and abs(rating.mean) <= _HIGHEST_RATING)
            _need(1 <= rating.deviation <= _HIGHEST_RATING and 0 < len(rating.graph) <= GRAPH_POINTS)
            yield RATING.new(profile, replace(rating, earned=(start.mean, start.deviation)), key=key)
        case COLOR_MEMORY.name:
            yield COLOR_MEMORY.new(profile, ColorMemory(msgspec.convert(value, ColorMemory).colors))
        case FAMILIARITY.name:
            known = {
                level: Familiarity(
                    each.matched[-WORDS_KEPT:], tuple(t for t in each.themes if t in TASTES[level])
                )
                for level, each in msgspec.convert(value, dict[str, Familiarity]).items()
                if level in TASTES
            }
            yield FAMILIARITY.new(profile, known)
        case daily.RESULTS.name:
            results = msgspec.convert(value, dict[date, daily.DailyResult])
            _need(key in ADAPTERS and all(daily.read_day(str(day), now) for day in results))
            yield daily.RESULTS.new(profile, results, key=key)
        case daily_code.TRY.name:
            guessed = msgspec.convert(value, daily_code.DailyTry)
            _need(len(guessed.guesses) in range(0, WORDS + 1, ROUND_WORDS))
            _need(set(guessed.guesses) <= set(BASIC_COLORS))
            yield daily_code.TRY.new(profile, guessed, key=str(daily.read_day(key, now)))
        case daily_nobility.TRY.name:
            attempt = msgspec.convert(value, daily_nobility.NobilityTry)
            if result := attempt.result:  # Its table has stayed behind.
                game = copy_id(profile, origins.get(result.game) or result.game)
                attempt = replace(attempt, table="", result=replace(result, game=game))
                yield daily_nobility.TRY.new(profile, attempt, key=str(daily.read_day(key, now)))


def _challenge(value: Any, profile: str) -> Iterator[Challenge]:
    if value is not None:
        made = msgspec.convert(value | {"maker": profile}, Challenge)
        _need(len(made.code) == WORDS and made.avatar in HUMAN_AVATARS)
        check_rounds([word.color for word in made.code])
        code = tuple(replace(word, reason=None) for word in made.code)
        language = made.language if made.language in languages() else ENGLISH
        yield replace(made, name=checked_name(made.name), language=language, code=code)


def read_games(given: list[Raw], profile: str, now: float) -> list[Entry]:
    with _checking(PLAYED.name):
        return [_entry(msgspec.convert(_value(raw, _GAME_BYTES), _Played), profile, now) for raw in given]


def _entry(given: _Played, profile: str, now: float) -> Entry:
    origin = given.summary.origin or given.summary.id
    id, at = copy_id(profile, origin), min(given.summary.at, now)
    played = replace(given.summary, id=id, origin=origin, at=at, finished=given.record is not None)
    entry = PLAYED.new(profile, played, key=id)
    _need(origin and played.game in ADAPTERS and at >= 0 and len(entry.data) <= _SUMMARY_BYTES)
    if given.record is None:
        return Entry(entry)
    _need(given.record["game"] == played.game)
    table = given.table or _table_from_record(given.record, given.notes, played)
    game = msgspec.convert(table | {"record": given.record, "state": given.notes}, ArchivedGame)
    own = given.person if given.table else None if played.seat is None else game.seats[played.seat]
    people = (
        replace(each, device=None if each.is_bot else "", profile=profile if each.id == own else None)
        for each in game.people
    )
    language = game.language if game.language in languages() else ENGLISH
    game = replace(game, people=tuple(people), language=language, imported=True)
    checked_game(id, game)
    copy = GAME.new(id, game)
    if played.game == ColorCode.name:
        with_games(CodeStats(), profile, [copy])
    return Entry(entry, copy)


def _table_from_record(record: dict[str, Any], notes: Any, played: PlayedGame) -> dict[str, Any]:
    """Who played, as far as the names and faces tell. Each seat is taken to have made its own moves."""
    named = {each["person"]: (each["name"], each["avatar"]) for each in named_in(notes)}
    ids = {name: id for id, (name, _) in named.items()}
    first_free = max(named, default=0) + 1
    seats = [ids.get(name, first_free + seat) for seat, name in enumerate(record["players"])]
    named |= zip(seats, zip(record["players"], played.avatars, strict=True), strict=True)
    people = {
        id: Person(id, name, "", chosen_avatar=avatar) if avatar in HUMAN_AVATARS else Person(id, name)
        for id, (name, avatar) in sorted(named.items())
    }
    actors = [Actor(id, *named[id], "bot" if people[id].is_bot else "person") for id in seats]
    table: dict[str, Any] = msgspec.to_builtins(
        {
            "mode": "game",
            "finished_at": played.at,
            "people": list(people.values()),
            "seats": seats,
            "actors": actors,
            "move_actors": [move["seat"] for move in record["moves"]],
            "take_backs": 0,
            "unrated": played.unrated,
        }
    )
    return table
