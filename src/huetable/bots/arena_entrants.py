"""The bots that an arena seats: built-in levels, and anyone's own by `module:name`."""

import inspect
import pkgutil
import traceback
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct

from huetable.bots.registry import ROSTERS


class BotFault(Exception):
    """A bot could not be loaded, raised, or broke the rules. The message names it."""


class Entrant(Struct, frozen=True):
    name: str
    source: str = ""
    """A level or a `module:name`, where `name` is neither."""

    def make(self, game: str, seed: int) -> Any:
        factory = _factory(game, self)
        try:
            bot = factory(seed)
        except (Exception, SystemExit) as error:
            raise BotFault(f"{self.name} could not be created: {describe(error)}") from error
        if not callable(getattr(bot, "choose", None)):
            raise BotFault(f"{self.name} gave a {type(bot).__name__}, which has no method choose(view).")
        return bot


def describe(error: BaseException) -> str:
    """What went wrong and, unless it was in finding or calling a bot, in which line."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, ImportError | SyntaxError) or frames[-1].filename in (__file__, pkgutil.__file__):
        return text
    return f"{text} ({frames[-1].filename}, line {frames[-1].lineno})"


@cache
def _factory(game: str, entrant: Entrant) -> Callable[[int], Any]:
    source, levels = entrant.source or entrant.name, ROSTERS[game].levels
    if source in levels:
        return levels[source]
    if ":" not in source:
        raise BotFault(f"{game} has no bot {source!r}. Choose from {', '.join(levels)}, or give module:name.")
    try:
        factory = pkgutil.resolve_name(source)
    except (Exception, SystemExit) as error:
        raise BotFault(f"{entrant.name} could not be loaded: {describe(error)}") from error
    if not callable(factory):
        raise BotFault(f"{entrant.name} is a {type(factory).__name__}. Name a class or a function.")
    if _takes_seed(factory):
        return lambda seed: factory(seed=seed)
    return lambda seed: factory()


def _takes_seed(factory: Callable[..., Any]) -> bool:
    try:
        inspect.signature(factory).bind_partial(seed=0)
    except (TypeError, ValueError):
        return False
    return True
