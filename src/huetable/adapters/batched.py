"""Many matches of Color Nobility, stepped in one call of the kernel (batch.ts).

docs/programming/python.md describes it.
"""

import operator
import struct
from collections.abc import Callable
from random import Random
from typing import Any

from huetable.adapters import color_nobility as encoding
from huetable.adapters.encoding import flat, layout_of
from huetable.adapters.extras import needs_extra
from huetable.bots.color_nobility.kernel.loader import Kernel
from huetable.games.color_nobility import ColorNobility, Move, View

with needs_extra("batched"):
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

__all__ = ["BatchedEnv", "PolicyBot"]

Array = NDArray[Any]
Arrays = dict[str, Array]

BOTS = ("random", "easy", "medium", "tricky")
"""In the order of `Bot` in batch.ts."""
MAX_ENVS = 1_000_000
_MATCH_BYTES = 192
_SPILL_BYTES = 16


class BatchedEnv:
    """`num_envs` matches, with the options of `huetable.new_game`. One that ends is dealt anew at once.

    The caller acts for every seat in turn, or with `opponents`, for one seat that is drawn for each match.
    """

    num_actions = encoding.ACTIONS

    def __init__(self, num_envs: int, players: int = 4, opponents: str | None = None, **options: Any) -> None:
        self.num_envs = size = operator.index(num_envs)
        if not 1 <= size <= MAX_ENVS:
            raise ValueError(f"num_envs runs from 1 to {MAX_ENVS:,}, not {size:,}")
        bot = -1 if opponents is None else _bot_number(opponents)
        sample = ColorNobility.new(operator.index(players), Random(0), (), **options)
        segments = encoding.observation(sample.view(0), (), {})
        self.layout = layout_of(segments)
        self.observation_size = len(flat(segments))
        self._rng = np.random.default_rng()
        self._started = False

        self._kernel = Kernel()
        scores = (size, players) if opponents is None else (size,)
        # In the order of `Batch` in batch.ts.
        shapes: dict[str, tuple[tuple[int, ...], DTypeLike]] = {
            "matches": ((size, _MATCH_BYTES), np.uint8),
            "seeds": ((1 + size,), np.uint64),
            "actions": ((size,), np.int64),
            "observations": ((size, self.observation_size), np.int16),
            "masks": ((size, self.num_actions), np.int8),
            "seats": ((size,), np.int32),
            "ended": ((size,), np.bool_),
            "rewards": (scores, np.float32),
            "penalties": (scores, np.int32),
        }
        addresses = [
            self._kernel.reserve(np.dtype((kind, shape)).itemsize + _SPILL_BYTES)
            for shape, kind in shapes.values()
        ]
        # These lie in the kernel's memory, so callers get only copies.
        self._arrays: Arrays = {
            name: np.ndarray(shape, kind, self._kernel.memory(), address)
            for (name, (shape, kind)), address in zip(shapes.items(), addresses, strict=True)
        }
        rules = sample.options
        fields = (size, players, rules.deals, rules.copies, rules.pass_is_final, rules.first, bot, *addresses)
        self._kernel.write("BATCH", struct.pack(f"<{len(fields)}i", *fields))

    def reset(self, seed: int | None = None) -> tuple[Arrays, Arrays]:
        """Deals every match anew. Gives the observations and the info."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._arrays["seeds"][:] = self._rng.integers(2**64, size=1 + self.num_envs, dtype=np.uint64)
        self._kernel.call("resetBatch")
        self._started = True
        return self._observations(), self._info()

    def step(self, actions: ArrayLike) -> tuple[Arrays, Array, Array, Array, Arrays]:
        """Takes an action in each match. Gives the observations, rewards, terminations, truncations and info.

        Raises ValueError, and changes nothing, unless every action is legal.
        """
        self._require_start()
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {chosen.shape}")
        if chosen.dtype.kind not in "iu":
            raise ValueError(f"actions must be integers, not {chosen.dtype}")
        self._arrays["actions"][:] = chosen
        if (refused := self._kernel.call("stepBatch")) >= 0:
            legal = np.flatnonzero(self._arrays["masks"][refused]).tolist()
            raise ValueError(f"match {refused} cannot take action {chosen[refused]}; its mask allows {legal}")
        truncated = np.zeros(self.num_envs, np.bool_)
        return self._observations(), self._take("rewards"), self._take("ended"), truncated, self._info()

    def bot_actions(self, bot: str) -> Array:
        """What "random", "easy", "medium" or "tricky" would do in each match."""
        self._require_start()
        self._kernel.call("chooseInBatch", _bot_number(bot))
        return self._arrays["actions"].copy()

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a BatchedEnv cannot be copied or pickled; make one in each process")

    def _require_start(self) -> None:
        if not self._started:
            raise RuntimeError("call reset() first")

    def _observations(self) -> Arrays:
        return {
            "observation": self._arrays["observations"].astype(np.float32),
            "action_mask": self._arrays["masks"].copy(),
        }

    def _info(self) -> Arrays:
        return {"seat": self._arrays["seats"].copy(), "penalties": self._take("penalties")}

    def _take(self, name: str) -> Array:
        """Empties an array that the kernel writes only where a match ends."""
        taken = self._arrays[name].copy()
        self._arrays[name].fill(0)
        return taken


class PolicyBot:
    """A bot for a table or the arena. `policy` turns a batch of observations into actions."""

    game = ColorNobility.name

    def __init__(self, policy: Callable[[Arrays], ArrayLike]) -> None:
        self._policy = policy

    def choose(self, view: View) -> Move:
        legal = encoding.legal_actions(view, ())
        if not legal:
            raise ValueError("this view's seat is not to move")
        mask = np.zeros((1, encoding.ACTIONS), np.int8)
        mask[0, legal] = 1
        observation = np.array([flat(encoding.observation(view, (), {}))], np.float32)
        action = np.asarray(self._policy({"observation": observation, "action_mask": mask})).item()
        if action not in legal:
            raise ValueError(f"the policy chose action {action}; the mask allows {legal}")
        return encoding.move(view, [int(action)])


def _bot_number(name: str) -> int:
    if name not in BOTS:
        raise ValueError(f"a batch has no bot {name!r}; choose from {', '.join(BOTS)}")
    return BOTS.index(name)
