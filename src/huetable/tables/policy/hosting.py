"""Who hosts when the host is away or has left."""

from msgspec.structs import replace

from huetable.tables.events import Event
from huetable.tables.events.room import CoHostChanged, Configured, HostChanged, HostingReserved, notice
from huetable.tables.model.room import Person, Room
from huetable.tables.model.table import Table


def next_host(table: Table) -> Person | None:
    """The human who has been at the table longest, preferring those who are connected.

    A host can move an absent person's seat to any device. So during a game only a player can become the
    host: otherwise a stranger with the code could wait until everyone had stepped away.
    """
    room = table.room
    people = [person for person in room.people if not person.is_bot]
    players = [person for person in people if table.is_playing(person)]
    humans = [person for person in players or people if not person.program]
    return min(humans, key=lambda person: (not room.is_present(person), person.id), default=None)


def acting_host(table: Table) -> Person | None:
    """Whom to lend hosting to, if the host is away and it may be lent."""
    room = table.room
    if room.host in room.present or room.co_host in room.present or room.host not in room.by_id:
        return None
    if room.settings.no_hurry or room.settings.fixed_host:
        return None
    other = next_host(table)
    return other if other and room.is_present(other) else None


def after_host_left(table: Table, device: str) -> list[Event]:
    """The co-host takes over. Fixed hosting otherwise stays with the host's device, until it joins again."""
    room = table.room
    if co_host := room.find(room.co_host):
        return pass_hosting(room, co_host)
    if not room.settings.fixed_host:
        return pass_hosting(room, next_host(table))
    if room.lender:
        return pass_hosting(room, None)
    if others := room.people_of(device):
        return pass_hosting(room, others[0])
    return [HostChanged(None), HostingReserved(device)]


def unlock_if_deserted(room: Room) -> list[Event]:
    """A lock ends when nobody is left to open it. A fixed host who has left others behind can come back."""
    has_humans = room.audience.members or not all(person.is_bot for person in room.people)
    if not room.settings.locked or room.host is not None or (room.reserved_for and has_humans):
        return []
    return [Configured(replace(room.settings, locked=False)), notice("unlocked")]


def is_vacant_for(room: Room, device: str) -> bool:
    """Whether the table has no host, and someone who joins from this device would become it."""
    return room.host is None and (not room.settings.fixed_host or room.reserved_for in (None, device))


def pass_hosting(room: Room, person: Person | None) -> list[Event]:
    """Make `person` the host. If hosting is lent, it still returns to the lender."""
    if person is None:
        return [HostChanged(room.lender)]
    events = [HostChanged(person.id, None if person.id == room.lender else room.lender), _announced(person)]
    return [*events, CoHostChanged(None)] if person.id == room.co_host and not room.lender else events


def lend_hosting(room: Room, person: Person) -> list[Event]:
    return [HostChanged(person.id, lender=room.lender or room.host), _announced(person)]


def _announced(host: Person) -> Event:
    return notice("hosts", name=host.name)
