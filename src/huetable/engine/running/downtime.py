"""Notices jumps of the clock: forward while this process did not run, as in a laptop's sleep, or back."""

from typing import NamedTuple

from huetable.clock import Clock
from huetable.tables.events import Event
from huetable.tables.events.clock import ClockSetBack
from huetable.tables.events.game import Downtime
from huetable.tables.model.table import Table

TICK_SECONDS = 0.5
_SHORTEST_JUMP_SECONDS = 3


class Jump(NamedTuple):
    before: float
    after: float


class JumpDetector:
    """Uses the time of day, as deadlines do. The monotonic clock may stop during sleep."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.latest: Jump | None = None
        self._started_at = clock.now()
        self._seen_at: float | None = None
        self._reported: Jump | None = None

    def tick(self) -> bool:
        """Call it every TICK_SECONDS. Returns whether the clock has jumped since the last call."""
        self._seen_at = self._look()
        previous, self._reported = self._reported, self.latest
        return self.latest is not previous

    def steady_time(self) -> tuple[float, float]:
        """Since when this process has run with no jump, and the time now."""
        now = self._look()
        return self.latest.after if self.latest else self._started_at, now

    def correction(
        self, table: Table, last_entry_at: float, known: Jump | None
    ) -> tuple[Event, float] | None:
        """What a table must log before it decides anything, and at what time.

        `known` is the jump that was the latest when this process wrote or read the table's last entry.
        """
        now, jump = self._look(), self.latest
        awake = jump and table.room.is_awake()
        if jump and jump is not known and awake and jump.after < jump.before:
            return ClockSetBack(jump.before - jump.after), now
        if last_entry_at > now + _SHORTEST_JUMP_SECONDS:
            return ClockSetBack(), now
        if jump and awake and jump.after > (start := max(jump.before, last_entry_at)):
            return Downtime(start, jump.after), jump.after
        return None

    def _look(self) -> float:
        """After waking, a table's timer can fire before the next tick, so every question looks first."""
        now = self.clock.now()
        if self._seen_at is not None and abs(now - self._seen_at) > _SHORTEST_JUMP_SECONDS:
            self.latest, self._seen_at = Jump(self._seen_at, now), now
        return now
