"""Rate limits."""

from time import monotonic


class Allowance:
    """A token bucket: it holds `burst`, and refills completely in `seconds`."""

    __slots__ = ("_burst", "_checked", "_left", "_rate")

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst = burst
        self._rate = burst / seconds
        self._left = float(burst)
        self._checked = monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return self._left

    @property
    def is_full(self) -> bool:
        return self.left >= self._burst

    def take(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True
