"""What Color Nobility's views work out for the page, checked against what the rules then do."""

from tests.tables.harness import NOBILITY, TableHarness


def secrets(harness, name):
    return harness.view(name)["roles"][0]["secrets"]


def board(harness):
    return harness.view("Ann")["play"]["board"]


def hand_penalty(harness, name):
    costs = dict(zip(board(harness)["ranking"], board(harness)["costs"], strict=True))
    return sum(count * costs[color] for color, count in secrets(harness, name)["cards"])


def test_each_swap_does_what_its_preview_says_and_only_the_mover_gets_previews():
    for place in range(7):
        harness = TableHarness(NOBILITY, "Ann", "Ben", "Cy").start()
        while board(harness)["phase"] != "swap":
            harness.move()
        mover = harness.table.person_to_move.name
        assert [name for name in harness.seated if secrets(harness, name)["swap_previews"]] == [mover]

        preview = secrets(harness, mover)["swap_previews"][place]
        assert preview["penalty_before"] == hand_penalty(harness, mover)
        harness.do(mover, "move", move=preview["swap"])
        assert preview["ranking"] == board(harness)["ranking"]
        assert preview["penalty_after"] == hand_penalty(harness, mover)


def test_the_board_is_unbeatable_exactly_while_the_strongest_suit_is_to_be_followed():
    harness = TableHarness(NOBILITY, "Ann", "Ben", "Cy").start(deals=2)
    seen = set()
    while not harness.current.finished:
        now = board(harness)
        assert now["unbeatable"] == (now["phase"] == "follow" and now["top"]["color"] == now["ranking"][0])
        seen.add(now["unbeatable"])
        if now["unbeatable"]:
            harness.wait(5)
        else:
            harness.move()
    assert seen == {True, False}


def test_all_seats_secrets_together_are_those_of_each_seats_view():
    harness = TableHarness(NOBILITY, "Ann", "Ben", "Cy").start(deals=2)
    harness.finish()
    adapter = harness.current.adapter
    for game in harness.current.game.history():
        for intermission in False, True:
            each = [adapter.secrets(game.view(seat), intermission) for seat in range(3)]
            assert adapter.all_secrets(game, intermission) == each
