"""What a table must know of a game. What a game may add to a table is in `hooks`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from huetable.bots.registry import Roster
from huetable.games.colors import Color
from huetable.games.game import BaseMove, Game
from huetable.tables.model.game_types import Board, Choices, GameData, GameSettings, Mode, Secrets

GameT = TypeVar("GameT")
ViewT = TypeVar("ViewT")


class Outline(Struct, frozen=True):
    """What a list of past games shows of one."""

    colors: tuple[Color, ...] = ()
    points: int | None = None
    level: int | None = None


class GameAdapter(ABC, Generic[GameT, ViewT]):
    """A `view` is an onlooker's unless the method says otherwise."""

    rules: ClassVar[type[Game[Any, Any]]]
    move_type: ClassVar[Any]
    """The union of the game's moves, for the protocol's schema."""
    reason_type: ClassVar[Any]
    """The Literal of the codes with which its rules refuse a move."""
    roster: ClassVar[Roster]
    seats_to_fill: ClassVar[Mapping[Mode, int]]
    """The modes that the game offers besides "game", and how many players each has."""
    default_choices: ClassVar[Choices]
    board_type: ClassVar[type[Board]]
    secrets_type: ClassVar[type[Secrets]]

    @abstractmethod
    def board(self, view: ViewT, intermission: bool) -> Board:
        """In an intermission, the next round must stay hidden."""

    @abstractmethod
    def secrets(self, view: ViewT, intermission: bool) -> Secrets:
        """`view` is that of the seat."""

    # The rest has defaults that suit a game of one round, with nothing to keep and no rating.

    default_settings: ClassVar[GameSettings | None] = None
    default_data: ClassVar[GameData | None] = None
    default_state: ClassVar[object] = None
    """What the game's hooks keep during one game. It is rebuilt from events, and never stored."""
    anchors: ClassVar[Mapping[str, int]] = {}
    """The measured rating of each bot level. A game with none is not rated."""

    def all_secrets(self, game: Any, intermission: bool) -> list[Secrets]:
        """By seat. Every move needs them, so a game may have a quicker way to the same result."""
        return [self.secrets(game.view(seat), intermission) for seat in range(len(game.players))]

    def round_number(self, game: GameT) -> int:
        """The table holds an intermission whenever this number grows."""
        return 0

    def forced_move(self, view: ViewT) -> BaseMove | None:
        """The move to make for a player who, as everyone can see, has no choice."""
        return None

    def muted_seat(self, view: ViewT) -> int | None:
        return None

    def is_public(self, move: BaseMove) -> bool:
        """Whether everyone may know the move as soon as it is made."""
        return False

    def places(self, game: GameT) -> list[int] | None:
        """Each seat's place in a finished game, from 1. None if all play as one team."""
        return None

    def outline(self, game: GameT) -> Outline:
        return Outline()


AnyAdapter = GameAdapter[Any, Any]
