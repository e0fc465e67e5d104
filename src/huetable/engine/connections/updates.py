"""Turns a table into each device's update. What devices share is encoded once."""

from typing import Any

from msgspec import Raw, Struct, json
from msgspec.structs import asdict, replace

from huetable.clock import Clock
from huetable.engine.protocol.decoding import encode
from huetable.engine.protocol.messages import Update
from huetable.engine.protocol.patches import Operation, difference
from huetable.tables import views
from huetable.tables.model.config import TableConfig
from huetable.tables.model.table import Table
from huetable.tables.views import audience

_raw: Any = Raw
"""Puts encoded JSON where a message's type names a view."""

_SMALL_BYTES = 1500
"""A part that fits one packet is sent whole, which takes less CPU than a patch."""


class SharedPart:
    """One state of a part that is the same for all devices."""

    __slots__ = ("_patches", "_path", "data", "raw")

    def __init__(self, path: str, view: object) -> None:
        self.data = encode(view)
        self.raw = _raw(self.data)
        self._path = path
        self._patches: dict[bytes, list[Raw] | None] = {}

    def patch_from(self, old: bytes) -> list[Raw] | None:
        """None where the whole part is better."""
        if not old or len(self.data) < _SMALL_BYTES:
            return None
        if old not in self._patches:
            changes = difference(json.decode(old), json.decode(self.data), self._path)
            patch = [Raw(encode(each)) for each in changes]
            self._patches[old] = patch if sum(map(len, patch)) < len(self.data) else None
        return self._patches[old]


class Seen(Struct, gc=False):
    """What one connection has been sent. The default is nothing."""

    patches: bool
    version: int = 0
    room_version: int = 0
    play_version: int = 0
    last_feed_id: int = -1
    room: bytes = b""
    own: views.OwnRoomFields | None = None
    play: bytes = b""
    roles: list[views.Role] | None = None
    counts: views.Counts = views.Counts()


class UpdateBuilder:
    """Builds the updates for one state of a table, for those at it or for its audience.

    A view is made when the first device needs it.
    """

    __slots__ = (
        "_clock",
        "_config",
        "_counts",
        "_feed",
        "_for_audience",
        "_last_feed_id",
        "_play",
        "_play_version",
        "_roles",
        "_room",
        "room_version",
        "table",
        "version",
    )

    def __init__(
        self,
        table: Table,
        config: TableConfig,
        clock: Clock,
        previous: "UpdateBuilder | None" = None,
        *,
        for_audience: bool = False,
    ) -> None:
        self._for_audience = for_audience
        self.table = table
        self.version: int = 1
        self.room_version: int = 1
        self._play_version: int = 1
        self._config = config
        self._clock = clock
        self._counts = views.counts(table)
        self._feed = () if for_audience else table.room.feed
        self._last_feed_id = self._feed[-1].id if self._feed else 0
        self._room: tuple[views.RoomView, SharedPart] | None = None
        self._play: SharedPart | None = None
        self._roles: dict[str, list[views.Role]] = {}
        if previous:
            room, before = table.room, previous.table
            room_changed = room is not before.room and replace(room, feed=before.room.feed) != before.room
            play_changed = room_changed or table.current is not before.current
            self.version = previous.version + 1
            self.room_version = previous.room_version + room_changed
            self._play_version = previous._play_version + play_changed

    def since(self, seen: Seen, device: str) -> Update | None:
        """What has changed for `device`, which counts as seen from then on."""
        if seen.version == self.version:
            return None
        seen.version, update = self.version, Update(0)
        if seen.room_version != self.room_version:
            self._add_room(update, seen, device)
        if seen.play_version != self._play_version:
            seen.play_version, shared = self._play_version, self._play or self._build_game()
            if shared.data != seen.play:
                if seen.patches and (patch := shared.patch_from(seen.play)) is not None:
                    _add_patch(update, patch)
                else:
                    update.play = shared.raw
                seen.play = shared.data
            roles = self._roles.get(device) or self._roles_without_a_person(device)
            if roles != seen.roles:
                update.roles = seen.roles = roles
        if seen.last_feed_id != self._last_feed_id:
            update.feed = [item for item in self._feed if item.id > seen.last_feed_id]
            seen.last_feed_id = self._last_feed_id
        if seen.counts != self._counts:
            update.counts = seen.counts = self._counts
        if update == _NO_CHANGE:
            return None
        update.now = self._clock.now()
        return update

    def shared_bytes(self) -> tuple[bytes, bytes]:
        """All that is the same for every device, but for the counts and the feed."""
        return (self._room or self._build_room())[1].data, (self._play or self._build_game()).data

    def _build_room(self) -> tuple[views.RoomView, SharedPart]:
        view_of = audience.shared_room_view if self._for_audience else views.common_room_view
        view = view_of(self.table, self._config)
        self._room = (replace(view, people=_encoded(view.people)), SharedPart("/room", view))
        return self._room

    def _build_game(self) -> SharedPart:
        view_of = audience.shared_game_view if self._for_audience else views.current_game_view
        self._play = SharedPart("/play", view_of(self.table, self._config))
        self._roles = {} if self._for_audience else views.roles(self.table)
        return self._play

    def _roles_without_a_person(self, device: str) -> list[views.Role]:
        return audience.member_roles(self.table, device) if self._for_audience else []

    def _add_room(self, update: Update, seen: Seen, device: str) -> None:
        view, shared = self._room or self._build_room()
        own = (audience.member_room_fields if self._for_audience else views.own_room_fields)(
            self.table, device
        )
        if (shared.data, own) != (seen.room, seen.own):
            if seen.patches and seen.own and (patch := shared.patch_from(seen.room)) is not None:
                _add_patch(update, patch)
                if own != seen.own:
                    old, new = json.decode(encode((seen.own, own)))
                    _add_patch(update, list(difference(old, new, "/room")))
            else:
                update.room = replace(view, **asdict(own))
        seen.room_version, seen.room, seen.own = self.room_version, shared.data, own


_NO_CHANGE = Update(0)


def _encoded(value: object) -> Any:
    return Raw(encode(value))


def _add_patch(update: Update, patch: list[Any]) -> None:
    earlier: list[Operation] = update.patch or []
    update.patch = earlier + patch
