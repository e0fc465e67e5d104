"""One table's event log, and the state that follows from it (event sourcing)."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b

from huetable.engine.error_log import log_error, logger
from huetable.engine.limits import TokenBucket
from huetable.engine.running.downtime import Jump, JumpDetector
from huetable.games.errors import IllegalMove
from huetable.offload import Offload
from huetable.store import Conflict, Row, Store, StoreError
from huetable.tables.events import Event
from huetable.tables.events.room import Checkpoint
from huetable.tables.model.table import Table
from huetable.tables.refusal import Refusal
from huetable.tables.stored.log import (
    LogEntry,
    decode_entry,
    encode_entry,
    is_redaction,
    load_table,
    with_checkpoint,
)
from huetable.tables.stored.redaction import Redaction

REMEMBERED_KEYS = 500
"""How many commands back a table recognizes one that is sent again."""

_SMALL_CHECKPOINT_BYTES = 32_000
READ_PER_CHARGED_BYTE = 16
"""Redacting reads the whole log, which is charged to the sender in part."""
_SHARE_COUNTED_WHEN_DELETING = 0.9
"""Of the log's size, so that text can still be deleted at a table that is full."""

# While the database is down every table tries again each second, which would flood the log.
_warnings = TokenBucket(5, 60)

Decision = Callable[[Table, float], list[Event]]
"""Takes the table and the time. It is asked again if another server wrote first."""

SizeCheck = Callable[[int, int], None]
"""Takes the bytes of a new entry and of the log so far. It raises Refusal to prevent the write."""

BeforeWrite = Callable[[Table, Table, Sequence[Event], float], Awaitable[None] | None]
"""Takes the table before and after an entry, its events and the time. Gives any work that must come first."""

BeforeRedaction = Callable[[Table, Redaction], Awaitable[None]]
"""Takes the table as it still is, and what is about to be deleted. It raises to prevent the write."""


def idempotency_key(device: str, command_id: str) -> int:
    """Stored with a command's events, so that the command acts once however often it is sent."""
    return int.from_bytes(blake2b(f"{device} {command_id}".encode(), digest_size=7).digest())


