import copy
import itertools
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import huetable
from huetable.adapters import color_nobility as encoding
from huetable.adapters.batched import BatchedEnv, PolicyBot
from huetable.adapters.encoding import flat
from huetable.bots.color_nobility.kernel.bridge import BITS, POSITION, SEATS
from huetable.cli import app
from huetable.games.color_nobility import SUITS, ColorNobility, Options
from huetable.games.color_nobility.setup import Deal, Setup, read_setup
from huetable.games.record import plain

EXAMPLES = Path(__file__).parents[2] / "examples"
PLAYED_AT = 128
"""Where a `Match` of batch.ts has its played cards."""


def deal_in(env, index, players):
    """The hands as they were dealt. Call it before the deal's first swap."""
    match = env._arrays["matches"][index].tobytes()
    hands = POSITION.unpack_from(match)[-2 * SEATS :][:players]
    played = np.frombuffer(match, np.uint64, players, PLAYED_AT).tolist()
    return Deal(
        SUITS,
        tuple(
            {suit: (hand + gone) >> BITS * rank & 2**BITS - 1 for rank, suit in enumerate(SUITS)}
            for hand, gone in zip(hands, played, strict=True)
        ),
    )


class Twin:
    """One match of a batch, played by the Python rules with the cards that the kernel dealt."""

    def __init__(self, env, index, players, options):
        self.env, self.index, self.players, self.options = env, index, tuple("ABCDE"[:players]), options
        self.deal()

    def deal(self, moves=(), outcomes=()):
        setup = Setup((deal_in(self.env, self.index, len(self.players)),) * self.options.deals)
        read_setup(plain(setup), len(self.players), self.options)
        self.game = ColorNobility.dealt(self.players, self.options, setup, moves, outcomes)

    @property
    def view(self):
        return self.game.view(self.game.to_move)

    def play(self, move):
        """The last view, if the move ends the match."""
        before, self.game = self.game, self.game.play(move)
        if self.game.to_move is None:
            end = self.game.view()
            self.deal()
            return end
        if self.game.outcomes != before.outcomes:
            self.deal(self.game.moves, self.game.outcomes)
        return None

    def act(self, action):
        return self.play(encoding.move(self.view, [int(action)]))

    def check(self, seen, info):
        assert info["seat"][self.index] == self.game.to_move
        assert seen["observation"][self.index].tolist() == flat(encoding.observation(self.view, (), {}))
        legal = encoding.legal_actions(self.view, ())
        assert seen["action_mask"][self.index].tolist() == [action in legal for action in range(85)]


def started(size, players, options, opponents=None, seed=0):
    env = BatchedEnv(size, players, opponents, **plain(options))
    seen, info = env.reset(seed=seed)
    return env, [Twin(env, index, players, options) for index in range(size)], seen, info


@pytest.mark.parametrize(("players", "pass_is_final"), list(itertools.product([3, 4, 5], [False, True])))
def test_every_step_agrees_with_the_python_rules(players, pass_is_final):
    for copies in range(5, 13):
        options = Options(10 if copies == 5 else 1 + copies % 2, copies, pass_is_final, copies % players)
        env, twins, seen, info = started(2, players, options, seed=copies)
        ends = 0
        while ends < 2:
            actions = env.bot_actions("random")
            seen, rewards, terminated, truncated, info = env.step(actions)
            for index, twin in enumerate(twins):
                end = twin.act(actions[index])
                twin.check(seen, info)
                assert (terminated[index], truncated[index]) == (end is not None, False)
                assert rewards[index].tolist() == (encoding.returns(end) if end else [0] * players)
                assert tuple(info["penalties"][index]) == (end.penalties if end else (0,) * players)
                ends += end is not None


def test_tied_winners_share_the_reward():
    env, ends = BatchedEnv(500, deals=2, copies=5), []
    env.reset(seed=0)
    for _ in range(200):
        _, rewards, terminated, _, info = env.step(env.bot_actions("random"))
        ends += zip(rewards[terminated], info["penalties"][terminated], strict=True)
    assert any(rewards.max() == 0.5 for rewards, _ in ends)
    for rewards, penalties in ends:
        lowest = penalties == penalties.min()
        assert rewards.tolist() == pytest.approx(lowest / lowest.sum())


