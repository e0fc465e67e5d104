import pytest

from tests.tables.evening import CODE, NOBILITY, Evening


def test_a_lost_seat_opens_only_when_the_host_approves():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    hand = evening.view("Ben")["roles"]
    evening.connect("new phone")
    evening.do("new phone", "ask-for-seat", person="Ben")
    claim = evening.room.claims[0].id
    for device in ("new phone", "Cy"):
        assert evening.refusal(device, "answer-claim", claim=claim, approve=True) == "host-only"
    assert evening.view("new phone")["roles"] == []
    evening.do("Ann", "answer-claim", claim=claim, approve=True)
    assert (evening.view("new phone")["roles"], evening.view("Ben")["roles"]) == (hand, [])
    assert evening.notices[-1] == ("reclaimed", {"name": "Ben"})


def test_another_player_but_no_guest_gives_the_host_their_seat_back():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    evening.join("Guest")
    evening.connect("new phone")
    evening.do("new phone", "ask-for-seat", person="Ann")
    claim = evening.room.claims[0].id
    assert evening.refusal("Guest", "answer-claim", claim=claim, approve=True) == "host-only"
    evening.do("Ben", "answer-claim", claim=claim, approve=True)
    assert evening.host == "new phone"


def test_the_host_cannot_take_the_hand_of_someone_who_is_there():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    evening.do("Ann", "ask-for-seat", person="Ben")
    assert (
        evening.refusal("Ann", "answer-claim", claim=evening.room.claims[0].id, approve=True) == "host-only"
    )


def test_a_guest_can_be_given_a_bots_seat_but_not_one_that_a_bot_minds():
    evening = Evening(NOBILITY, "Ann", "Ben").start(bots=1)
    evening.join("Late")
    evening.do("Ben", "stand-in", person="Ben")
    assert evening.refusal("Ann", "give-seat", seat=1, person="Late") == "not-a-bots-seat"
    evening.do("Ann", "give-seat", seat=2, person="Late")
    assert evening.seated == ["Ann", "Ben", "Late"]
    assert evening.notices[-1] == ("took-seat", {"name": "Late", "other": "Prism"})
    assert evening.view("Late")["roles"][0]["secrets"]["cards"]


@pytest.mark.parametrize(
    ("game", "choices", "phase"),
    [
        (CODE, {}, "code"),
        (CODE, {}, "guess"),
        (CODE, {"colorful_bustle": True, "bonus_tiles": True}, "add-color"),
        (CODE, {}, "intermission"),
        (NOBILITY, {}, "lead"),
        (NOBILITY, {}, "follow"),
        (NOBILITY, {}, "swap"),
        (NOBILITY, {"deals": 2}, "intermission"),
    ],
)
def test_no_absence_blocks_a_game_and_the_seat_comes_back(game, choices, phase):
    evening = Evening(game, "Ann", "Ben", "Cy").start(**choices)
    while ("intermission" if evening.play.intermission else evening.play.view.phase) != phase:
        evening.do("Ann", "start") if evening.play.finished else evening.move()
    away, turn = evening.table.awaited.name, evening.play.turn
    other = next(name for name in ("Cy", "Ben") if name != away)
    evening.disconnect(away)
    assert evening.refusal(other, "stand-in", person=away) == "still-here"
    evening.now += 31
    evening.do(other, "stand-in", person=away)
    if evening.play.intermission:
        evening.do(other, "go-on")
    evening.wait(200)
    assert evening.play.turn > turn
    evening.connect(away)
    assert evening.notices[-1] == ("came-back", {"name": away})
    assert not evening.room.person(evening.id(away)).minded


def test_a_bot_can_stand_in_for_a_phone_that_was_left_on_the_table():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    evening.wait(119)
    assert evening.refusal("Ben", "stand-in", person="Ann") == "still-here"
    evening.wait(2)
    assert evening.refusal("Ben", "stand-in", person="Cy") == "still-here"
    assert evening.refusal("Ben", "stand-in", person="Ann") is None


def test_a_game_alone_against_bots_waits_even_with_a_clock():
    evening = Evening(NOBILITY, "Ann").start(bots=3)
    evening.do("Ann", "configure", clock=20)
    evening.move()
    evening.disconnect("Ann")
    evening.connect("tv")
    evening.wait(86400)
    evening.connect("Ann")
    evening.wait(0.1)
    assert evening.play.turn == 1


def test_the_clock_makes_one_move_and_stops_for_a_pause():
    evening = Evening(CODE, "Ann", "Ben").start()
    evening.wait(100)
    assert evening.play.turn == 0
    evening.do("Ann", "configure", clock=20)
    evening.do("Ann", "pause", paused=True)
    evening.wait(100)
    assert evening.refusal("Ann", "move", move={}) == "paused"
    evening.do("Ann", "pause", paused=False)
    evening.wait(19)
    assert evening.play.turn == 0
    evening.wait(2)
    assert evening.play.turn == 1
    assert evening.notices[-1] == ("clock-ran-out", {"name": "Ann"})
    assert not any(person.minded for person in evening.room.people)


def test_one_device_can_hold_the_whole_table():
    evening = Evening(NOBILITY)
    for name in ("Ann", "Ben", "Kid"):
        evening.join(name, device="tablet")
    evening.start()
    assert [role["may_move"] for role in evening.view("tablet")["roles"]] == [True, False, False]
    evening.finish()
    assert evening.play.view.winners
