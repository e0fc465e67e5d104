"""Color Code's awards, and the other facts that the view works out for the page."""

from random import Random

import pytest

from tests.tables.harness import CODE, TableHarness, lay_code, lay_guess, suggestion

RIGHT = ("red", "yellow", "green")
WRONG = ("blue", "brown", "white")
NAMES = ("Ann", "Ben", "Cleo", "Dan")


def play_round(table, guess, **suggested):
    """The code is always RIGHT."""
    if table.current.intermission:
        table.do(table.host, "go-on")
    lay_code(table, *RIGHT)
    for name, colors in suggested.items():
        table.do(name, "suggest", person=name, suggestion=suggestion(*colors))
    lay_guess(table, *guess)


def awards_of(table):
    return {award["name"]: award for award in table.view("Ann")["play"]["awards"]}


def test_the_three_main_awards_go_to_those_who_earned_them():
    table = TableHarness(CODE, *NAMES).start()
    play_round(table, WRONG, Ben=WRONG, Cleo=WRONG)
    play_round(
        table, ("red", "yellow", "blue"), Cleo=("black", "gray", "green"), Dan=("red", "yellow", "blue")
    )
    play_round(table, RIGHT, Dan=RIGHT)
    assert awards_of(table) == {}
    play_round(table, RIGHT)

    awards, rounds = awards_of(table), table.current.view.rounds
    assert {name: award["kind"] for name, award in awards.items()} == {
        "Dan": "mind-reader",
        "Cleo": "lone-voice",
        "Ann": "surprising-code",
        "Ben": "steady-hand",
    }
    assert (awards["Dan"]["count"], awards["Dan"]["total"]) == (5, 9)
    assert (awards["Cleo"]["word"], awards["Cleo"]["color"]) == (rounds[1].words[2], "green")
    assert awards["Ann"]["word"] in rounds[0].words


@pytest.mark.parametrize(("cracked", "titled"), [(1, False), (2, True)])
def test_a_title_for_reading_takes_half_of_the_words(cracked, titled):
    table = TableHarness(CODE, "Ann", "Ben").start()
    for number in range(6):
        play_round(table, RIGHT if number in (0, 2)[:cracked] else WRONG)
    kinds = {award["kind"] for award in awards_of(table).values()}
    assert ("mind-reader" in kinds, "open-book" in kinds) == (titled, titled)


def test_a_team_that_matches_nothing_still_gets_kind_awards():
    table = TableHarness(CODE, *NAMES).start()
    for _ in NAMES:
        play_round(table, WRONG)
    assert sorted(award["kind"] for award in awards_of(table).values()) == [
        *["free-spirit"] * 3,
        "surprising-code",
    ]
    assert table.view("Ann")["play"]["readings"] == []


@pytest.mark.parametrize("players", [2, 3, 6, 7, 18])
def test_everyone_gets_one_award_and_a_word_in_it_has_its_true_color(players):
    names = ["Ann", *(f"Guest {number}" for number in range(1, players))]
    table, rng = TableHarness(CODE, *names, seed=players).start(), Random(players)
    while not table.current.finished:
        view = table.current.view
        if view.phase == "guess":
            for name in names[: view.coder] + names[view.coder + 1 :]:
                colors = rng.sample(view.colors, len(view.words))
                table.do(name, "suggest", person=name, suggestion=suggestion(*colors))
        table.move()

    awards = table.view("Ann")["play"]["awards"]
    assert sorted(award["name"] for award in awards) == sorted(names)
    truth = {pair for past in table.current.view.rounds for pair in zip(past.words, past.code, strict=True)}
    assert {(a["word"], a["color"]) for a in awards if a["word"] and a["kind"] != "free-spirit"} <= truth


def test_who_read_whom_best_keeps_the_ties_of_a_few():
    table = TableHarness(CODE, *NAMES).start()
    play_round(table, RIGHT, Ben=RIGHT, Cleo=("red", "blue", "black"))
    play_round(table, RIGHT)
    play_round(table, RIGHT)
    play_round(table, WRONG, Ann=WRONG, Ben=WRONG)
    readings = table.view("Ann")["play"]["readings"]
    assert [(each["right"], each["words"]) for each in readings] == [(3, 3)] * 4


def test_the_teams_favorites_keep_the_masters_bonus_tile_and_fill_gaps_with_their_tiles():
    table = TableHarness(CODE, *NAMES).start(bonus_tiles=True)
    lay_code(table, *RIGHT)
    table.do("Dan", "suggest", person="Dan", suggestion=suggestion(*WRONG) | {"bonus": [2]})
    table.do("Ben", "suggest", person="Ben", suggestion=suggestion("red", "yellow"))

    favorites = table.view("Dan")["roles"][0]["favorites"]
    assert (favorites["colors"], favorites["bonus"]) == ([["red"], ["yellow"], ["white"]], [2])
    assert table.view("Ben")["roles"][0]["favorites"] is None
    assert table.view("Ben")["play"]["ready"] == [table.id("Dan")]


def test_the_view_names_the_color_that_bustle_added():
    table = TableHarness(CODE, *NAMES).start(colorful_bustle=True)
    play_round(table, RIGHT)
    table.do("Dan", "move", move={"seat": 3, "type": "add-color", "color": "pink"})
    assert table.view("Ben")["play"]["rounds"][0]["added"] == ["pink"]
    assert table.reloaded() == table.table


def test_the_view_lists_the_levels_and_the_special_tiles_that_may_be_placed():
    table = TableHarness(CODE, *NAMES).start(special_tiles=True)
    lay_code(table, *RIGHT, specials=[{"word": word, "tile": "fifty-fifty"} for word in (0, 1)])
    lay_guess(table, *WRONG)
    table.do("Ann", "go-on")

    board = table.view("Ben")["play"]["board"]
    assert (board["level_points"], board["highscore_points"]) == ([2, 4, 6, 8, 10, 12], 13)
    assert board["special_offers"] == [
        {"tile": "insider", "left": 2, "players": [0, 2, 3], "colors": []},
        {"tile": "color-filter", "left": 2, "players": [], "colors": board["colors"]},
        {"tile": "fifty-fifty", "left": 0, "players": [], "colors": []},
    ]