@pytest.mark.parametrize("level", ["medium", "tricky"])
@pytest.mark.parametrize(
    ("players", "options"),
    [(3, Options(first=2)), (4, Options(deals=3, copies=6)), (5, Options(2, 12, True))],
)
def test_opponents_play_as_the_librarys_bots(level, players, options):
    env, twins, seen, info = started(3, players, options, level)
    bot, ends = huetable.bot("color-nobility", level, seed=0), 0

    def until_the_agents_turn(twin, seat, end=None):
        while not end and twin.game.to_move != seat:
            end = twin.play(bot.choose(twin.view))
        return end

    while ends < 5:
        for twin, seat in zip(twins, info["seat"], strict=True):
            assert until_the_agents_turn(twin, seat) is None
            twin.check(seen, info)
        seats, actions = info["seat"], env.bot_actions("random")
        seen, rewards, terminated, _, info = env.step(actions)
        for index, (twin, seat) in enumerate(zip(twins, seats, strict=True)):
            end = until_the_agents_turn(twin, seat, twin.act(actions[index]))
            assert terminated[index] == (end is not None)
            assert rewards[index] == (encoding.returns(end)[seat] if end else 0)
            assert info["penalties"][index] == (end.penalties[seat] if end else 0)
            ends += end is not None


class Noting(Random):
    def choice(self, among):
        self.among = among
        return among[0]


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_bot_that_draws_lots_draws_evenly_from_the_librarys_moves(level):
    env, twins, _, _ = started(4, 4, Options(copies=5))
    for _ in range(60):
        draws = np.array([env.bot_actions(level) for _ in range(250)])
        for index, twin in enumerate(twins):
            view, moves = twin.view, twin.view.legal_moves()
            if level == "easy" and len(moves) > 1:
                huetable.bot("color-nobility", level)._decide(view, moves, rng := Noting(), None)
                moves = rng.among
            counts, even = Counter(draws[:, index].tolist()), len(draws) / len(moves)
            assert set(counts) == {encoding.action_of(move, view.ranking) for move in moves}
            assert all(abs(count - even) < 5 * even**0.5 for count in counts.values())
        env.step(draws[0])
        for twin, action in zip(twins, draws[0], strict=True):
            twin.act(action)


def test_hands_and_the_agents_seat_are_dealt_evenly():
    env = BatchedEnv(4000, 5, "medium")
    seen, info = env.reset(seed=0)
    hands = seen["observation"][:, env.layout["hand"]]
    assert np.bincount(info["seat"]) == pytest.approx([800] * 5, abs=100)
    assert hands.mean(axis=0) == pytest.approx([9 / 7] * 7, abs=0.06)
    assert hands.var(axis=0) == pytest.approx([9 * (1 / 7) * (6 / 7) * (40 / 48)] * 7, abs=0.08)


def test_a_seed_deals_a_match_the_same_cards_whatever_is_played_and_however_many_there_are():
    def deals(size, bot, seed):
        env = BatchedEnv(size)
        env.reset(seed=seed)
        found = [deal_in(env, 1, 4)]
        while len(found) < 3:
            if env.step(env.bot_actions(bot))[2][1]:
                found.append(deal_in(env, 1, 4))
        return found

    first = deals(2, "random", 7)
    assert first == deals(9, "easy", 7) != deals(2, "random", 8)
    assert first[0] != first[1] != first[2]


def test_a_seed_repeats_a_run_and_later_resets_follow_from_it():
    env = BatchedEnv(8, opponents="easy")

    def run(seed):
        env.reset(seed=seed)
        return [env.step(env.bot_actions("random"))[0]["observation"].tolist() for _ in range(40)]

    first, second = run(3), run(None)
    assert first != second
    assert (run(3), run(None)) == (first, second)


