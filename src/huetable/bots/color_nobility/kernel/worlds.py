"""Imagining the cards that a seat cannot see.

A world is a position with every hand filled in and a style for each seat. Worlds are drawn by a Markov
chain that trades unseen cards between hands, and favors the hands and styles that explain the moves made.
"""

import numpy as np

from huetable.bots.color_nobility.kernel.hands import PLACES, cards, swapped
from huetable.bots.color_nobility.kernel.jit import compiled, inner
from huetable.bots.color_nobility.kernel.rules import (
    POSITION,
    SEATS,
    SWAP,
    Array,
    Choices,
    Position,
    chance,
    deal,
    list_moves,
    loose_cards,
    place_of,
    play,
    roll,
)
from huetable.bots.color_nobility.kernel.styles import GREEDY, MEDIUM, TRAINED, medium_swap, thumb_play, weigh

# By style: how common it is taken to be, and how often its player makes some other legal move instead.
# Lapses keep all evidence soft: whoever passes may still hold a card that beats the top.
_PRIORS = (0.15, 0.15, 0.7)
_LAPSES = (0.02, 0.02, 0.1)
_TEMPERATURE = 1.5

_TRADES_A_WORLD = 6
_WORLDS_TO_SETTLE = 25
_ASIDE = SEATS


@compiled
def replay(start: Array, moves: Array) -> Array:
    """The position before each move, and after the last."""
    past = np.empty(len(moves) + 1, POSITION)
    past[0] = start[0]
    for index in range(len(moves)):
        past[index + 1] = past[index]
        play(past[index + 1], moves[index])
    return past


@compiled
def random_worlds(past: Array, seat: int, count: int) -> Array:
    """Deal the cards that `seat` cannot see with no regard to how the others have played."""
    now = past[-1]
    deck = loose_cards(now.unplayed - now.hands[seat])
    worlds = np.empty(count, POSITION)
    for index in range(count):
        deal(now, deck, seat)
        worlds[index] = now
    return worlds


@compiled
def likely_worlds(
    past: Array, moves: Array, seat: int, count: int, weights: Array, choices: Choices
) -> Array:
    """Deal the cards that `seat` cannot see, in proportion to how well they explain `moves`."""
    now = past[-1]
    deck = loose_cards(now.unplayed - now.hands[seat])
    deal(now, deck, seat)
    owners = _owners(now, seat, len(deck))
    fits = np.ones(SEATS + 1)
    for other in range(now.players):
        now.styles[other] = TRAINED
        if other != seat:
            fits[other] = _fit(past, moves, other, now.hands[other], now.styles[other], weights, choices)

    worlds = np.empty(count, POSITION)
    other = seat
    for index in range(-_WORLDS_TO_SETTLE, count):
        for _ in range(_TRADES_A_WORLD):
            _try_trade(past, moves, deck, owners, fits, weights, choices)
        other = (other + 1) % now.players
        if other != seat:
            _redraw_style(past, moves, other, fits, weights, choices)
        worlds[max(index, 0)] = now
    return worlds


@inner
def _owners(now: Position, seat: int, unseen: int) -> Array:
    """Who got each card of the deck."""
    owners = np.empty(unseen, np.int64)
    owners[:] = _ASIDE
    dealt = 0
    for other in range(now.players):
        if other != seat:
            owners[dealt : dealt + now.sizes[other]] = other
            dealt += now.sizes[other]
    return owners


@inner
def _try_trade(
    past: Array, moves: Array, deck: Array, owners: Array, fits: Array, weights: Array, choices: Choices
) -> None:
    """One Metropolis step: two unseen cards may change places."""
    now = past[-1]
    first, second = roll(now, len(deck)), roll(now, len(deck))
    one, other = min(owners[first], owners[second]), max(owners[first], owners[second])
    if one == other or deck[first] == deck[second]:
        return
    if owners[first] != one:
        first, second = second, first
    change = cards(deck[second], 1) - cards(deck[first], 1)
    needed = chance(now) * fits[one] * fits[other]
    one_fit = _fit(past, moves, one, now.hands[one] + change, now.styles[one], weights, choices)
    other_fit = 1.0
    if other != _ASIDE:
        other_fit = _fit(past, moves, other, now.hands[other] - change, now.styles[other], weights, choices)
    if one_fit * other_fit >= needed:
        deck[first], deck[second] = deck[second], deck[first]
        fits[one], fits[other] = one_fit, other_fit
        now.hands[one] += change
        if other != _ASIDE:
            now.hands[other] -= change


@inner
def _redraw_style(
    past: Array, moves: Array, seat: int, fits: Array, weights: Array, choices: Choices
) -> None:
    now = past[-1]
    total = 0.0
    for style in range(len(_PRIORS)):
        fit = _fit(past, moves, seat, now.hands[seat], style, weights, choices)
        total += _PRIORS[style] * fit
        if chance(now) * total <= _PRIORS[style] * fit:
            now.styles[seat], fits[seat] = style, fit


@inner
def _fit(
    past: Array, moves: Array, seat: int, hand: int, style: int, weights: Array, choices: Choices
) -> float:
    """The chance that a seat which now holds `hand` would have made its moves."""
    fit = 1.0
    for index in range(len(moves) - 1, -1, -1):
        then, move = past[index], moves[index]
        if then.phase == SWAP:
            hand = swapped(hand, place_of(move))
        if then.to_move == seat:
            # In `past`, another seat's hand holds only the cards that it was yet to play.
            fit *= _odds(then, hand + then.hands[seat], move, style, weights, choices)
    return fit


@inner
def _odds(position: Position, hand: int, move: int, style: int, weights: Array, choices: Choices) -> float:
    odds = 0.0
    if style == TRAINED:
        weigh(position, hand, weights, choices, _TEMPERATURE)
        for index in range(choices.count):
            if choices.moves[index] == move:
                odds = choices.odds[index]
    else:
        list_moves(position, hand, choices)
        if position.phase != SWAP:
            odds = 1.0 * (thumb_play(position, hand, style) == move)
        elif style == MEDIUM:
            odds = 1.0 * (medium_swap(hand) == move)
        elif style == GREEDY:
            odds = 1 / PLACES
    return (1 - _LAPSES[style]) * odds + _LAPSES[style] / int(choices.count)
