import pytest

from huetable.games.color_nobility import Pass
from huetable.games.record import plain
from huetable.tables.agenda import next_chore
from huetable.tables.briefing import briefing
from tests.tables.evening import CODE, NOBILITY, Evening


def suggestion(*colors):
    return {"game": CODE, "colors": [[color] for color in colors]}


def lay_code(evening, *colors):
    move = {"seat": evening.play.game.to_move, "type": "code", "colors": colors}
    evening.do(evening.table.awaited.device, "move", move=move)


def test_a_double_tap_does_not_spill_into_the_next_turn():
    evening = Evening(NOBILITY)
    for name in "ABC":
        evening.join(name, device="tablet")
    evening.start().move()
    evening.move()
    move = plain(evening.play.game.random_move(evening.rng))
    assert evening.refusal("tablet", "move", turn=1, move=move) == "stale"


def test_a_refusal_tells_another_device_nothing_about_a_hand():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    moves = [{"seat": 0, "type": "play", "color": "red", "count": count} for count in range(1, 9)]
    assert {evening.refusal("Ben", "move", move=move) for move in moves} == {"not-yours"}


def test_the_coder_is_muted_from_the_words_to_the_reveal():
    evening = Evening(CODE, "Ann", "Ben", "Cy").start()
    for _ in ("code", "guess"):
        assert evening.refusal("Ann", "say", person="Ann", text="think of the sea") == "muted"
        assert evening.refusal("Ann", "react", person="Ann", emoji="👍") == "muted"
        assert evening.refusal("Ann", "suggest", person="Ann", suggestion=suggestion("red")) == "muted"
        assert evening.refusal("Ben", "say", person="Ben", text="hm") is None
        evening.move()
    for name in ("Ann", "Ben"):
        assert evening.refusal(name, "say", person=name, text="of course") is None


def test_an_intermission_withholds_the_next_words_until_their_coder_or_the_host_goes_on():
    evening = Evening(CODE, "Ann", "Ben", "Cy").start()
    evening.move_until(lambda: evening.play.intermission)
    evening.wait(1000)
    assert evening.view("Ben")["play"]["board"]["words"] == []
    assert evening.refusal("Cy", "go-on") == "host-only"
    evening.do("Ben", "go-on")
    assert len(evening.view("Cy")["play"]["board"]["words"]) == 3


def test_an_intermission_withholds_the_next_deal():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start(deals=2)
    evening.move_until(lambda: evening.play.intermission)
    view = evening.view("Ben")
    assert view["roles"][0]["secrets"]["cards"] == []
    assert view["play"]["board"]["ranking"] == list(evening.play.view.outcomes[0].ranking)


def test_suggestions_all_land_and_tell_who_read_whom():
    evening = Evening(CODE, "Ann", "Ben", "Cy").start()
    evening.join("Late")
    lay_code(evening, "red", "green", "blue")
    evening.do("Ben", "suggest", person="Ben", suggestion=suggestion("red", "green", "white"))
    evening.do("Late", "suggest", person="Late", suggestion=suggestion("black"))
    assert (
        evening.refusal("Ben", "suggest", person="Ben", suggestion=suggestion("pink")) == "color-not-in-play"
    )
    assert len(evening.view("tv")["play"]["suggestions"]) == 2
    evening.do("Cy", "move", move={"seat": 2, "type": "guess", "colors": [["red"], ["gray"], ["black"]]})
    evening.finish()
    assert evening.view("tv")["play"]["rapport"][:2] == [
        {"reader": 1, "coder": 0, "right": 2, "words": 3},
        {"reader": 2, "coder": 0, "right": 1, "words": 3},
    ]


@pytest.mark.parametrize("hurried", [False, True])
def test_a_bot_master_waits_for_its_team_and_follows_it(hurried):
    evening = Evening(CODE, "Ann", "Ben").start(bots=1)
    lay_code(evening, "red", "green", "blue")
    evening.wait(60)
    assert evening.play.turn == 1
    assert evening.view("Ben")["play"]["bot_waits"]
    colors = ("gray",) if hurried else ("gray", "black", "brown")
    evening.do("Ben", "suggest", person="Ben", suggestion=suggestion(*colors))
    if hurried:
        assert evening.refusal("Ann", "hurry") == "not-yours"
        evening.do("Ben", "hurry")
    evening.wait(6)
    assert evening.play.view.rounds[0].guess[: len(colors)] == tuple((color,) for color in colors)


def test_bots_remember_people_across_rematches():
    evening = Evening(CODE, "Ann").start(bots=1)
    evening.finish()
    first = evening.play.view.rounds[0]
    evening.do("Ann", "start")
    memories = briefing(evening.room, evening.play, evening.room.people[1]).context.memories
    assert len(memories) == 9
    assert (memories[0].seat, memories[0].word, memories[0].color) == (0, first.words[0], first.code[0])


def test_the_table_passes_for_everyone_under_the_strongest_suit():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start(deals=5)
    evening.move_until(lambda: (top := evening.play.view.top) and top.color == evening.play.view.ranking[0])
    evening.wait(10)
    assert evening.play.view.phase == "swap"


def test_an_automatic_pass_takes_a_varied_moment_and_shows_to_nobody_else():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start(deals=3)
    before = evening.view("Ben")
    evening.do("Ann", "auto-pass", person="Ann", on=True)
    assert evening.view("Ben") == before
    pauses = []
    while not evening.play.finished:
        play, chore = evening.play, next_chore(evening.table, evening.house)
        if chore and not play.etiquette.forced_move(play.view):
            assert play.game.legal_moves() == [Pass(0)]
            pauses.append(chore.due - play.since)
        evening.move()
    assert len(set(pauses)) == len(pauses) > 5
    assert min(pauses) > 1


def test_hints_are_for_the_player_to_move_where_the_table_allows_them():
    evening = Evening(NOBILITY, "Ann", "Ben", "Cy").start()
    assert [evening.refusal(name, "hint") for name in ("Ann", "Ben")] == [None, "not-yours"]
    evening.do("Ann", "configure", hints=False)
    assert evening.refusal("Ann", "hint") == "turned-off"


@pytest.mark.parametrize("game", [CODE, NOBILITY])
@pytest.mark.parametrize("mode", ["solo", "lesson"])
def test_one_person_can_play_alone_at_once(game, mode):
    evening = Evening(game, "Ann")
    evening.do("Ann", "start", mode=mode)
    evening.finish()
    assert evening.reloaded() == evening.table
