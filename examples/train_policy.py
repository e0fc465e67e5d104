"""Trains a small network to beat `easy` at Color Nobility, by policy gradient, with NumPy alone.

    python train_policy.py
    huetable arena color-nobility train_policy:Trained easy
    huetable serve --bot Trained=train_policy:Trained

Run these from this folder. The weights are saved in policy.npz, and suit a table of four.
"""

import argparse
import os
from math import sqrt

# With matrices this small, threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import huetable
from huetable.adapters.batched import Array, Arrays, BatchedEnv, PolicyBot
from huetable.games.color_nobility import Move, View

PLAYERS, MATCHES, HIDDEN_UNITS = 4, 256, 64
LEARNING_RATE = 0.01
EXPLORATION = 0.03
"""The bonus for entropy, without which the policy settles on its first habits."""
FILE = "policy.npz"
LAYOUT = BatchedEnv(1, PLAYERS).layout


def features(seen: Arrays) -> Array:
    """The observation and the mask, then which suits are held, and which of them following would empty."""
    observation = seen["observation"]
    hand, top_count = observation[:, LAYOUT["hand"]], observation[:, LAYOUT["top_count"]]
    return np.hstack(
        [np.sqrt(observation) / 4, seen["action_mask"], hand > 0, (hand > 0) & (hand == top_count)]
    )


def forward(weights: Arrays, seen: Arrays) -> tuple[Array, Array, Array]:
    """The network's inputs, its hidden layer, and each action's score, which is -inf if it is illegal."""
    inputs = features(seen)
    hidden = np.maximum(inputs @ weights["first"], 0)
    return inputs, hidden, np.where(seen["action_mask"], hidden @ weights["second"], -np.inf)


def gradients(weights: Arrays, env: BatchedEnv, rng: np.random.Generator) -> tuple[Arrays, float]:
    """Plays each match once. Gives the way to make the better ones' moves likelier, and the share of wins."""
    seen, _ = env.reset()
    playing, wins, penalties = np.ones(MATCHES, bool), np.zeros(MATCHES), np.zeros(MATCHES)
    decisions = []
    while playing.any():
        actions = seen["action_mask"].argmax(axis=1)
        rows = np.flatnonzero(playing & (seen["action_mask"].sum(axis=1) > 1))
        inputs, hidden, scores = forward(weights, {name: array[rows] for name, array in seen.items()})
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        running = chances.cumsum(axis=1)
        actions[rows] = (running > rng.random((len(rows), 1)) * running[:, -1:]).argmax(axis=1)
        decisions.append((rows, inputs, hidden, chances, actions[rows]))

        seen, rewards, ended, _, info = env.step(actions)
        wins += playing * rewards
        penalties += playing * info["penalties"]
        playing &= ~ended

    rows, inputs, hidden, chances, actions = map(np.concatenate, zip(*decisions, strict=True))
    results = wins - penalties / 50  # A near miss teaches something too.
    chosen = np.arange(len(rows)), actions
    advantages = (results - results.mean())[rows] - EXPLORATION * np.log(chances[chosen])
    slopes = -chances  # Of the logarithm of the chosen action's chance, by score.
    slopes[chosen] += 1
    slopes *= advantages[:, None]
    by_hidden = slopes @ weights["second"].T * (hidden > 0)
    return {"first": inputs.T @ by_hidden, "second": hidden.T @ slopes}, wins.mean()


def train(updates: int, seed: int) -> Arrays:
    env, rng = BatchedEnv(MATCHES, PLAYERS, opponents="easy"), np.random.default_rng(seed)
    seen, _ = env.reset(seed=seed)
    inputs = features(seen).shape[1]
    weights: Arrays = {
        "first": rng.standard_normal((inputs, HIDDEN_UNITS), np.float32) / 10,
        "second": np.zeros((HIDDEN_UNITS, env.num_actions), np.float32),
    }
    squares = {name: np.ones_like(layer) for name, layer in weights.items()}
    for update in range(updates):
        steps, wins = gradients(weights, env, rng)
        for name, step in steps.items():  # RMSProp, at a falling rate.
            squares[name] += (step**2 - squares[name]) / 20
            weights[name] += LEARNING_RATE * (1 - update / updates) * step / np.sqrt(squares[name] + 1e-8)
        if update % 300 == 0:
            print(f"After {update * MATCHES:>7,} matches: {wins:.0%} won", flush=True)
    return weights


class Trained(PolicyBot):
    def __init__(self) -> None:
        with np.load(FILE) as saved:
            weights = dict(saved)
        super().__init__(lambda seen: forward(weights, seen)[2].argmax(axis=1))

    def choose(self, view: View) -> Move:
        if len(view.players) != PLAYERS:
            raise ValueError(f"this policy plays among {PLAYERS}, not {len(view.players)}")
        return super().choose(view)


def evaluate(deals: int) -> tuple[float, float]:
    """The share of wins and its 95% margin, on new deals, with the Python rules and their `easy`."""
    trained, wins = Trained(), []
    for deal in range(deals):
        game, own = huetable.new_game("color-nobility", PLAYERS, seed=deal), deal % PLAYERS
        easy = huetable.bot("color-nobility", "easy", seed=deal)
        while (seat := game.to_move) is not None:
            game = game.play((trained if seat == own else easy).choose(game.view(seat)))
        wins.append(own in game.view().winners)
    return float(np.mean(wins)), 1.96 * float(np.std(wins)) / sqrt(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy to beat easy at Color Nobility.")
    parser.add_argument("--updates", type=int, default=3000, help=f"each plays {MATCHES} matches")
    parser.add_argument("--deals", type=int, default=2000, help="how many to evaluate on")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    weights = train(arguments.updates, arguments.seed)
    np.savez(FILE, first=weights["first"], second=weights["second"])
    wins, margin = evaluate(arguments.deals)
    print(f"It wins {wins:.1%} ± {100 * margin:.1f} against easy. An equal would win {1 / PLAYERS:.0%}.")


if __name__ == "__main__":
    main()
