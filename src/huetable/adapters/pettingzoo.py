"""Both games as PettingZoo AEC environments. docs/programming/python.md describes them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from huetable.adapters import color_code, color_nobility
from huetable.adapters.encoding import Encoding, flat, layout_of
from huetable.adapters.extras import needs_extra
from huetable.games.registry import game_named
from huetable.terminal import narration, screen
from huetable.words.draw import english_words

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]

ENCODINGS: Mapping[str, Encoding[Any, Any]] = {"color-code": color_code, "color-nobility": color_nobility}
RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    players: int = 4,
    render_mode: str | None = None,
    words: Sequence[str] | None = None,
    **options: Any,
) -> Any:
    """An environment for "color-code" or "color-nobility", with the options of `huetable.new_game`."""
    return OrderEnforcingWrapper(Environment(game, players, render_mode, words, options))


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        players: int,
        render_mode: str | None,
        words: Sequence[str] | None,
        options: Mapping[str, Any],
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is {' or '.join(RENDER_MODES)}, not {render_mode!r}")
        self.render_mode = render_mode
        name = f"{game.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.words = tuple(dict.fromkeys(english_words() if words is None else words))
        self._word_numbers = {word: number for number, word in enumerate(self.words, start=1)}
        self._options, self._rng = options, Random()
        self.game = game_named(game).new(players, self._rng, self.words, **options)
        self._draft: tuple[int, ...] = ()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]

        segments = self._encoding.observation(self.game.view(0), (), self._word_numbers)
        self.layout = layout_of(segments)
        highs = np.array([segment.high for segment in segments.values() for _ in segment.values], np.float32)
        self._action_count = self._encoding.action_count(players)
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(self._action_count)
            mask = spaces.Box(0, 1, (self._action_count,), np.int8)
            self.observation_spaces[agent] = spaces.Dict(observation=spaces.Box(0, highs), action_mask=mask)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.game = self.game.new(len(self.possible_agents), self._rng, self.words, **self._options)
        self._draft = ()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self.possible_agents.index(agent))
        draft = self._draft if view.seat == view.to_move else ()
        mask = np.zeros(self._action_count, np.int8)
        mask[self._encoding.legal_actions(view, draft)] = 1
        values = flat(self._encoding.observation(view, draft, self._word_numbers))
        return {"observation": np.array(values, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game.to_move is None:
            self._was_dead_step(action)
            return
        view = self.game.view(self.game.to_move)
        legal = self._encoding.legal_actions(view, self._draft)
        if action is None or action not in legal:
            raise ValueError(f"{self.agent_selection} cannot take action {action}; the mask allows {legal}")
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._draft += (int(action),)
        move = self._encoding.move(view, self._draft)
        if move is not None:
            self.game, self._draft = self.game.play(move), ()
        before, after = self._encoding.returns(view), self._encoding.returns(self.game.view())
        self.rewards = {agent: after[seat] - before[seat] for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        if move is not None:
            self._next_turn()

    def render(self) -> str | None:
        """The table as an onlooker sees it."""
        picture = screen.plain(narration.current_position(self.game))
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _encoding(self) -> Encoding[Any, Any]:
        # Looked up, not kept, so that an environment can be copied and pickled.
        return ENCODINGS[self.game.name]

    def _next_turn(self) -> None:
        if self.game.to_move is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[self.game.to_move]
        if self.render_mode == "human":
            self.render()
