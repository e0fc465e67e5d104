"""What every store promises."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from huetable.store.documents import Documents


class Row(NamedTuple):
    """One entry of a table's log. A table can be loaded from a checkpoint without what came before it."""

    seq: int
    data: bytes
    checkpoint: bool


class Log(NamedTuple):
    """Consecutive entries of one table, and the Unix time at which the last was appended."""

    rows: Sequence[Row]
    written_at: float


class DiskUse(NamedTuple):
    """In bytes. What is free is unknown for a database on another computer."""

    used: int
    free: int | None
    reusable: int = 0
    """The part of `used` that deleted things have left empty."""


class StoreError(Exception):
    """The database failed or was refused. The message never holds a password or an entry's data."""


class InUse(StoreError):
    """Another server has the database open."""


class Conflict(Exception):
    """Another writer was first, or the table or document is gone."""


class Store(Protocol):
    """The logs of all tables, each under its code and numbered from 0 with no gaps."""

    documents: Documents
    schema_version: int
    """Only a store that is opened for reading can have an old one."""

    async def append(self, code: str, seq: int, data: bytes, *, checkpoint: bool = False) -> None:
        """Add the table's next entry, durably. Entry 0 creates the table.

        After a StoreError or a cancellation the entry may or may not be there: read the log to find out.
        """

    async def create(self, code: str, data: bytes, most: int) -> bool:
        """Append entry 0, as a checkpoint, unless there are `most` tables. Returns whether it did."""

    async def rewrite(self, code: str, changes: Mapping[int, bytes], seq: int, data: bytes) -> None:
        """Append an entry and replace the data of earlier ones, all or nothing. Raises as `append` does."""

    def note_deletion(self) -> None:
        """Someone deleted something that they expect to be gone. `rewrite` and `delete` imply this."""

    async def compact(self) -> None:
        """Keep the database's files in order, and clear what deletions left in them. Call it often."""

    async def read(self, code: str, after: int | None = None) -> list[Row]:
        """The entries past `after`, or else those from the latest checkpoint on. Empty for no such table."""

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        """The last seq of each of these tables that exists."""

    def watch(self, on_append: Callable[[str, int], None]) -> None:
        """Be told the code and seq of other servers' appends. Some may be missed, so poll `heads` too."""

    async def heartbeat(self, server: str, timeout_seconds: float) -> set[str]:
        """Record that `server` is alive, and return all that did so in the last `timeout_seconds`."""

    async def count(self) -> int:
        """The number of tables."""

    async def size(self, code: str, *, before: int) -> int:
        """The bytes of a table's entries up to, but not including, entry `before`."""

    async def touch(self, codes: Collection[str]) -> None:
        """Make `expire` treat these tables as if they had just been appended to."""

    async def expire(self, idle_seconds: float) -> int:
        """Delete the tables with no append for that long, and return how many."""

    async def delete(self, code: str) -> bool:
        """Delete a table, and return whether there was one."""

    async def recent_codes(self, limit: int, skip: int = 0) -> list[str]:
        """The codes of tables, the last to be appended to or touched first."""

    async def disk_use(self) -> DiskUse: ...

    async def check(self) -> None:
        """Raise StoreError if the database does not answer, or failed a write and still cannot take one."""

    async def close(self) -> None:
        """Finish pending writes and let go of the database."""

    async def codes(self) -> list[str]:
        """The code of every table."""

    async def dump(self, code: str) -> Log | None:
        """A table's whole log."""

    async def restore(self, code: str, log: Log) -> None:
        """Append all of these entries or none, keeping their time. Raises as `append` does."""

    async def is_shared(self) -> bool:
        """Whether another server has the database open."""

    async def replace_with(self, file: Path) -> None:
        """Hold just what this SQLite file of the latest schema holds, in one transaction."""
