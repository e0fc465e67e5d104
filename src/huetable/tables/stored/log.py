"""The entries of a table's log, as they are stored."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from huetable.tables.events import Event, apply_events, clock  # noqa: F401 (it defines an event)
from huetable.tables.events.game import Cleared, Started
from huetable.tables.events.room import Checkpoint
from huetable.tables.model.registry import decode_game_type
from huetable.tables.model.table import Table
from huetable.tables.stored import format1

FORMAT = 3

_BETWEEN_GAMES = frozenset({Started, Cleared})


class LogEntry(msgspec.Struct, frozen=True):
    """The events of one command, which happen together or not at all."""

    at: float
    events: list[Event]
    idempotency_keys: tuple[int, ...] = ()
    """Identifies the command, so that it acts once. A checkpoint also repeats the keys of recent commands."""

    @property
    def is_checkpoint(self) -> bool:
        return type(self.events[0]) is Checkpoint

    def applied_to(self, table: Table | None) -> Table:
        first = self.events[0]
        if type(first) is Checkpoint:
            table = Table(first.room)
        if table is None:
            raise ValueError("the log does not begin with a checkpoint")
        return apply_events(table, self.events, self.at)


class _StoredEntry(msgspec.Struct, omit_defaults=True):
    at: float
    events: msgspec.Raw
    receipts: tuple[int, ...] = ()
    format: int = 1


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(_StoredEntry).decode


def encode_entry(entry: LogEntry) -> bytes:
    return _encode(_StoredEntry(entry.at, msgspec.Raw(_encode(entry.events)), entry.idempotency_keys, FORMAT))


def decode_entry(data: bytes) -> LogEntry:
    stored = _decode(data)
    events: bytes | msgspec.Raw = stored.events
    if stored.format == 1:
        events = _encode(format1.upgraded(msgspec.json.decode(events)))
    return LogEntry(stored.at, _events_decoder().decode(events), stored.receipts)


def is_redaction(data: bytes) -> bool:
    """Whether the entry has a `Redacted` event. Typed text cannot look like one: its quotes are escaped."""
    return b'{"type":"redacted"}' in data


def load_table(entries: Iterable[bytes]) -> Table:
    """`entries` begin with a checkpoint."""
    table = None
    for data in entries:
        table = decode_entry(data).applied_to(table)
    assert table is not None
    return table


def with_checkpoint(table: Table, events: list[Event], at: float) -> list[Event]:
    """The same change, beginning with a checkpoint if it starts or puts away a game."""
    if _BETWEEN_GAMES.isdisjoint(map(type, events)):
        return events
    last = max(index for index, event in enumerate(events) if type(event) in _BETWEEN_GAMES)
    in_lobby = last + (type(events[last]) is Cleared)
    return [Checkpoint(apply_events(table, events[:in_lobby], at).room), *events[in_lobby:]]


@cache
def _events_decoder() -> "msgspec.json.Decoder[list[Event]]":
    any_event: Any = reduce(or_, _tagged_subclasses(Event))
    return msgspec.json.Decoder(list[any_event], dec_hook=decode_game_type)


def _tagged_subclasses(base: type[Event]) -> Iterator[type[Event]]:
    """Every event that has been defined, the games' own included."""
    for subclass in base.__subclasses__():
        if subclass.__struct_config__.tag:
            yield subclass
        yield from _tagged_subclasses(subclass)
