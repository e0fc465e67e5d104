"""A computer partner for Color Code."""

from random import Random

from huetable.bots.base import Context, Hint
from huetable.games.color_code import Guess, Move, Suggestion, View
from huetable.games.color_code.legal import any_move


class Partner:
    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed

    def choose(self, view: View, context: Context | None = None) -> Move:
        return any_move(view, Random(f"{self._seed}{view.words}"))

    def suggest(self, view: View, context: Context | None = None) -> Suggestion:
        move = self.choose(view)
        if isinstance(move, Guess):
            return Suggestion(move.colors, move.bonus, sureness=("guessing",) * len(view.words))
        return Suggestion(pick="none")


def hint(view: View) -> Hint:
    return Hint(Partner().choose(view), "this is a guess", "guessing")
