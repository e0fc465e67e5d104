"""What the page "You" shows. It reads a fixed number of documents, however many games there are."""

from math import inf

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.colors import COLORS, Color
from huetable.profiles.code_stats import CODE_STATS, Choice, CodeStats, Reader, Score
from huetable.profiles.color_memory import COLOR_MEMORY, ColorMemory
from huetable.profiles.games import GAME, PLAYED, PlayedGame
from huetable.profiles.rating import RATING
from huetable.store.documents import Documents
from huetable.tables.model.registry import ADAPTERS
from huetable.text import comparison_key
from huetable.words.decks import Word, wordings

PAGE_LENGTH = 12

_READERS_SHOWN = 5
# A reader starts as if they had had 2 of 6 right, so that one lucky round does not lead the list.
_PRIOR_RIGHT, _PRIOR_WORDS = 2, 6


class GamePage(Struct, frozen=True):
    """GET api/profile/games"""

    games: list[PlayedGame]
    """The latest first."""
    before: int | None
    """What to ask for to get the next page, if there is one."""


class ColorShare(Struct, frozen=True):
    color: Color
    count: int
    latest: Word


class ReaderView(Struct, frozen=True):
    name: str
    avatar: int
    right: int
    words: int


class RatingView(Struct, frozen=True):
    game: str
    graph: tuple[int, ...]
    games: int
    provisional: bool
    games_until_shown: int
    anchors: dict[str, int]


class Overview(Struct, frozen=True, kw_only=True):
    """GET api/profile/overview"""

    played: int
    """Games at a table."""
    games: int
    """Those, and the daily games that need no table."""
    best_streak: int
    challenges: int
    """Those that the person made."""
    recent: GamePage
    best: tuple[Score, ...]
    palette: list[ColorShare]
    """The most chosen first."""
    unusual: tuple[Choice, ...]
    wordings: dict[str, dict[str, str]]
    readers: list[ReaderView]
    ratings: list[RatingView]
    remembered: int
    """How many of the person's colors the partner knows."""


async def game_page(documents: Documents, profile: str, before: float = inf) -> GamePage:
    found = await documents.highest(profile, PLAYED.name, PAGE_LENGTH + 1, before)
    shown = found[:PAGE_LENGTH]
    return GamePage(list(map(PLAYED.value, shown)), int(shown[-1].rank) if found != shown else None)


async def overview(
    documents: Documents, profile: str, *, dailies_without_table: int, best_streak: int, challenges: int
) -> Overview:
    stats = CODE_STATS.value(await CODE_STATS.read(documents, profile, CodeStats()))
    memory = COLOR_MEMORY.value(await COLOR_MEMORY.read(documents, profile, ColorMemory()))
    latest = await documents.highest(profile, PLAYED.name, 1)
    palette = [ColorShare(c, stats.colors[c], stats.latest_words[c]) for c in COLORS if c in stats.colors]
    words = (*stats.latest_words.values(), *(choice.word for choice in stats.unusual))
    played = int(latest[0].rank) if latest else 0
    return Overview(
        played=played,
        games=played + dailies_without_table,
        best_streak=best_streak,
        challenges=challenges,
        recent=await game_page(documents, profile),
        best=stats.best,
        palette=sorted(palette, key=lambda share: -share.count),
        unusual=stats.unusual,
        wordings={word.text: wordings(word.id) for word in words if word.id},
        readers=await _best_readers(documents, stats.readers),
        ratings=await _ratings(documents, profile),
        remembered=len(memory.colors),
    )


async def _best_readers(documents: Documents, readers: tuple[Reader, ...]) -> list[ReaderView]:
    """One friend can have several entries: from before a merge, and from a file, which has only names."""
    games = {id: await GAME.find(documents, id) for id in {reader.game for reader in readers}}
    people = [
        (person, (person.is_bot, comparison_key(person.name)), reader)
        for reader in readers
        if (game := games[reader.game]) and reader.person not in game.erased
        for person in game.people
        if person.id == reader.person
    ]
    # Of two friends with one name, the more regular one gets what is known only by that name.
    profiles = {name: person.profile for person, name, _ in reversed(people) if person.profile}
    friends: dict[object, ReaderView] = {}
    for person, name, reader in people:
        who = person.profile or profiles.get(name) or name
        known = friends.get(who, ReaderView(person.name, person.avatar, 0, 0))
        friends[who] = replace(known, right=known.right + reader.right, words=known.words + reader.words)
    best = sorted(friends.values(), key=lambda r: -(r.right + _PRIOR_RIGHT) / (r.words + _PRIOR_WORDS))
    return [reader for reader in best if reader.right][:_READERS_SHOWN]


async def _ratings(documents: Documents, profile: str) -> list[RatingView]:
    views = []
    for name, adapter in ADAPTERS.items():
        if adapter.anchors and (document := await documents.get(profile, RATING.name, name)):
            rating = RATING.value(document)
            views.append(
                RatingView(
                    name,
                    rating.graph,
                    rating.games,
                    rating.provisional,
                    rating.games_until_shown,
                    dict(adapter.anchors),
                )
            )
    return views
