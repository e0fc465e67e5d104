"""The one door for outgoing state: a table becomes each device's update."""

import time
from typing import cast

import msgspec
from msgspec.structs import replace

from huetable.server.protocol import Update
from huetable.tables.house import House
from huetable.tables.table import Table
from huetable.tables.views import PlayView, Role, play_view, roles, room_view

encode = msgspec.json.Encoder().encode


class Snapshot:
    """A table at one moment, with what all of its updates share worked out once."""

    __slots__ = ("_house", "_play", "_roles", "last_line", "play_edition", "room_edition", "table")

    def __init__(self, table: Table, house: House, previous: "Snapshot | None" = None) -> None:
        self.table = table
        self._house = house
        self._play: msgspec.Raw | None = None
        self._roles: dict[str, list[Role]] = {}
        self.last_line = table.room.feed[-1].id if table.room.feed else 0
        self.room_edition: int = 1
        self.play_edition: int = 1
        if previous:
            room, before = table.room, previous.table.room
            room_changed = room is not before and replace(room, feed=before.feed) != before
            self.room_edition = previous.room_edition + room_changed
            self.play_edition = previous.play_edition + (
                room_changed or table.play is not previous.table.play
            )

    def update(self, device: str, seen: "Seen") -> Update | None:
        """What `device` has not seen yet, which it then has."""
        now = (self.room_edition, self.play_edition, self.last_line)
        if now == (seen.room_edition, seen.play_edition, seen.last_line):
            return None
        update = Update(time.time())
        if seen.room_edition != self.room_edition:
            update.room = room_view(self.table, device, self._house)
        if seen.last_line != self.last_line:
            update.feed = [line for line in self.table.room.feed if line.id > seen.last_line]
        if seen.play_edition != self.play_edition:
            if self._play is None:
                self._play = msgspec.Raw(encode(play_view(self.table, self._house)))
                self._roles = roles(self.table)
            update.play = cast(PlayView, self._play)
            update.roles = self._roles.get(device, [])
        seen.room_edition, seen.play_edition, seen.last_line = now
        return update


class Seen(msgspec.Struct, gc=False):
    """How far one socket has been told."""

    room_edition: int = 0
    play_edition: int = 0
    last_line: int = -1
