"""Judging moves by playing imagined deals to their end."""

from collections.abc import Sequence
from math import ceil, log2
from random import Random

import numpy as np

from huetable.bots.color_nobility.kernel.bridge import encode_all, history, trained_weights
from huetable.bots.color_nobility.kernel.playouts import NO_MOVE, penalties_after, policy_scores
from huetable.bots.color_nobility.kernel.rules import Array
from huetable.bots.color_nobility.kernel.styles import MEDIUM
from huetable.bots.color_nobility.kernel.worlds import likely_worlds, random_worlds
from huetable.games.color_nobility import Move, View

_MOST_CANDIDATES = 6
_HOPELESS = 7.0
"""A move that the policy scores this far below its favorite is not searched."""
_POLICY_WEIGHT = 0.006
"""The chance of winning that a point of the policy's score is worth. It steadies a noisy search."""
_PENALTY_WEIGHT = 0.0005
"""Among moves that win equally often, the lower penalty decides."""
_PLAYOUTS_A_WORLD = 3
_SWING = 1.0
"""How far one deal moves the totals apart, in penalty points for each card of a starting hand."""


def imagine(view: View, count: int, rng: Random) -> Array:
    """`count` worlds that the view's seat may be in, the likelier ones more often."""
    past, moves = history(view, rng.getrandbits(63))
    return likely_worlds(past, moves, _seat(view), count, trained_weights())


def chances(view: View, moves: Sequence[Move], worlds: Array) -> Array:
    """The seat's chance of winning the match, by move and world."""
    return _match_chances(view, _play_out(view, moves, worlds))


def chance_now(view: View, worlds: Array) -> float:
    """The seat's chance of winning the match, whoever is to move."""
    penalties = penalties_after(worlds, np.array([NO_MOVE], np.int64), trained_weights())
    return float(_match_chances(view, penalties).mean())


def best_move(view: View, playouts: int, rng: Random) -> Move:
    """Search by successive halving: each round spends as many playouts, on the better half of the moves."""
    worlds = imagine(view, ceil(playouts / _PLAYOUTS_A_WORLD), rng)
    moves = view.legal_moves()
    scores = policy_scores(worlds, encode_all(moves, view.ranking), trained_weights())
    # The policy always goes out, but in a match that may be to lose.
    scores = np.minimum(scores, np.sort(scores)[-2:][0] + 2 * _HOPELESS)
    running = np.argsort(-scores, kind="stable")[:_MOST_CANDIDATES]
    if view.options.deals == 1:
        running = running[scores[running] > scores.max() - _HOPELESS]

    totals, used = np.zeros(len(moves)), 0
    rounds = max(1, ceil(log2(len(running))))
    for _ in range(rounds):
        count = ceil(playouts / rounds / len(running))
        batch = worlds[np.arange(used, used + count) % len(worlds)]
        penalties = _play_out(view, [moves[index] for index in running], batch)
        values = _match_chances(view, penalties) - _PENALTY_WEIGHT * penalties[..., view.seat]
        totals[running] += values.sum(axis=1)
        used += count
        merits = totals[running] / used + _POLICY_WEIGHT * scores[running]
        running = running[np.argsort(-merits, kind="stable")[: ceil(len(running) / 2)]]
    return moves[int(running[0])]


def plain_best_move(view: View, deals: int, rng: Random) -> Move:
    """Try every move in `deals` random worlds, which all seats play out as Medium does."""
    past, _ = history(view, rng.getrandbits(63))
    worlds = random_worlds(past, _seat(view), deals)
    worlds["styles"] = MEDIUM
    moves = view.legal_moves()
    penalties = _play_out(view, moves, worlds)[..., view.seat]
    return moves[int(np.lexsort((penalties.sum(axis=1), -(penalties == 0).sum(axis=1)))[0])]


def _seat(view: View) -> int:
    assert view.seat is not None, "an onlooker has no hand to search from"
    return view.seat


def _play_out(view: View, moves: Sequence[Move], worlds: Array) -> Array:
    return penalties_after(worlds, encode_all(moves, view.ranking), trained_weights())


def _match_chances(view: View, penalties: Array) -> Array:
    """From this deal's penalties, by seat on the last axis, to the chance of the lowest total."""
    totals = penalties + np.array(view.penalties)
    behind = totals - totals.min(axis=-1, keepdims=True)
    deals_to_come = view.options.deals - len(view.outcomes) - 1
    if deals_to_come == 0:
        return behind[..., view.seat] == 0
    hand_size = len(view.ranking) * (view.options.copies - 1) // len(view.players)
    odds = np.exp(-behind / (_SWING * hand_size * deals_to_come**0.5))
    return odds[..., view.seat] / odds.sum(axis=-1)
