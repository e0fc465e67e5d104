"""What a device can ask of a table."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from huetable.games.registry import AnyChoices, AnySuggestion
from huetable.tables.feed import Emoji
from huetable.tables.room import Clock


class BaseCommand(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    """Chosen by the device. However often an id is sent, its command acts once."""


class InTurn(BaseCommand, frozen=True):
    """A command meant for one moment, and stale after it."""

    game: int
    turn: int


class Join(BaseCommand, frozen=True, tag="join"):
    """Add a person to this device. The first at a table hosts it."""

    name: str


class Leave(BaseCommand, frozen=True, tag="leave"):
    person: int


class Remove(BaseCommand, frozen=True, tag="remove"):
    """The host sends a person or a bot away."""

    person: int


class AddBot(BaseCommand, frozen=True, tag="add-bot"):
    level: str | None = None


class SetLevel(BaseCommand, frozen=True, tag="set-level"):
    person: int
    level: str


class Reorder(BaseCommand, frozen=True, tag="reorder"):
    """The host moves a person to a place in the list of people, which is the seat order."""

    person: int
    place: Annotated[int, Meta(ge=0)]


class Watch(BaseCommand, frozen=True, tag="watch"):
    """Sit out the games to come, or not."""

    person: int
    watching: bool


class HandOver(BaseCommand, frozen=True, tag="hand-over"):
    person: int


class AskForSeat(BaseCommand, frozen=True, tag="ask-for-seat"):
    """Ask that a person be moved to this device."""

    person: int


class AnswerClaim(BaseCommand, frozen=True, tag="answer-claim"):
    """Approve or turn down such a request. The asker may withdraw it this way."""

    claim: int
    approve: bool


class GiveSeat(BaseCommand, frozen=True, tag="give-seat"):
    """The host gives a bot's seat in the running game to a guest."""

    seat: int
    person: int


class StandIn(BaseCommand, frozen=True, tag="stand-in"):
    """Let a bot mind the seat of someone who is away, or one's own."""

    person: int


class ComeBack(BaseCommand, frozen=True, tag="come-back"):
    person: int


class AutoPass(BaseCommand, frozen=True, tag="auto-pass"):
    person: int
    on: bool


class Configure(BaseCommand, frozen=True, tag="configure"):
    """The host changes the settings named. Outside the lobby: only clock, hints, exchange and locked."""

    game: str | UnsetType = UNSET
    starter: int | UnsetType | None = UNSET
    first_master: int | UnsetType | None = UNSET
    clock: Clock | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    exchange: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    language: str | UnsetType = UNSET
    decks: tuple[str, ...] | UnsetType = UNSET
    own_list: bool | UnsetType = UNSET
    house_list: bool | UnsetType = UNSET


class Choose(BaseCommand, frozen=True, tag="choose"):
    """The host sets the options of the table's game."""

    choices: AnyChoices


class SetList(BaseCommand, frozen=True, tag="set-list"):
    """The host's word list. No words takes it away. A long one is too large for the socket: post it."""

    name: str
    words: tuple[str, ...]


class AddBlank(BaseCommand, frozen=True, tag="add-blank"):
    person: int
    word: str


class RemoveBlank(BaseCommand, frozen=True, tag="remove-blank"):
    person: int
    word: str


class Start(BaseCommand, frozen=True, tag="start"):
    """From the lobby or, as a rematch, after a game. "solo" fills the seats with bots first."""

    mode: Literal["game", "solo", "lesson"] = "game"


class End(BaseCommand, frozen=True, tag="end"):
    """Back to the lobby, whether or not the game is over."""

    game: int


class Pause(BaseCommand, frozen=True, tag="pause"):
    paused: bool


class MakeMove(InTurn, frozen=True, tag="move"):
    move: dict[str, Any]
    """As in a record."""


class Suggest(InTurn, frozen=True, tag="suggest"):
    """Replaces the person's earlier suggestion."""

    person: int
    suggestion: AnySuggestion


class Exchange(InTurn, frozen=True, tag="exchange"):
    word: str


class GoOn(InTurn, frozen=True, tag="go-on"):
    """End an intermission."""


class Hurry(InTurn, frozen=True, tag="hurry"):
    """Tell a bot that waits for its team to decide now."""


class AskHint(InTurn, frozen=True, tag="hint"):
    pass


class Say(BaseCommand, frozen=True, tag="say"):
    person: int
    text: str


class React(BaseCommand, frozen=True, tag="react"):
    person: int
    emoji: Emoji


Command = (
    Join
    | Leave
    | Remove
    | AddBot
    | SetLevel
    | Reorder
    | Watch
    | HandOver
    | AskForSeat
    | AnswerClaim
    | GiveSeat
    | StandIn
    | ComeBack
    | AutoPass
    | Configure
    | Choose
    | SetList
    | AddBlank
    | RemoveBlank
    | Start
    | End
    | Pause
    | MakeMove
    | Suggest
    | Exchange
    | GoOn
    | Hurry
    | AskHint
    | Say
    | React
)
