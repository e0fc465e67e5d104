"""Random play, beside RLCard's Uno and OpenSpiel's Hearts.

    uv run --extra openspiel --group benchmarks benchmarks/random_play.py

The games differ, so this compares the cost of a move in each engine, and no more. Every contestant shuffles,
deals and plays whole games with moves drawn evenly from the legal ones. They take turns, on one core, and
each is given the median of its turns, in CPU time.
"""

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import median

import pyspiel
from rlcard.games.uno.game import UnoGame

import huetable
from huetable.adapters.batched import BatchedEnv
from huetable.bots.color_nobility import random_playouts

PLAYERS = 4
MATCHES = 4096

Batch = Callable[[], int]
"""Plays a game or more, and gives the number of moves made."""


def library(name: str, rng: Random) -> Batch:
    def batch() -> int:
        game = huetable.new_game(name, PLAYERS, seed=rng.getrandbits(32))
        while game.to_move is not None:
            game = game.play(game.random_move(rng))
        return len(game.moves)

    return batch


def kernel(rng: Random) -> Batch:
    return lambda: random_playouts(5000, PLAYERS, rng.getrandbits(32))


def batched(rng: Random) -> Batch:
    """Each step also gives every match's observation and mask, in new arrays."""
    env = BatchedEnv(MATCHES, PLAYERS)
    env.reset(seed=rng.getrandbits(32))

    def batch() -> int:
        env.step(env.bot_actions("random"))
        return MATCHES

    return batch


def uno(rng: Random) -> Batch:
    """RLCard's game itself, without the environment that encodes observations."""
    game = UnoGame(num_players=PLAYERS)
    game.np_random.seed(rng.getrandbits(32))

    def batch() -> int:
        state, _ = game.init_game()
        moves = 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            moves += 1
        return moves

    return batch


def hearts(rng: Random) -> Batch:
    """Games and bots wholly in C++. Each dealt card counts as a move here, though not for the others."""
    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, rng.getrandbits(31)) for seat in range(PLAYERS)]

    def batch() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, rng.getrandbits(31))
        return int(state.move_number())

    return batch


def moves_a_second(batch: Batch, seconds: float) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += batch()
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Random play, beside RLCard's Uno and OpenSpiel's Hearts.")
    parser.add_argument("--turns", type=int, default=9, help="half-second turns for each contestant")
    turns = parser.parse_args().turns

    rng = Random(0)
    ours, compiled = "Color Nobility, Python interface", "Color Nobility, search kernel"
    together = "Color Nobility, batched"
    rlcard, openspiel = "RLCard's Uno, raw", "OpenSpiel's Hearts, C++"
    batches = {
        ours: library("color-nobility", rng),
        rlcard: uno(rng),
        together: batched(rng),
        compiled: kernel(rng),
        openspiel: hearts(rng),
        "Color Code, Python interface": library("color-code", rng),
    }
    for batch in batches.values():
        batch()  # Loading is not timed.
    rounds = [{name: moves_a_second(batch, 0.5) for name, batch in batches.items()} for _ in range(turns)]
    speeds = {name: median(speeds[name] for speeds in rounds) for name in batches}

    for name, speed in speeds.items():
        print(f"{name:<34}{speed:>12,.0f} moves a CPU-second")
    print()
    for name, rival in ((ours, rlcard), (together, ours), (compiled, openspiel)):
        ratio = speeds[name] / speeds[rival]
        print(f"{name}: {ratio:.1f} times {rival}")


if __name__ == "__main__":
    main()
