"""Everything at a table that lasts longer than a game. Checkpoints store it, so new fields need defaults."""

from functools import cached_property
from random import Random
from typing import Annotated, Literal, TypeVar, cast

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from huetable.tables import limits
from huetable.tables.model.adapter import AnyAdapter
from huetable.tables.model.audience import Audience, Member
from huetable.tables.model.avatars import HUMAN_AVATARS, bot_avatar
from huetable.tables.model.feed import FeedItem
from huetable.tables.model.game_types import Choices, GameData, GameSettings
from huetable.tables.model.moderation import Moderation
from huetable.tables.model.registry import ADAPTERS
from huetable.tables.refusal import Refusal
from huetable.text import comparison_key

T = TypeVar("T")

Preset = Literal["none", "class", "stream"]
ChatMode = Literal["on", "reactions", "off"]


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    device: str | None = None
    """The hash of the token that acts for this person. None for a bot."""
    level: str | None = None
    watching: bool = False
    replacement: bool = field(default=False, name="filler")
    """A bot that took over from someone who left. It stays for the next game only if it is needed."""
    bot_controlled: bool = field(default=False, name="minded")
    """A bot stands in for them."""
    on_break: bool = False
    """They asked for the stand-in themselves, so only they can end it."""
    program: bool = False
    """A client that says that it is no human. Hosting never passes to it."""
    chosen_avatar: int | None = None
    profile: str | None = None
    """The id of the profile that their games go to. No view shows it."""

    @property
    def is_bot(self) -> bool:
        return self.device is None

    @property
    def played_by_bot(self) -> bool:
        return self.device is None or self.bot_controlled

    @property
    def avatar(self) -> int:
        if self.is_bot:
            return bot_avatar(self.name)
        return self.id % len(HUMAN_AVATARS) if self.chosen_avatar is None else self.chosen_avatar


class Presence(Struct, frozen=True, omit_defaults=True):
    servers: tuple[str, ...]
    """The servers that the device is connected to."""
    left_at: float = 0
    screen: bool = False


class Claim(Struct, frozen=True):
    """A device's request that a person be moved to it."""

    id: int
    person: int
    device: str
    profile: str | None = None


class Settings(Struct, frozen=True, kw_only=True):
    """The table options that every game has. A field here is all that `configure` needs to accept it."""

    game_name: str = field(name="game")
    starter: int | None = None
    """The person who starts. None picks one at random."""
    clock: Annotated[int, Meta(ge=0, le=limits.CLOCK_SECONDS)] = 0
    """Seconds for a move. 0 is no clock."""
    hints: bool = False
    """Among people. Someone who plays only bots can always ask, but for a daily game."""
    take_back: bool = True
    locked: bool = False
    no_hurry: bool = False
    """The game is played over days: nobody has to stay connected, and no clock runs."""
    profiles: bool = True
    """Whether people here get a profile, and their games are kept."""
    language: str = "en"
    preset: Preset = "none"
    """In a class every newcomer joins the audience. On a stream the screens hide the table's code."""
    generated_names: bool = False
    """The table names those who join the audience."""
    chat: ChatMode = "on"
    """A Coder can say why only while it is "on"."""
    word_filter: bool = False
    """Offensive names, lines and blank cards are refused."""
    fixed_host: bool = False
    """Hosting is never lent, and passes only to someone whom the host has named."""
    intro: bool = False
    """Until the table's first game starts, its shared screens teach the game. Nothing waits for them."""