def test_returned_arrays_are_the_callers_own():
    env = BatchedEnv(50)
    env.reset(seed=0)
    actions = env.bot_actions("random")
    seen, *others, info = env.step(actions)
    arrays = [actions, *seen.values(), *others, *info.values()]
    assert all(array.flags.owndata for array in arrays)
    assert (seen["observation"].dtype, seen["action_mask"].dtype) == (np.float32, np.int8)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda actions: [*actions[:2], 0], r"match 2 cannot take action 0; its mask allows \[\d+, "),
        (lambda actions: [*actions[:2], 85], "match 2 cannot take action 85"),
        (lambda actions: [actions[0], -1, -1], "match 1 cannot take action -1"),
        (lambda actions: actions + 2**32, "match 0 cannot take action 42949"),
        (lambda actions: actions[:2], r"the shape \(3,\), not \(2,\)"),
        (lambda actions: actions[:, None], r"the shape \(3,\), not \(3, 1\)"),
        (lambda actions: actions[0], r"the shape \(3,\), not \(\)"),
        (lambda actions: actions / 1, "must be integers, not float64"),
    ],
)
def test_a_refused_step_changes_nothing(spoil, problem):
    env, twins, _, _ = started(3, 4, Options())
    actions = env.bot_actions("medium")
    with pytest.raises(ValueError, match=problem):
        env.step(spoil(actions))
    seen, *_, info = env.step(actions.tolist())
    for twin, action in zip(twins, actions, strict=True):
        twin.act(action)
        twin.check(seen, info)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({"num_envs": 0}, "from 1 to 1,000,000, not 0"),
        ({"num_envs": 10**9}, "from 1 to 1,000,000"),
        ({"players": 6}, "is for 3 to 5, not 6"),
        ({"opponents": "hard"}, "no bot 'hard'; choose from random, easy"),
        ({"copies": 13}, "options.copies"),
        ({"first": 4}, "no seat 4"),
        ({"seed": 1}, "unknown field `seed`"),
    ],
)
def test_wrong_settings_are_refused(arguments, problem):
    with pytest.raises(ValueError, match=problem):
        BatchedEnv(**{"num_envs": 2} | arguments)


def test_a_batch_needs_a_reset_and_cannot_be_copied():
    env = BatchedEnv(1)
    for attempt in (lambda: env.step([0]), lambda: env.bot_actions("easy")):
        with pytest.raises(RuntimeError, match="reset"):
            attempt()
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.deepcopy(env)


def test_a_policy_sees_at_a_table_what_it_saw_in_the_batch():
    env, (twin,), seen, _ = started(1, 3, Options(deals=2))

    def policy(at_table):
        np.testing.assert_equal(at_table, seen)
        assert [array.dtype for array in at_table.values()] == [array.dtype for array in seen.values()]
        return actions

    for _ in range(150):
        actions = env.bot_actions("easy")
        move = PolicyBot(policy).choose(twin.view)
        seen, *_, info = env.step(actions)
        twin.play(move)
        twin.check(seen, info)


def test_a_policys_illegal_action_is_named():
    view = huetable.new_game("color-nobility", seed=0).view(0)
    with pytest.raises(ValueError, match="the policy chose action 0; the mask allows"):
        PolicyBot(lambda seen: [0]).choose(view)
    with pytest.raises(ValueError, match="not to move"):
        PolicyBot(lambda seen: [0]).choose(replace(view, to_move=1))


@pytest.mark.slow
def test_the_example_learns_to_beat_easy_and_enters_the_arena(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # Importing the example would set it for good.
    monkeypatch.setenv("PYTHONUTF8", "1")
    command = [sys.executable, EXAMPLES / "train_policy.py", "--updates", "250", "--deals", "300"]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert float(re.search(r"wins ([\d.]+)% ± \d", printed)[1]) > 25

    arena = ["arena", "color-nobility", "train_policy:Trained", "easy", "--deals", "2", "--jobs", "1"]
    assert json.loads(CliRunner().invoke(app, [*arena, "--json"]).stdout)["games"] == 8
    assert "plays among 4, not 3" in CliRunner().invoke(app, [*arena, "--players", "3"]).output
