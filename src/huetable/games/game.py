"""What every game offers."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from huetable.games.errors import IllegalMove, InvalidRecord
from huetable.games.record import MAX_MOVES, Record, parse, plain, require, require_texts


class BaseMove(msgspec.Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, gc=False):
    seat: int


MoveT = TypeVar("MoveT", bound=BaseMove)
ViewT = TypeVar("ViewT")

_TURN_REASONS = {
    "game-over": "the game is over",
    "not-your-turn": "it is {name}'s turn",
    "malformed-move": "that is no move of this game ({problem})",
}


class Game(msgspec.Struct, Generic[MoveT, ViewT], frozen=True):
    """An immutable game state. `play` returns the next state."""

    name: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]
    _move_type: ClassVar[Any]
    _reasons: ClassVar[Mapping[Any, str]]

    players: tuple[str, ...]
    options: Any
    setup: Any
    """Everything that chance decided. Secret until the game is over."""
    moves: tuple[MoveT, ...]
    to_move: int | None
    """The seat that must move, or None when the game is over."""

    @classmethod
    def new(
        cls, players: int | Sequence[str], rng: Random, words: Sequence[str] = (), **options: object
    ) -> Self:
        """Shuffle and deal. A game played with word cards draws them from `words`."""
        if isinstance(players, int):
            cls.require_count(players)
            names = tuple([f"P{seat + 1}" for seat in range(players)])
        else:
            names = parse(players, tuple[str, ...], "players")
            cls.require_count(len(names))
            require_texts(names, "players")
        return cls._shuffled(names, options, rng, words)

    @classmethod
    def from_record(cls, data: Mapping[str, Any]) -> Self:
        record = parse(data, Record)
        require(record.game == cls.name, "game", f"expected {cls.name!r}")
        cls.require_count(len(record.players))
        require_texts(record.players, "players")
        require(len(record.moves) <= MAX_MOVES, "moves", f"a record holds at most {MAX_MOVES:,}")
        game = cls._opening(record)
        for move in [parse(move, cls._move_type, f"moves[{i}]") for i, move in enumerate(record.moves)]:
            game = game.play(move)
        return game

    def play(self, move: MoveT | Mapping[str, Any]) -> Self:
        """The game after `move`, a typed move or its record dict. Raises IllegalMove."""
        return self._after(self._checked(move))

    def legal_moves(self) -> Iterable[MoveT]:
        """Every move that `play` accepts. It may be lazy and very long."""
        raise NotImplementedError

    def random_move(self, rng: Random) -> MoveT:
        """One legal move, cheaply. Raises IllegalMove when the game is over."""
        raise NotImplementedError

    def view(self, seat: int | None = None) -> ViewT:
        """All that `seat` may know. None is an onlooker."""
        if seat is not None and not 0 <= seat < len(self.players):
            raise ValueError(f"there is no seat {seat} among {len(self.players)} players")
        return self._view(seat)

    def summary(self) -> dict[str, Any]:
        raise NotImplementedError

    def record(self) -> dict[str, Any]:
        """The whole game as a plain dict, secrets included."""
        record: dict[str, Any] = plain(
            Record(
                format=1,
                game=self.name,
                players=self.players,
                options=self.options,
                setup=self.setup,
                moves=self.moves,
            )
        )
        return record

    def history(self) -> list[Self]:
        """The game before its first move and after each one."""
        games = [self.from_record(self.record() | {"moves": []})]
        for move in self.moves:
            games.append(games[-1].play(move))
        return games

    def __deepcopy__(self, memo: object) -> Self:
        # A game never changes, and searches that clone their states should not pay for its history.
        return self

    def __repr__(self) -> str:
        state = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<{self.title}, {len(self.players)} players, {len(self.moves)} moves, {state}>"

    @classmethod
    def _shuffled(
        cls, players: tuple[str, ...], options: Mapping[str, Any], rng: Random, words: Sequence[str]
    ) -> Self:
        raise NotImplementedError

    @classmethod
    def _opening(cls, record: Record) -> Self:
        raise NotImplementedError

    def _after(self, move: MoveT) -> Self:
        raise NotImplementedError

    def _view(self, seat: int | None) -> ViewT:
        raise NotImplementedError

    @classmethod
    def require_count(cls, count: int) -> None:
        counts = cls.player_counts
        if count not in counts:
            raise InvalidRecord(f"players: {cls.title} is for {counts[0]} to {counts[-1]}, not {count}")

    def _checked(self, move: object) -> MoveT:
        """`move` as a typed move, if it is well-formed and its seat is to move."""
        checked: MoveT = self._read(move)
        if self.to_move is None:
            raise self._illegal("game-over")
        if checked.seat != self.to_move:
            raise self._illegal("not-your-turn", name=self.players[self.to_move])
        return checked

    def _read(self, move: object) -> Any:
        """Validates typed moves too, because their constructors check nothing."""
        try:
            fields = msgspec.to_builtins(move) if isinstance(move, self._move_type) else move
            return parse(fields, self._move_type, "move")
        except (InvalidRecord, TypeError) as error:
            raise self._illegal("malformed-move", problem=str(error)) from None

    def _illegal(self, code: str, /, **params: str | int) -> IllegalMove:
        reason = _TURN_REASONS.get(code) or self._reasons[code]
        return IllegalMove(reason.format(**params), code, params, len(self.moves))


AnyGame = Game[Any, Any]