class EventLog:
    """Writes use optimistic concurrency: if another server was first, read its entry and decide again."""

    def __init__(
        self,
        code: str,
        store: Store,
        rows: Sequence[Row],
        on_change: Callable[[], None],
        *,
        earlier_bytes: int,
        jumps: JumpDetector,
        offload: Offload,
        before_write: BeforeWrite,
        before_redaction: BeforeRedaction,
    ) -> None:
        """`rows` start at a checkpoint, and `earlier_bytes` is the size of the entries before it."""
        self.code = code
        self.clock = jumps.clock
        self._bytes = earlier_bytes
        self._next_checkpoint = 0
        self.last_entry_at = 0.0
        self._jumps = jumps
        self._known_jump: Jump | None = None
        self._store = store
        self._offload = offload
        self._on_change = on_change
        self._before_write = before_write
        self._before_redaction = before_redaction
        self._lock = asyncio.Lock()
        self._keys: dict[int, None] = {}
        self.table: Table = self._replayed(None, rows)
        self.seq = rows[-1].seq

    async def commit(
        self, decision: Decision, key: int | None = None, check_size: SizeCheck | None = None
    ) -> None:
        """Log the decision's events, and only then let them be seen. Raises what the decision raises."""
        async with self._lock:
            while key not in self._keys:
                try:
                    if await self._append(decision, key, check_size) or key is None:
                        return
                except (Refusal, IllegalMove):
                    # The refusal stands only if the state was up to date.
                    if not await self._read_newer():
                        raise
                except Conflict:
                    if not await self._read_newer():
                        raise Refusal("not-saved") from None
                except StoreError as error:
                    if _warnings.take():
                        logger.warning("A write failed: %s", error)
                    # The entry may have been written despite the error.
                    if not await self._read_newer() or key not in self._keys:
                        raise Refusal("not-saved") from None
                else:
                    # A command that changed nothing may also have seen an outdated state.
                    if not await self._read_newer():
                        return

    async def follow_clock(self) -> None:
        """Log a jump of the clock now, and not only with the next command."""
        with suppress(Refusal):
            await self.commit(lambda *_: [])

    async def catch_up(self, to: int | None = None) -> None:
        """Read what other servers wrote, unless entry `to` is here already. Ignores a database error."""
        async with self._lock:
            if to is None or self.seq < to:
                with suppress(StoreError):
                    await self._apply_newer()

    async def _append(self, decision: Decision, key: int | None, check_size: SizeCheck | None) -> bool:
        """Whether the decision had anything to write."""
        # Logged before any decision, so that none finds a deadline moved by a sleep or a time sync.
        if correction := self._jumps.correction(self.table, self.last_entry_at, self._known_jump):
            event, at = correction
            await self._write([event], at)
        now = self.clock.now()
        if events := decision(self.table, now):
            await self._write(events, now, key, check_size)
        return bool(events)

    async def _write(
        self, events: list[Event], now: float, key: int | None = None, check_size: SizeCheck | None = None
    ) -> None:
        decided = events
        if self._bytes >= self._next_checkpoint:
            events = with_checkpoint(self.table, events, now)
        own, is_checkpoint = () if key is None else (key,), type(events[0]) is Checkpoint
        entry = LogEntry(now, events, (*self._keys, *own) if is_checkpoint else own)
        # Applied first, so that an entry which cannot be applied never reaches the log.
        table = entry.applied_to(self.table)
        data = encode_entry(entry)
        redacts = is_redaction(data)
        if check_size and not redacts:
            check_size(len(data), self._bytes)
        if first := self._before_write(self.table, table, decided, now):
            await first
        if redacts:
            await self._redact(data, check_size)
            return
        await self._store.append(self.code, self.seq + 1, data, checkpoint=is_checkpoint)
        self._note_entry(data, now, own, is_checkpoint)
        self.table, self.seq = table, self.seq + 1
        self._on_change()

    async def _redact(self, data: bytes, check_size: SizeCheck | None) -> None:
        """Appends an entry that deletes text, and in the same transaction takes that out of the log."""
        if check_size:
            check_size(len(data) + self._bytes // READ_PER_CHARGED_BYTE, 0)
        rows = await self._store.read(self.code, after=-1)
        if len(rows) != (seq := self.seq + 1):
            raise Conflict
        redaction, changes = await self._offload(partial(_redacted, [*rows, Row(seq, data, False)]))
        data = changes.pop(seq, data)
        if check_size:
            size = len(data) + sum(len(changes.get(row.seq, row.data)) for row in rows)
            check_size(0, int(size * _SHARE_COUNTED_WHEN_DELETING))
        if changes:
            # First, since only the log can tell what to take out, should this be cut short.
            await self._before_redaction(self.table, redaction)
        await self._store.rewrite(self.code, changes, seq, data)
        await self._apply_newer()

    async def _read_newer(self) -> bool:
        """Whether the log had newer entries."""
        try:
            return await self._apply_newer()
        except StoreError:
            raise Refusal("not-saved") from None

    async def _apply_newer(self) -> bool:
        rows = await self._store.read(self.code, after=self.seq)
        if any(is_redaction(row.data) for row in rows) and (rows := await self._store.read(self.code)):
            self._bytes = await self._store.size(self.code, before=rows[0].seq)
        if rows:
            self.table, self.seq = self._replayed(self.table, rows), rows[-1].seq
            self._on_change()
        return bool(rows)

    def _replayed(self, table: Table | None, rows: Sequence[Row]) -> Table:
        try:
            for row in rows:
                entry = decode_entry(row.data)
                table = entry.applied_to(table)
                self._note_entry(row.data, entry.at, entry.idempotency_keys, entry.is_checkpoint)
            assert table is not None and table.room.adapter  # Every view starts from the room's game.
        except Exception as error:  # Damaged data can raise anything, and must affect no other table.
            log_error(f"Table {self.code} is damaged", error)
            raise Refusal("table-damaged") from None
        return table

    def _note_entry(self, data: bytes, at: float, keys: tuple[int, ...], is_checkpoint: bool) -> None:
        self._bytes += len(data)
        self.last_entry_at, self._known_jump = at, self._jumps.latest
        if is_checkpoint:
            # A checkpoint copies the whole room, word list included, so a large one is written less often.
            self._next_checkpoint = self._bytes + (len(data) if len(data) > _SMALL_CHECKPOINT_BYTES else 0)
        for key in keys:
            self._keys[key] = None
        while len(self._keys) > REMEMBERED_KEYS:
            del self._keys[next(iter(self._keys))]


def _redacted(rows: Sequence[Row]) -> tuple[Redaction, dict[int, bytes]]:
    redaction = Redaction([row.data for row in rows])
    changes = redaction.rewritten_entries()
    start = max(row.seq for row in rows if row.checkpoint)
    load_table(changes.get(row.seq, row.data) for row in rows[start:])  # Never store a log that cannot load.
    return redaction, changes
