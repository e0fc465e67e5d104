"""A table: its room, and the game that is played there."""

from datetime import date
from typing import Any, Literal

from msgspec import Struct

from huetable.games.game import Game
from huetable.tables.model.adapter import AnyAdapter
from huetable.tables.model.game_types import Mode
from huetable.tables.model.registry import ADAPTERS
from huetable.tables.model.room import Person, Room

ActorKind = Literal["person", "bot", "stand-in", "clock", "automatic", "vote"]
"""Who chose a move. The last four are made for a person: by a bot, on timeout, with no choice, or by vote."""

UnratedReason = Literal["game", "mode", "bots", "hint", "take-back", "stand-in"]
"""The game has no rating, it is a lesson or the like, a bot's strength is unknown, or someone had help."""


class Actor(Struct, frozen=True, gc=False):
    """Who made a move, with the name and face that they had then."""

    person: int
    name: str
    avatar: int
    kind: ActorKind

    @property
    def is_own_choice(self) -> bool:
        """Whether the move tells anything about the person or bot in the seat."""
        return self.kind in ("person", "bot")


class TakeBackRequest(Struct, frozen=True):
    person: int
    asked_at: float
    agreed: tuple[int, ...] = ()


class CurrentGame(Struct, frozen=True, kw_only=True):
    """A game at a table, running or finished. It is rebuilt from events, and never stored."""

    id: str
    """Unguessable. The archive keeps the game under it, and no view shows it."""
    game: Game[Any, Any]
    view: Any
    """The onlooker's view of `game`, kept because nearly every question needs it."""
    state: object
    """What the game's own table features keep."""
    mode: Mode
    seats: tuple[int, ...]
    """The person in each seat."""
    seed: int
    """For bots and their pauses. It has nothing to do with the shuffle."""
    since: float
    """When the present wait began. Deadlines count from here."""
    revision: int
    """Grows with every change that could make a prepared move wrong."""
    turn: int = 0
    """Grows with every move and every take-back, so that it never repeats."""
    actors: tuple[Actor, ...] = ()
    """One for each of the game's moves."""
    round_start: int = 0
    """How many moves were made before the latest intermission."""
    intermission: bool = False
    paused_at: float | None = None
    take_back_request: TakeBackRequest | None = None
    refused_take_backs: tuple[int, ...] = ()
    """The people who asked in vain during this turn."""
    take_backs: int = 0
    taken_back: bool = False
    """This turn began with a take-back."""
    players: dict[int, Person] = {}
    """All who have had a seat in it, as they were when they took it."""
    unrated: UnratedReason | None = None
    """The first reason that there was."""
    day: date | None = None
    """Of a daily game."""

    @property
    def adapter(self) -> AnyAdapter:
        return ADAPTERS[self.game.name]

    @property
    def finished(self) -> bool:
        return self.game.to_move is None

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def accepts_moves(self) -> bool:
        return self.game.to_move is not None and not self.intermission and self.paused_at is None

    @property
    def muted(self) -> int | None:
        """The person who may not talk."""
        seat = None if self.intermission else self.adapter.muted_seat(self.view)
        return None if seat is None else self.seats[seat]

    def seat_of(self, person: Person) -> int | None:
        return self.seats.index(person.id) if person.id in self.seats else None


def starts_intermission(before: Game[Any, Any], after: Game[Any, Any]) -> bool:
    """Whether the move between these two ended a round, with another still to come."""
    adapter = ADAPTERS[after.name]
    return after.to_move is not None and adapter.round_number(after) > adapter.round_number(before)


class Table(Struct, frozen=True):
    room: Room
    current: CurrentGame | None = None
    """None in the lobby."""

    @property
    def running(self) -> CurrentGame | None:
        """The current game, unless it is over."""
        return None if self.current is None or self.current.game.to_move is None else self.current

    @property
    def person_to_move(self) -> Person | None:
        """In an intermission, the person who moves after it."""
        if self.current is None or self.current.game.to_move is None:
            return None
        return self.room.by_id[self.current.seats[self.current.game.to_move]]

    def waits_for(self, device: str) -> bool:
        """Whether the game goes on only when a person of this device moves."""
        person = self.person_to_move
        if self.current is None or self.current.paused or person is None:
            return False
        return person.device == device and not person.bot_controlled

    def plays_only_bots(self, person: Person) -> bool:
        seats = self.current.seats if self.current else ()
        return all(self.room.person(other).is_bot for other in seats if other != person.id)

    def is_playing(self, person: Person) -> bool:
        return self.running is not None and person.id in self.running.seats

    def has_player(self, device: str) -> bool:
        return any(map(self.is_playing, self.room.people_of(device)))