class Room(Struct, frozen=True, kw_only=True, dict=True):
    """A move leaves the room as it is, so what every move asks of it is cached."""

    settings: Settings
    choices: dict[str, Choices] = {}
    game_settings: dict[str, GameSettings] = {}
    game_data: dict[str, GameData] = {}
    """These three go by the game's name, and hold only what differs from the game's default."""
    people: tuple[Person, ...] = ()
    """In seat order."""
    host: int | None = None
    lender: int | None = field(default=None, name="owner")
    """While hosting is lent to `host`: the person who gets it back by connecting."""
    co_host: int | None = None
    reserved_for: str | None = None
    """The device of a fixed host who has left. Only it can host again."""
    moderation: Moderation = Moderation()
    devices: dict[str, Presence] = {}
    audience: Audience = Audience()
    awake_since: float = 0
    claims: tuple[Claim, ...] = ()
    used_recovery_keys: tuple[str, ...] = ()
    feed: tuple[FeedItem, ...] = ()
    game_number: int = field(default=0, name="games")
    """Of the latest game, counting from 1."""
    revision: int = 0
    """Where the next game's revisions begin."""
    next_id: int = 1

    @property
    def adapter(self) -> AnyAdapter:
        return ADAPTERS[self.settings.game_name]

    @property
    def game_choices(self) -> Choices:
        return self.choices.get(self.settings.game_name, self.adapter.default_choices)

    def settings_of(self, game_name: str) -> GameSettings | None:
        return self.game_settings.get(game_name, ADAPTERS[game_name].default_settings)

    def data_of(self, game_name: str, kind: type[T]) -> T:
        return cast(T, self.game_data.get(game_name, ADAPTERS[game_name].default_data))

    def with_data(self, game_name: str, data: GameData) -> "Room":
        return replace(self, game_data=self.game_data | {game_name: data})

    def with_settings(self, game_name: str, settings: GameSettings) -> "Room":
        return replace(self, game_settings=self.game_settings | {game_name: settings})

    def with_person(self, changed: Person) -> "Room":
        return replace(self, people=tuple(changed if p.id == changed.id else p for p in self.people))

    @cached_property
    def by_id(self) -> dict[int | None, Person]:
        return {person.id: person for person in self.people}

    @cached_property
    def avatars(self) -> dict[int, int]:
        return {person.id: person.avatar for person in self.people}

    @cached_property
    def humans(self) -> frozenset[int]:
        return frozenset(person.id for person in self.people if not person.is_bot)

    @cached_property
    def present(self) -> frozenset[int]:
        """The people whose device is connected."""
        connected = {device for device, presence in self.devices.items() if presence.servers}
        return frozenset(person.id for person in self.people if person.device in connected)

    def find(self, person_id: int | None) -> Person | None:
        return self.by_id.get(person_id)

    def person(self, person_id: int) -> Person:
        if person := self.by_id.get(person_id):
            return person
        raise Refusal("no-such-person")

    def person_or_member(self, person_id: int) -> Person | Member:
        return self.audience.members.get(person_id) or self.person(person_id)

    def people_of(self, device: str) -> list[Person]:
        return [person for person in self.people if person.device == device]

    def named(self, name: str) -> Person | Member | None:
        key = comparison_key(name)
        person = next((person for person in self.people if comparison_key(person.name) == key), None)
        return person or self.audience.named(name)

    def is_host(self, device: str) -> bool:
        """Also true of the co-host's device."""
        return self.acts_for(device, self.host) or self.acts_for(device, self.co_host)

    def acts_for(self, device: str, person_id: int | None) -> bool:
        person = person_id and self.find(person_id)
        return bool(person and person.device == device)

    def is_present(self, person: Person) -> bool:
        presence = self.devices.get(person.device or "")
        return presence is not None and bool(presence.servers)

    def is_awake(self) -> bool:
        """While no person is connected no clock runs, and only a table with no hurry does anything."""
        return bool(self.present)

    def plays_unattended(self) -> bool:
        return self.settings.no_hurry and not all(person.is_bot for person in self.people)

    def bot_level(self, person: Person) -> str:
        """The level at which a bot plays for `person`. A level of another game does not carry over."""
        roster = self.adapter.roster
        return person.level if person.level and person.level in roster.offered else roster.default

    def lineup(self) -> list[Person]:
        """Who plays the next game, in seat order. If there are too few seats, humans come before bots."""
        counts = self.adapter.rules.player_counts
        willing = [person for person in self.people if not person.watching]
        ranked = sorted(willing, key=lambda person: (person.replacement, person.is_bot))
        seats = min(max(sum(not person.replacement for person in willing), counts[0]), counts[-1])
        chosen = {person.id for person in ranked[:seats]}
        return [person for person in willing if person.id in chosen]

    def first_seat(self, rng: Random, besides: int | None = None) -> int:
        """The starter's seat in the lineup, or else a random seat other than `besides`."""
        seats = [person.id for person in self.lineup()]
        if self.settings.starter in seats:
            return seats.index(self.settings.starter)
        return rng.choice([seat for seat in range(len(seats)) if seat != besides])
