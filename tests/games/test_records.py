"""Old records keep opening, and a malformed one names the field at fault."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import huetable
from tests.games.positions import code, code_record, nobility_record, play

# Add to these, and never change one: they stand for the files that people have kept.
FIXTURES = Path(__file__).with_name("fixtures")
SUMMARIES = json.loads((FIXTURES / "summaries.json").read_text())
MISSING = object()


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("color-*.json")), ids=lambda file: file.stem)
def test_a_record_of_an_earlier_version_opens_with_the_same_result(file):
    assert huetable.from_record(json.loads(file.read_bytes())).summary() == SUMMARIES[file.name]


def nobility():
    return nobility_record(play(0, 2, "blue"))


def color_code():
    return code_record(code(0, "blue red green", {"word": 0, "tile": "fifty-fifty"}))


def party():
    return code_record(players="ABCDEFG")


def changed(record, path, value):
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    if value is MISSING:
        del reduce(getitem, parents, record)[last]
    else:
        reduce(getitem, parents, record)[last] = value
    return record


@pytest.mark.parametrize(
    ("record", "path", "value", "message"),
    [
        (nobility, "format", 2, "format: "),
        (nobility, "format", MISSING, "record: Object missing required field `format`"),
        (nobility, "game", "chess", "game: there is no game 'chess'"),
        (nobility, "players", ["Ann", "Ben"], "players: Color Nobility is for 3 to 5, not 2"),
        (nobility, "players.1", 7, "players[1]: "),
        (nobility, "players.1", "\ud800", "players[1]: holds half of a Unicode character"),
        (nobility, "options.deals", 11, "options.deals: "),
        (nobility, "options.deals", 2, "setup.deals: options.deals is 2, but it holds 1"),
        (nobility, "options.copies", 4, "options.copies: "),
        (nobility, "options.first", 3, "options.first: there is no seat 3"),
        (nobility, "options.pass_is_final", "yes", "options.pass_is_final: "),
        (nobility, "options.jokers", True, "options: Object contains unknown field `jokers`"),
        (nobility, "setup", MISSING, "record: Object missing required field `setup`"),
        (nobility, "setup.deals.0.ranking.0", "pink", "setup.deals[0].ranking: must list each suit once"),
        (nobility, "setup.deals.0.hands.2", MISSING, "setup.deals[0].hands: must hold a hand for each"),
        (nobility, "setup.deals.0.hands.2", {}, "setup.deals[0].hands[2]: is empty"),
        (nobility, "setup.deals.0.hands.2", {"black": 1}, "setup.deals[0].hands[2]: "),
        (nobility, "setup.deals.0.hands.2.green", -1, "setup.deals[0].hands[2]"),
        (nobility, "setup.deals.0.hands.2.blue", 4, "setup.deals[0].hands: hold 8 blue"),
        (nobility, "moves", "none", "moves: "),
        (nobility, "moves.0.type", "code", "moves[0].type: "),
        (nobility, "moves.0.count", "2", "moves[0].count: "),
        (nobility, "moves.0.seat", MISSING, "moves[0]: Object missing required field `seat`"),
        (color_code, "players", ["Ann"], "players: Color Code is for 2 to 18, not 1"),
        (color_code, "options.first_master", 1, "options.first_master: is only for parties"),
        (party, "options.first_master", 0, "options.first_master: cannot be the first Coder"),
        (party, "options.first_master", 7, "options.first_master: there is no seat 7"),
        (color_code, "setup.words.17", MISSING, "setup.words: 3 players need 18 words, not 17"),
        (color_code, "setup.words.4", " ", "setup.words[4]: is blank"),
        (color_code, "setup.words.4", "\udc00", "setup.words[4]: holds half"),
        (color_code, "moves.0.colors.1", "teal", "moves[0].colors[1]: "),
        (color_code, "moves.0.specials.0.tile", "joker", "moves[0].specials[0].tile: "),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
def test_a_malformed_record_names_the_field(record, path, value, message):
    huetable.from_record(record())
    with pytest.raises(huetable.InvalidRecord) as error:
        huetable.from_record(changed(record(), path, value))
    assert str(error.value).startswith(message)


@pytest.mark.parametrize("data", [None, [], "color-code"])
def test_a_record_must_be_an_object(data):
    with pytest.raises(huetable.InvalidRecord, match="record: Expected `object`"):
        huetable.from_record(data)


def test_other_programs_may_add_fields_of_their_own_at_the_top():
    assert huetable.from_record(nobility() | {"event": "Club night"}) == huetable.from_record(nobility())


def test_a_huge_number_of_players_is_refused_before_anything_is_dealt():
    with pytest.raises(huetable.InvalidRecord, match="players: "):
        huetable.new_game("color-nobility", players=10**12)


@pytest.mark.parametrize("name", ["color-code", "color-nobility"])
def test_the_same_seed_deals_the_same_game(name):
    one, same, other = (huetable.new_game(name, players=4, seed=seed) for seed in (1, 1, 2))
    assert one == same != other
