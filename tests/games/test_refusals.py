"""An illegal move is refused with a reason that a player understands."""

import pickle
from typing import get_args

import numpy as np
import pytest

import huetable
from huetable.games.color_code import Code, Insider, faults
from huetable.games.color_nobility import Pass, Play, Swap
from huetable.games.color_nobility import moves as nobility_moves
from tests.games.positions import (
    code,
    code_record,
    color_filter,
    fifty,
    guess,
    insider,
    nobility_record,
    passes,
    pick,
    play,
    swap,
)

LEAD = play(0, 2, "blue")
TRICK = [LEAD, *passes(1, 2, 0)]
COLORS = "blue red green"
CODE = code(0, COLORS)
CRACKED = [CODE, guess(2, COLORS)]

# In each record it is the last move that is illegal.
REFUSALS = {
    "it is Ann's turn": nobility_record(play(1, 2, "pink")),
    "the game is over": nobility_record(play(0, 1, "red"), *passes(1), hands=[{"red": 1}] * 3),
    "the leader may not pass": nobility_record(*passes(0)),
    "a play takes at least one card": nobility_record(play(0, 0, "blue")),
    "the hand does not hold 3 blue": nobility_record(play(0, 3, "blue")),
    "pink is weaker than blue": nobility_record(LEAD, play(1, 2, "pink")),
    "blue does not beat blue: it takes a stronger color": nobility_record(LEAD, play(1, 2, "blue")),
    "this trick takes exactly 2 of one color": nobility_record(LEAD, play(1, 1, "yellow")),
    "colors are swapped only once, after a trick": nobility_record(LEAD, swap(1, "red", "blue")),
    "the trick is over, so two colors must be swapped first": nobility_record(*TRICK, play(1, 1, "pink")),
    "red and pink are neither neighbors nor the two ends of the ranking": nobility_record(
        *TRICK, swap(1, "pink", "red")
    ),
    "the Coder must lay a code first": code_record(guess(0, COLORS)),
    "the team must lock in its guess first": code_record(CODE, code(2, COLORS)),
    "each word needs a color, and this round has 3": code_record(code(0, "blue red")),
    "pink is not in play": code_record(code(0, "blue red pink")),
    "red can be used only once": code_record(code(0, COLORS, fifty(0)), guess(2, "blue/red red green")),
    "this round has no such word": code_record(code(0, COLORS, fifty(3))),
    "a word takes at most one special tile": code_record(code(0, COLORS, fifty(0), insider(0, 1))),
    "there are not enough fifty-fifty tiles left": code_record(code(0, COLORS, *map(fifty, range(3)))),
    "the Insider must be one of the other players": code_record(code(0, COLORS, insider(0, 0))),
    "a filter cannot show red, which is in the code": code_record(code(0, COLORS, color_filter(0, "red"))),
    "two filters must show different colors": code_record(
        code(0, COLORS, color_filter(0, "gray"), color_filter(1, "gray"))
    ),
    "a word takes one tile, or two on a 50/50": code_record(CODE, guess(2, "blue/gray red green")),
    "a word takes at most one bonus tile": code_record(CODE, guess(2, COLORS, bonus=[1, 1])),
    "there are not enough bonus tiles left": code_record(CODE, guess(2, COLORS, [0]), bonus_tiles=False),
    "an extra color must be picked or declined first": code_record(
        *CRACKED, code(2, COLORS), colorful_bustle=True
    ),
    "red is not an unused extra color": code_record(*CRACKED, pick(2, "red"), colorful_bustle=True),
}


def refusal_of(record):
    with pytest.raises(huetable.IllegalMove) as refusal:
        huetable.from_record(record)
    return refusal.value


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_refusal_gives_its_reason_and_the_index_of_the_move(reason):
    refusal = refusal_of(REFUSALS[reason])
    assert (str(refusal), refusal.index) == (reason, len(REFUSALS[reason]["moves"]) - 1)


def test_every_reason_of_both_games_has_a_case():
    codes = {refusal_of(record).code for record in REFUSALS.values()}
    assert codes >= {*get_args(faults.Reason), *get_args(nobility_moves.Reason)}


def test_a_refusal_keeps_its_code_and_parameters_on_the_way_to_another_process():
    refusal = pickle.loads(pickle.dumps(refusal_of(REFUSALS["pink is weaker than blue"])))
    assert (refusal.code, refusal.index) == ("weaker-suit", 1)
    assert refusal.params == {"color": "pink", "other": "blue"}


@pytest.mark.parametrize(
    ("record", "move"),
    [
        (nobility_record(), None),
        (nobility_record(), {"seat": 0, "type": "dance"}),
        (nobility_record(), play(0, 1, "\ud800")),
        (nobility_record(), Play(0, "black", 1)),
        (nobility_record(), Play(0, "blue", True)),
        (nobility_record(), Play(0, ["blue"], 1)),
        (nobility_record(), Play(np.int64(0), "blue", 1)),
        (nobility_record(*TRICK), Swap(1, ("red",))),
        (code_record(), Pass(0)),
        (code_record(), Code(0, ("blue", "red", "green"), (Insider(0.0, 1),))),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_move_that_no_record_could_hold_is_refused(record, move):
    with pytest.raises(huetable.IllegalMove) as refusal:
        huetable.from_record(record).play(move)
    assert refusal.value.code == "malformed-move"


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_view_for_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match=f"no seat {seat}"):
        huetable.from_record(nobility_record()).view(seat)
