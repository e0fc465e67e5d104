"""What one device may know of a table. All that leaves a table is listed here or in a game's folder."""

from datetime import date
from itertools import islice, repeat
from typing import Any

from msgspec import Struct, field, to_builtins
from msgspec.structs import asdict, astuple, replace

from huetable.tables.color_code import views as code_views
from huetable.tables.color_code.state import NAME as COLOR_CODE
from huetable.tables.color_code.state import data_of
from huetable.tables.color_nobility import auto_pass
from huetable.tables.decide import take_backs
from huetable.tables.hooks import hooks_of
from huetable.tables.model.audience import Member
from huetable.tables.model.config import TableConfig
from huetable.tables.model.game_types import AnyMove, Board, Choices, Mode, Secrets
from huetable.tables.model.registry import ADAPTERS
from huetable.tables.model.room import Claim, Person, Room, Settings
from huetable.tables.model.table import CurrentGame, Table, UnratedReason
from huetable.tables.policy import deadlines, permissions
from huetable.tables.policy.bot_request import own_level
from huetable.tables.views.recent_moves import RecentMove, since_last_move

_NEWCOMERS = 40


class PersonView(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    avatar: int
    bot: str | None
    """A bot's level. None for a person with a device."""
    program: bool
    present: bool
    watching: bool
    """They chose to sit out."""
    bot_controlled: bool = field(name="minded")
    """A bot stands in for them."""
    blanks: int
    """How many blank cards they have written."""


class OwnPerson(Struct, frozen=True, kw_only=True):
    """A person of this device."""

    id: int
    blanks: tuple[str, ...] = ()
    auto_pass: bool = False


class MemberView(Struct, frozen=True, gc=False):
    """A member of the audience."""

    id: int
    name: str
    avatar: int


class Counts(Struct, frozen=True, gc=False):
    """The numbers that change whenever someone joins the audience or votes."""

    audience: int = 0
    voted: int = 0
    voters: int = 0
    """Those who have voted on the move at hand, and those who are still awaited."""


class ClaimView(Struct, frozen=True):
    id: int
    person: int
    """A person, or a member of the audience."""
    name: str
    mine: bool
    """This device asked."""
    may_approve: bool
    approvers: list[int]
    """The connected people who can approve it. With none, only a recovery link helps."""


class ModerationView(Struct, frozen=True, gc=False):
    muted: tuple[int, ...] = ()
    """The people whom the host has muted."""
    banned: int = 0
    """How many devices are kept out."""
    deleted_lines: tuple[int, ...] = ()
    """Ids in the feed that a client should stop showing."""


class RoomView(code_views.RoomFields, frozen=True, kw_only=True):
    people: list[PersonView]
    mine: list[OwnPerson]
    host: int | None
    lender: int | None = field(name="owner")
    """While hosting is lent, the person to whom it returns."""
    co_host: int | None
    hosting: bool
    """This device is the host's or the co-host's."""
    may_moderate: list[int]
    """The humans on other devices whom this one may remove, keep out, mute or rename."""
    may_hand_over: list[int]
    """The people on other devices whom this one may make the host."""
    moderation: ModerationView
    screens: int
    """How many shared screens are connected."""
    lineup: list[int]
    """The people who will play the next game, in seat order."""
    missing: int
    """How many more players that game needs."""
    settings: Settings
    choices: Choices
    claims: list[ClaimView]
    game_number: int = field(name="games")
    """How many games the table has started."""
    member: MemberView | None = None
    """Who this device is in the audience."""
    newcomers: list[MemberView]
    """In the lobby of a class: the latest to join the audience."""


class OwnRoomFields(Struct, frozen=True):
    """The fields of a RoomView that differ from device to device."""

    mine: list[OwnPerson]
    hosting: bool
    may_moderate: list[int]
    may_hand_over: list[int]
    claims: list[ClaimView]
    member: MemberView | None = None


class SeatView(Struct, frozen=True, gc=False):
    person: int
    name: str
    avatar: int


class TakeBackView(Struct, frozen=True):
    person: int
    waiting_for: list[int]
    move: AnyMove | None
    """None for a move that is made in secret."""
    deadline: float
    """When the request lapses, in the server's seconds. A pause puts that off."""


class CurrentGameView(code_views.GameFields, frozen=True, kw_only=True):
    """The same for every device."""

    game_number: int = field(name="game")
    turn: int
    revision: int
    """A move names these three numbers. None of them ever goes down."""
    seats: list[SeatView]
    to_move: int | None
    """None when the game is over. In an intermission, the seat that moves next."""
    board: Board
    intermission: bool
    paused: bool
    mode: Mode
    day: date | None
    """Of a daily game."""
    deadline: float | None
    """When the turn clock runs out, in the server's seconds."""
    stand_in_at: float | None
    """From when the others may let a bot stand in for the seat to move."""
    take_back: TakeBackView | None
    """An open request."""
    take_backs: int
    taken_back: bool
    """This turn began with a take-back."""
    unrated: UnratedReason | None
    """None while the game counts for its players' ratings."""


class Role(code_views.RoleFields, frozen=True, kw_only=True, gc=False):
    """What one person of this device may see and do in the game."""

    person: int
    seat: int | None = None
    """None for someone who watches."""
    secrets: Secrets | None = None
    may_move: bool = False
    """False for a move that the table is about to make by itself."""
    may_go_on: bool = False
    may_take_back: bool = False
    muted: bool = False
    since_last_move: tuple[RecentMove, ...] = ()
    """Only at a table with no hurry."""


def own_room_fields(table: Table, device: str) -> OwnRoomFields:
    room, blanks = table.room, data_of(table.room).blanks
    hosting = room.is_host(device)
    others = [person for person in room.people if person.device not in (None, device)] if hosting else []
    return OwnRoomFields(
        mine=[
            OwnPerson(id=person.id, blanks=blanks.get(person.id, ()), auto_pass=auto_pass.is_on(room, person))
            for person in room.people_of(device)
        ],
        hosting=hosting,
        may_moderate=[person.id for person in others if permissions.may_act_on(room, device, person)],
        may_hand_over=[person.id for person in others if permissions.may_hand_over(room, device, person)],
        claims=[_claim_view(table, device, claim) for claim in room.claims],
    )


def common_room_view(table: Table, config: TableConfig) -> RoomView:
    """With the fields of `OwnRoomFields` left empty."""
    room, lineup = table.room, table.room.lineup()
    return RoomView(
        *astuple(code_views.room_fields(table, config)),
        people=[_person_view(room, person, config) for person in room.people],
        mine=[],
        host=room.host,
        lender=room.lender,
        co_host=room.co_host,
        hosting=False,
        may_moderate=[],
        may_hand_over=[],
        moderation=_moderation_view(room),
        screens=sum(presence.screen and bool(presence.servers) for presence in room.devices.values()),
        lineup=[person.id for person in lineup],
        missing=max(0, room.adapter.rules.player_counts[0] - len(lineup)),
        settings=_all_settings(room),
        choices=room.game_choices,
        claims=[],
        game_number=room.game_number,
        newcomers=_newcomers(table),
    )


def member_view(member: Member) -> MemberView:
    return MemberView(member.id, member.name, member.avatar)


def counts(table: Table) -> Counts:
    current = table.running
    voted, voters = hooks_of(current).votes.vote_count(table) if current else (0, 0)
    return Counts(len(table.room.audience.members), voted, voters)


def current_game_view(table: Table, config: TableConfig) -> CurrentGameView | None:
    room, current = table.room, table.current
    if current is None:
        return None
    view = CurrentGameView(
        game_number=room.game_number,
        turn=current.turn,
        revision=current.revision,
        seats=seat_views(room, current),
        to_move=current.game.to_move,
        board=current.adapter.board(current.view, current.intermission),
        intermission=current.intermission,
        paused=current.paused,
        mode=current.mode,
        day=current.day,
        deadline=deadlines.turn_deadline(table, config),
        stand_in_at=deadlines.stand_in_at(table, config, table.person_to_move),
        take_back=_take_back_view(room, current),
        take_backs=current.take_backs,
        taken_back=current.taken_back,
        unrated=current.unrated,
    )
    if current.game.name == COLOR_CODE:
        return replace(view, **asdict(code_views.game_fields(table, current, config)))
    return view


def roles(table: Table) -> dict[str, list[Role]]:
    """By device. Each list is for that device alone."""
    room, current = table.room, table.current
    found: dict[str, list[Role]] = {}
    if current is None:
        return found
    adapter, seats, muted = current.adapter, current.seats, current.muted
    waits = current.accepts_moves and not adapter.forced_move(current.view)
    seat_to_move = (
        current.game.to_move if waits and not hooks_of(current).votes.is_voting(room, current) else -1
    )
    secrets = adapter.all_secrets(current.game, current.intermission)
    may_take_back = take_backs.who_may_ask(room, current)
    is_code = current.game.name == COLOR_CODE
    for person in room.people:
        if (device := person.device) is None:
            continue
        seat = seats.index(person.id) if person.id in seats else None
        role = Role(
            person=person.id,
            seat=seat,
            secrets=None if seat is None else secrets[seat],
            may_move=seat == seat_to_move,
            may_go_on=current.intermission and permissions.may_go_on(table, device),
            may_take_back=person.id in may_take_back,
            muted=person.id == muted,
            since_last_move=since_last_move(current, person) if room.settings.no_hurry else (),
        )
        if is_code:
            role = replace(role, **asdict(code_views.role_fields(table, current, person, role.may_move)))
        found.setdefault(device, []).append(role)
    return found


def seat_views(room: Room, current: CurrentGame) -> list[SeatView]:
    avatars = room.avatars
    if current.finished:  # People may have left since. Their moves tell their faces.
        avatars = {actor.person: actor.avatar for actor in reversed(current.actors)} | avatars
    return list(
        map(SeatView, current.seats, current.game.players, map(avatars.get, current.seats, repeat(0)))
    )


def _all_settings(room: Room) -> Any:
    """Each game's settings stand beside the common ones, as in `configure`."""
    settings = to_builtins(room.settings)
    for own in map(room.settings_of, ADAPTERS):
        if isinstance(own, Struct):
            settings |= asdict(own)
    return settings


def _moderation_view(room: Room) -> ModerationView:
    state = room.moderation
    muted = tuple(person.id for person in room.people if person.id in state.muted)
    return ModerationView(muted, len(state.banned), state.deleted_lines)


def _newcomers(table: Table) -> list[MemberView]:
    if table.current or table.room.settings.preset != "class":
        return []
    return [member_view(each) for each in islice(reversed(table.room.audience.members.values()), _NEWCOMERS)]


def _person_view(room: Room, person: Person, config: TableConfig) -> PersonView:
    return PersonView(
        id=person.id,
        name=person.name,
        avatar=person.avatar,
        bot=own_level(room, person, config) or room.bot_level(person) if person.is_bot else None,
        program=person.program,
        present=person.is_bot or room.is_present(person),
        watching=person.watching,
        bot_controlled=person.bot_controlled,
        blanks=len(data_of(room).blanks.get(person.id, ())),
    )


def _take_back_view(room: Room, current: CurrentGame) -> TakeBackView | None:
    if (request := current.take_back_request) is None:
        return None
    move = current.game.moves[take_backs.last_move(current, room.person(request.person))]
    return TakeBackView(
        request.person,
        [other.id for other in take_backs.waiting_for(room, current)],
        move if current.adapter.is_public(move) else None,
        request.asked_at + take_backs.ANSWER_SECONDS,
    )


def _claim_view(table: Table, device: str, claim: Claim) -> ClaimView:
    room = table.room
    approvers = [
        person.id
        for person in room.people
        if person.device and room.is_present(person) and permissions.may_approve(table, person.device, claim)
        if not person.program or person.id == claim.person
    ]
    may_approve = permissions.may_approve(table, device, claim)
    name = room.person_or_member(claim.person).name
    return ClaimView(claim.id, claim.person, name, claim.device == device, may_approve, approvers)
