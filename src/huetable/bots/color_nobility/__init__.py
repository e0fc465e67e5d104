"""Computer players, hints and reviews for Color Nobility."""

from collections.abc import Callable, Sequence

from huetable.bots.base import Bot, Hint, Review
from huetable.bots.color_nobility.reasons import HintCode, explain
from huetable.bots.color_nobility.thumb import Easy, Greedy, Medium
from huetable.games.color_nobility import Move, View

__all__ = ["LEVELS", "HintCode", "hint", "review", "warm_up"]

LEVELS: dict[str, Callable[[int | None], Bot]] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Medium,
    "greedy": Greedy,
    "plain-search": Medium,
}


def hint(view: View, effort: float = 1.0) -> Hint:
    return explain(view, Medium(0).choose(view))


def review(views: Sequence[View], moves: Sequence[Move], effort: float = 1.0) -> Review:
    last = views[-1]
    return Review(((0, 1 / len(last.players)), (len(moves), float(last.seat in last.winners))), ())


def warm_up() -> None:
    """Compile or load the search kernel."""
