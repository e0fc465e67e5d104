"""What holds for every game, at every player count and with any options."""

import json
import pickle
from collections import Counter
from itertools import islice
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import huetable
from huetable.games.color_code import Code, Guess
from huetable.games.color_nobility import SUITS, Play
from huetable.games.color_nobility.cards import cards_in
from huetable.games.registry import GAMES
from tests.games.strategies import ATTEMPTS, histories, rngs
from tests.games.twins import TWINS

pytestmark = pytest.mark.parametrize("name", GAMES)

seeded = settings(
    derandomize=True, database=None, max_examples=30, deadline=None, suppress_health_check=list(HealthCheck)
)
LISTED = 3000
"""How many legal moves are looked at, since a Coder can have millions."""


def accepted(game, move):
    """The move as the game took it, or None."""
    try:
        return game.play(move).moves[-1]
    except huetable.IllegalMove as refusal:
        assert refusal.index == len(game.moves)
        return None


@seeded
@given(data=st.data())
def test_a_game_ends_and_until_then_exactly_one_seat_has_moves(name, data):
    history = data.draw(histories(name))
    assert history[-1].summary()["finished"]
    for game in history[::7] + history[-1:]:
        able = [seat for seat in range(len(game.players)) if any(game.view(seat).legal_moves())]
        assert able == ([] if game.to_move is None else [game.to_move])
        assert not any(game.view().legal_moves())


def check_cards(game):
    view = game.view()
    if game.to_move is None:
        return
    dealt = game.setup.deals[len(view.outcomes)].hands
    held = [Counter(cards_in(hand)) for hand in game.hands]
    for move in view.deal_moves:
        if isinstance(move, Play):
            held[move.seat][move.color] += move.count
    assert held == [Counter(hand) for hand in dealt]
    assert all(count >= 0 for hand in game.hands for count in hand)
    assert {hand.total() for hand in held} == {7 * (game.options.copies - 1) // len(game.players)}
    assert max(sum(held, Counter()).values()) < game.options.copies
    assert sorted(view.ranking) == sorted(SUITS)


def check_tiles(game):
    view, options = game.view(), game.options
    placed = [special.tile for move in game.moves if isinstance(move, Code) for special in move.specials]
    box = ["insider", "color-filter", "fifty-fifty"] * 2 if options.special_tiles else []
    assert sorted([*placed, *view.specials_left]) == sorted(box)
    spent = sum(len(move.bonus) for move in game.moves if isinstance(move, Guess))
    assert view.bonus_left == (3 if options.bonus_tiles else 0) - spent >= 0
    assert len(set(view.colors)) == len(view.colors) <= 8 + min(view.level, 3) * options.colorful_bustle
    shown = (*(word for past in view.rounds for word in past.words), *view.words)
    assert shown == game.setup.words[: None if game.to_move is None else len(shown)]
    assert view.points == sum(sum(past.scores) for past in view.rounds)


@seeded
@given(data=st.data())
def test_cards_and_tiles_are_conserved(name, data):
    for game in data.draw(histories(name)):
        {"color-code": check_tiles, "color-nobility": check_cards}[name](game)


@seeded
@given(data=st.data(), rng=rngs)
def test_legal_moves_and_only_those_are_accepted(name, data, rng):
    history = data.draw(histories(name))
    for game in rng.sample(history, 3):
        legal = list(islice(game.legal_moves(), LISTED))
        assert len(set(legal)) == len(legal)
        for move in rng.sample(legal, min(len(legal), 40)):
            assert accepted(game, move) == accepted(game, msgspec.to_builtins(move)) == move
        taken = {accepted(game, attempt) for attempt in ATTEMPTS[name](game, rng)} - {None}
        if len(legal) < LISTED:
            assert taken <= set(legal)
        elif game.phase == "code":
            # The list goes code by code, so putting a code's colors first lists its moves first.
            for move in sorted(taken, key=repr)[:5]:
                colors = tuple(dict.fromkeys(move.colors + game.colors))
                assert set(colors) == set(game.colors)
                assert move in islice(msgspec.structs.replace(game, colors=colors).legal_moves(), 30_000)


@seeded
@given(data=st.data(), rng=rngs)
def test_a_record_gives_back_the_same_game(name, data, rng):
    history = data.draw(histories(name))
    for game in (rng.choice(history), history[-1]):
        record = game.record()
        assert json.loads(json.dumps(record)) == record
        assert huetable.from_record(record) == game == pickle.loads(pickle.dumps(game))
    assert history[-1].history() == history


@seeded
@given(data=st.data(), rng=rngs)
def test_games_that_differ_only_in_a_secret_give_equal_views_to_those_who_may_not_know_it(name, data, rng):
    history = data.draw(histories(name))
    for game in rng.sample(history, 4):
        for seat in (None, game.to_move, rng.randrange(len(game.players))):
            twin = TWINS[name](game, seat, rng)
            assert twin.view(seat) == game.view(seat)
            assert twin.summary() == game.summary()


def test_a_secret_does_change_the_view_of_the_seat_that_knows_it(name):
    rng = Random(0)
    game = huetable.new_game(name, players=4, seed=0)
    game = game.play(game.random_move(rng))
    assert TWINS[name](game, 1, rng).view(0) != game.view(0)
