import pytest

from huetable.tables.codes import LETTERS, read_code
from huetable.tables.refusal import Refusal
from tests.tables.evening import CODE, NOBILITY, Evening


def test_a_code_has_no_vowels_and_is_read_in_any_case_with_stray_spaces():
    assert not set(LETTERS) & set("AEIOUYQL")
    assert read_code(" bcd Fg\n") == "BCDFG"
    assert [read_code(typed) for typed in ("BCDF", "BCDFA", "BCDF\0")] == [None] * 3


@pytest.mark.parametrize(
    "name", ["sam ", " SAM", "S\u200bam", "Ｓａｍ", "Sam\u3164", "\u202eSam", "Sa\u200dm"]
)
def test_names_that_look_alike_never_become_two_seats(name):
    assert Evening(CODE, "Sam").refusal("other", "join", name=name) == "name-taken"


@pytest.mark.parametrize(("name", "code"), [(" \u200b", "name-empty"), ("x" * 25, "name-too-long")])
def test_a_name_must_be_visible_and_short(name, code):
    assert Evening(CODE).refusal("phone", "join", name=name) == code


def test_the_first_to_join_hosts_and_can_hand_over():
    evening = Evening(CODE, "Ann", "Ben")
    assert evening.refusal("Ben", "start") == "host-only"
    evening.do("Ann", "hand-over", person="Ben")
    assert evening.refusal("Ann", "start") == "host-only"
    assert evening.refusal("Ben", "start") is None


def test_hosting_passes_on_when_the_host_leaves_or_stays_away():
    evening = Evening(CODE, "Ann", "Ben", "Cy")
    evening.do("Ann", "leave", person="Ann")
    assert evening.host == "Ben"
    evening.disconnect("Ben")
    evening.wait(59)
    assert evening.host == "Ben"
    evening.wait(2)
    assert evening.host == "Cy"
    assert evening.notices[-1] == ("hosts", {"name": "Cy"})


def test_a_stranger_does_not_inherit_a_table_where_people_hold_cards():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    evening.join("Stranger")
    for name in ("Ann", "Ben", "Cy"):
        evening.disconnect(name)
    evening.wait(3600)
    assert evening.host == "Ann"


def test_the_host_orders_the_seats():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy")
    evening.do("Ann", "reorder", person="Cy", place=0)
    assert evening.start().seated == ["Cy", "Ann", "Ben"]
    assert evening.table.awaited.name == "Ann"


def test_a_bot_takes_the_seat_of_someone_who_leaves_and_stays_only_if_needed():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy", "Di").start()
    evening.do("Ben", "leave", person="Ben")
    assert evening.notices[-1] == ("took-seat", {"name": "Prism", "other": "Ben"})
    assert evening.view("Ben")["roles"] == []
    evening.finish()
    evening.do("Ann", "start")
    assert evening.seated == ["Ann", "Cy", "Di"]
    evening.do("Cy", "leave", person="Cy")
    evening.finish()
    evening.do("Ann", "start")
    assert evening.seated == ["Ann", "Prism", "Di"]


def test_a_locked_table_keeps_out_strangers_and_the_removed_but_not_its_own_people():
    evening = Evening(CODE, "Ann", "Ben", "Cy")
    evening.do("Ann", "remove", person="Cy")
    evening.do("Ann", "configure", locked=True)
    evening.disconnect("Ben")
    evening.connect("Ben")
    evening.join("Kid", device="Ben")
    for device in ("Cy", "stranger"):
        with pytest.raises(Refusal, match="locked"):
            evening.connect(device)


def test_past_eighteen_people_watch_and_the_host_appoints_the_first_master():
    evening = Evening(CODE, *(f"Guest {number}" for number in range(20)))
    evening.do("Guest 0", "configure", first_master=evening.id("Guest 5"))
    evening.start()
    assert len(evening.seated) == 18
    assert evening.view("Guest 19")["roles"][0]["seat"] is None
    assert evening.view("tv")["play"]["board"]["master"] == 5


def test_the_other_game_offers_bots_to_too_few_and_lets_too_many_watch():
    pair, crowd = Evening(CODE, "Ann", "Ben"), Evening(CODE, *"ABCDEFG")
    for evening in (pair, crowd):
        evening.start().finish()
        evening.do(evening.host, "end", game=1)
        evening.do(evening.host, "configure", game=NOBILITY)
    assert pair.view("Ann")["room"]["missing"] == 1
    assert pair.refusal("Ann", "start") == "too-few-players"
    crowd.do("A", "watch", person="B", watching=True)
    assert crowd.start().seated == list("ACDEF")


def test_a_rematch_keeps_seats_and_options_and_the_next_seat_starts():
    evening = Evening(NOBILITY, "Ann", "Ben").start(bots=1, fair=True, copies=6)
    evening.finish()
    evening.do("Ann", "start")
    options = evening.play.game.options
    assert (evening.seated, options.first, options.deals, options.copies) == (
        ["Ann", "Ben", "Prism"],
        1,
        3,
        6,
    )
    assert evening.refusal("Ann", "start") == "stale"


def test_a_late_guest_plays_the_next_game_before_a_bot_does():
    evening = Evening(NOBILITY, "Ann").start(bots=4)
    evening.join("Late")
    assert evening.id("Late") in evening.view("Late")["room"]["lineup"]
    evening.finish()
    evening.do("Ann", "start")
    assert evening.seated == ["Ann", "Prism", "Pixel", "Doodle", "Late"]
