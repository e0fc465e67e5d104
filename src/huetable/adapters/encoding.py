"""A game in numbers: what each game's encoding offers, and the helpers that they share."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol


class Piece(NamedTuple):
    """One named stretch of an observation. Its values run from 0 to `most`."""

    values: Sequence[float]
    most: int = 1


Pieces = Mapping[str, Piece]


class Encoding(Protocol):
    """A move takes one or more actions. `draft` holds those that the view's seat has taken toward it."""

    def action_count(self, players: int) -> int: ...

    def legal_actions(self, view: Any, draft: Sequence[int]) -> list[int]: ...

    def move(self, view: Any, draft: Sequence[int]) -> Any | None:
        """The move that legal actions add up to, or None while more are needed."""

    def observation(self, view: Any, draft: Sequence[int], word_numbers: Mapping[str, int]) -> Pieces: ...

    def returns(self, view: Any) -> list[float]:
        """Each seat's rewards so far."""


def flags(among: Iterable[object], chosen: Collection[object]) -> list[float]:
    return [float(item in chosen) for item in among]


def seats_from(seat: int | None, players: int) -> list[int]:
    """Every seat, clockwise from `seat`, so that one policy suits them all."""
    return [((seat or 0) + step) % players for step in range(players)]


def flat(pieces: Pieces) -> list[float]:
    return [value for piece in pieces.values() for value in piece.values]
