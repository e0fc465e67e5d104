"""A game in numbers: what each game's encoding offers, and the helpers that they share."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol, TypeVar

ViewT = TypeVar("ViewT", contravariant=True)
MoveT = TypeVar("MoveT", covariant=True)


class Segment(NamedTuple):
    """One named part of an observation. Its values run from 0 to `high`."""

    values: Sequence[float]
    high: int = 1


Segments = Mapping[str, Segment]


class Encoding(Protocol[ViewT, MoveT]):
    """A move takes one or more actions. `draft` holds those that the view's seat has taken toward it."""

    def action_count(self, players: int) -> int: ...

    def legal_actions(self, view: ViewT, draft: Sequence[int]) -> list[int]: ...

    def move(self, view: ViewT, draft: Sequence[int]) -> MoveT | None:
        """The move that legal actions add up to, or None while more are needed."""

    def observation(self, view: ViewT, draft: Sequence[int], word_numbers: Mapping[str, int]) -> Segments: ...

    def returns(self, view: ViewT) -> list[float]:
        """Each seat's rewards so far."""


def flags(among: Iterable[object], chosen: Collection[object]) -> list[float]:
    return [float(item in chosen) for item in among]


def seats_from(seat: int | None, players: int) -> list[int]:
    """Every seat, clockwise from `seat`, so that one policy suits them all."""
    return [((seat or 0) + step) % players for step in range(players)]


def flat(segments: Segments) -> list[float]:
    return [value for segment in segments.values() for value in segment.values]


def layout_of(segments: Segments) -> dict[str, slice]:
    """Where each segment lies in `flat(segments)`."""
    ends = accumulate(len(segment.values) for segment in segments.values())
    return {
        name: slice(end - len(segment.values), end)
        for (name, segment), end in zip(segments.items(), ends, strict=True)
    }
