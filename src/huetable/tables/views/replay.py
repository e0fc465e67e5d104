"""A finished game, frame by frame."""

from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from huetable.games.game import Game
from huetable.tables.color_code.state import NAME as COLOR_CODE
from huetable.tables.color_code.views import ReplayFields, replay_fields
from huetable.tables.model.game_types import AnyMove, Board, Secrets
from huetable.tables.model.room import Room
from huetable.tables.model.table import Actor, CurrentGame, starts_intermission
from huetable.tables.views import SeatView, seat_views


class Frame(Struct, frozen=True):
    move: AnyMove | None
    """The move that led here."""
    actor: Actor | None
    board: Board
    """At the end of a round, as in the intermission."""
    secrets: list[Secrets]
    """By seat."""
    turn: int
    """How many moves have been made."""
    to_move: int | None
    intermission: bool


class Replay(ReplayFields, frozen=True, kw_only=True):
    """GET api/tables/{code}/replay, once the game is over."""

    id: str | None
    """For GET api/games/{id}. None at a table that keeps no games."""
    record: dict[str, Any]
    seats: list[SeatView]
    frames: list[Frame]
    """The start, each move, and after an intermission one more frame with no move."""
    take_backs: int


def replay_of(room: Room, current: CurrentGame) -> Replay:
    adapter = current.adapter

    def frame(game: Game[Any, Any], actor: Actor | None = None, intermission: bool = False) -> Frame:
        secrets = adapter.all_secrets(game, intermission)
        board = adapter.board(game.view(), intermission)
        move = game.moves[-1] if actor else None
        return Frame(move, actor, board, secrets, len(game.moves), game.to_move, intermission)

    history = current.game.history()
    frames = [frame(history[0])]
    for actor, (before, game) in zip(current.actors, pairwise(history), strict=True):
        intermission = starts_intermission(before, game)
        frames.append(frame(game, actor, intermission))
        if intermission:
            frames.append(frame(game))
    return Replay(
        *(astuple(replay_fields(current)) if current.game.name == COLOR_CODE else ()),
        id=current.id if room.settings.profiles else None,
        record=current.game.record(),
        seats=seat_views(room, current),
        frames=frames,
        take_backs=current.take_backs,
    )
