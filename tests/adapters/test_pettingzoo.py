from copy import deepcopy
from random import Random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

import huetable
from huetable.adapters import color_code
from huetable.adapters.pettingzoo import env
from huetable.games.registry import GAMES
from tests.games.positions import code, code_record, fifty, guess
from tests.games.twins import TWINS

EVERY_COUNT = [(name, players) for name, game in GAMES.items() for players in game.player_counts]
OTHER_OPTIONS = [
    ("color-code", {"colorful_bustle": True}),
    ("color-code", {"special_tiles": False, "bonus_tiles": False, "first": 2}),
    ("color-nobility", {"deals": 2, "copies": 12, "pass_is_final": True}),
]


def legal(table):
    return np.flatnonzero(table.observe(table.agent_selection)["action_mask"])


def started(name, seed=0, **options):
    table = env(name, **options)
    table.reset(seed=seed)
    return table


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "players"), EVERY_COUNT)
def test_pettingzoos_own_tests_pass_at_every_player_count(name, players):
    api_test(env(name, players))
    seed_test(lambda: env(name, players))


@pytest.mark.parametrize(("name", "options"), OTHER_OPTIONS)
def test_rewards_add_up_to_the_result(name, options):
    for seed in range(4):
        table, rng = started(name, seed, players=3, **options), Random(seed)
        totals = dict.fromkeys(table.agents, 0)
        for agent in table.agent_iter():
            observation, reward, over, _, _ = table.last()
            assert table.observation_space(agent).contains(observation)
            totals[agent] += reward
            table.step(None if over else rng.choice(legal(table).tolist()))
        summary = table.unwrapped.game.summary()
        if name == "color-code":
            assert list(totals.values()) == [summary["points"]] * 3
        else:
            assert [seat for seat, total in enumerate(totals.values()) if total] == summary["winners"]
            assert sum(totals.values()) == pytest.approx(1)


def moves_reached(view, draft=()):
    if draft and (move := color_code.move(view, draft)):
        return {move}
    return set().union(
        *(moves_reached(view, (*draft, step)) for step in color_code.legal_actions(view, draft))
    )


@pytest.mark.parametrize(
    "record",
    [
        code_record(players="ABCDEFGHIJKLMNOPQR"),
        code_record(players="ABCDEFGHI", special_tiles=False),
        code_record(code(0, "blue red green", fifty(1)), bonus_tiles=False),
        code_record(code(0, "blue red green")),
        code_record(code(0, "blue red green"), guess(2, "blue red green"), colorful_bustle=True),
    ],
)
def test_color_codes_steps_reach_exactly_the_legal_moves(record):
    game = huetable.from_record(record)
    assert moves_reached(game.view(game.to_move)) == set(game.legal_moves())


@pytest.mark.parametrize("name", GAMES)
def test_an_observation_holds_no_secret_of_another_seat(name):
    table, rng = started(name).unwrapped, Random(0)
    for _ in range(20):
        table.step(rng.choice(legal(table).tolist()))
        for seat, agent in enumerate(table.agents):
            twin = deepcopy(table)
            twin.game = TWINS[name](table.game, seat, rng)
            assert np.array_equal(twin.observe(agent)["observation"], table.observe(agent)["observation"])


def test_only_the_coder_sees_the_code_being_laid():
    table = started("color-code")
    before = table.observe("player_1")["observation"]
    table.step(huetable.COLORS.index("blue"))
    assert np.array_equal(table.observe("player_1")["observation"], before)
    seen, layout = table.observe("player_0")["observation"], table.unwrapped.layout
    assert np.flatnonzero(seen[layout["my_colors"]]).tolist() == [huetable.COLORS.index("blue")]
    words = [table.unwrapped.words[int(number) - 1] for number in seen[layout["words"]]]
    assert tuple(words) == table.unwrapped.game.view().words


@pytest.mark.parametrize("action", [0, -1, 85, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = started("color-nobility")
    with pytest.raises(ValueError, match="the mask allows"):
        table.step(action)
    assert table.unwrapped.game == huetable.new_game("color-nobility", 4, seed=0)


@pytest.mark.parametrize(("name", "phrase"), [("color-code", "Round 1 of 4"), ("color-nobility", "12 cards")])
def test_the_table_is_rendered_as_text(name, phrase, capsys):
    assert phrase in started(name, render_mode="ansi").render()
    started(name, render_mode="human")
    assert phrase in capsys.readouterr().out
