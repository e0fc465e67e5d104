"""Who may do what. Commands enforce these rules, and views report them."""

from huetable.tables.model.audience import Member
from huetable.tables.model.commands import InTurn
from huetable.tables.model.room import Claim, Person, Room
from huetable.tables.model.table import CurrentGame, Table
from huetable.tables.policy.word_filter import is_offensive
from huetable.tables.refusal import Refusal, require


def require_host(room: Room, device: str) -> None:
    require(room.is_host(device), "host-only")


def may_act_on(room: Room, device: str, target: Person | Member) -> bool:
    """Whether this device may remove, keep out, mute or rename someone, or take their seat.

    A host may, unless the target's device has more right to the table than their own.
    """
    return room.is_host(device) and _rank(room, device) >= _rank(room, target.device)


def _rank(room: Room, device: str | None) -> int:
    """The table's own host comes before the co-host, and both before someone to whom hosting is lent."""
    ranks = {3: room.lender or room.host, 2: room.co_host, 1: room.host}
    return next((rank for rank, person in ranks.items() if device and room.acts_for(device, person)), 0)


def may_hand_over(room: Room, device: str, person: Person) -> bool:
    return room.acts_for(device, room.host) and not (person.is_bot or person.program)


def own_person(room: Room, device: str, person_id: int) -> Person:
    person = room.person(person_id)
    require(person.device == device, "not-yours")
    return person


def speaker(table: Table, device: str, person_id: int) -> Person:
    """A person of this device who may talk now."""
    person = own_person(table.room, device, person_id)
    require(not (table.current and table.current.muted == person.id), "muted")
    return person


def talker(table: Table, device: str, person_id: int, *, in_words: bool) -> Person:
    """As `speaker`, for what the host can turn off: chat and "why" lines, or reactions."""
    room = table.room
    require(room.settings.chat == "on" or (room.settings.chat == "reactions" and not in_words), "chat-off")
    person = speaker(table, device, person_id)
    require_unmuted(room, person)
    return person


def require_unmuted(room: Room, person: Person) -> None:
    require(person.id not in room.moderation.muted, "muted-by-host")


def require_inoffensive(room: Room, text: str) -> None:
    require(not (room.settings.word_filter and is_offensive(text, room.settings.language)), "text-filtered")


def require_unbanned(room: Room, device: str | None) -> None:
    require(device not in room.moderation.banned, "removed")


def running_game(table: Table) -> CurrentGame:
    if (current := table.running) is None:
        raise Refusal("not-now")
    return current


def game_meant(table: Table, command: InTurn) -> CurrentGame:
    """The current game, if it is still at the moment that the command names."""
    current = table.current
    if current is None or (command.game_number, command.turn) != (table.room.game_number, current.turn):
        raise Refusal("stale")
    require(command.revision in (None, current.revision), "stale")
    return current


def game_in_turn(table: Table, command: InTurn) -> CurrentGame:
    """As `game_meant`, for a command that needs the game to be running and not paused."""
    current = game_meant(table, command)
    require(not current.finished, "stale")
    require(not current.paused, "paused")
    return current


def own_turn(table: Table, device: str) -> Person:
    """The person to move, who must be this device's."""
    person = table.person_to_move
    if person is None or person.device != device:
        raise Refusal("not-yours")
    require(running_game(table).accepts_moves, "not-now")
    return person


def admits(room: Room, device: str | None) -> bool:
    """A locked table lets in only the devices that it knows."""
    return not room.settings.locked or device in room.devices or device in room.audience.by_device


def may_go_on(table: Table, device: str) -> bool:
    current, room = table.current, table.room
    if current is None or not current.intermission or current.paused or not (next_up := table.person_to_move):
        return False
    if next_up.device == device or room.is_host(device):
        return True
    return table.has_player(device) and (next_up.bot_controlled or not room.is_present(next_up))


def may_approve(table: Table, device: str, claim: Claim) -> bool:
    """While a person is connected, only they can give their seat away.

    For someone who is away the host decides, and for an absent host any other player does, unless hosting
    is fixed. Nobody can give themselves more right to the table. The host decides for the audience.
    """
    room = table.room
    if claim.person in room.audience.members:
        return room.is_host(device)
    person = room.person(claim.person)
    if person.device == device:
        return True
    if room.is_present(person):
        return False
    if room.is_host(device):
        return device != claim.device or may_act_on(room, device, person)
    if room.settings.fixed_host:
        return False
    takes_part = table.has_player(device) if table.running else bool(room.people_of(device))
    return person.id in (room.host, room.lender) and takes_part and device != claim.device
