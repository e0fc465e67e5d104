import json
from random import Random

import pytest

from tests.serving import Server
from tests.wire import Device, new_table


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("server"), "--pace", "0", "--limit=messages-per-second=10000"
    ) as server:
        yield server


def test_a_code_is_accepted_in_any_case_and_with_spaces(server):
    code = new_table(server.url)
    with Device(server.url, f"%20{code[:2].lower()}%20{code[2:]}", "Ann") as ann:
        assert ann.room["hosting"]
    with Device(server.url, "nope") as lost:
        assert (lost.bye["code"], lost.bye["retry"]) == ("no-such-table", False)


def test_two_tabs_on_one_seat_stay_in_step_and_one_closing_leaves_it_present(server):
    code = new_table(server.url, "color-code")
    with Device(server.url, code, "Ann") as ann, Device(server.url, code, "Ben") as ben:
        with Device(server.url, code, token=ann.token) as tab:
            ann.do("configure", starter=ann.person)
            ann.do("start")
            assert tab.sync().act()["type"] == "done"
            assert ann.sync().roles == tab.roles
            assert ann.role["secrets"]["code"]
        ben.do("say", person=ben.person, text="still there?")
        assert ben.room["people"][0]["present"]


def test_a_command_acts_once_however_often_it_is_sent(server):
    with Device(server.url, new_table(server.url), "Ann") as ann:
        for _ in range(3):
            ann.do("add-bot", id="again")
        assert len(ann.room["people"]) == 2


def test_a_removed_person_is_told_and_cut_off(server):
    code = new_table(server.url)
    with Device(server.url, code, "Ann") as ann, Device(server.url, code, "Ben") as ben:
        ann.do("remove", person=ben.person)
        ben.wait(lambda: ben.bye)
        assert ben.bye["code"] == "removed"


def test_mangled_commands_are_refused_and_change_nothing(server):
    rng = Random(0)
    code = new_table(server.url)
    with Device(server.url, code, "Ann") as ann, Device(server.url, code) as visitor:
        sound = json.dumps(
            {"type": "move", "id": "1", "game": 1, "turn": 0, "move": {"seat": 0, "type": "pass"}}
        )
        texts = [
            "",
            "null",
            "[" * 9000,
            '{"move":' * 1500,
            '{"type":"join","id":"1","name":"\\ud800"}',
            b"\xff",
        ]
        for _ in range(150):
            cut = rng.randrange(len(sound))
            texts.append(
                sound[:cut] + rng.choice(['"', "{", "\0", "1e999", ""]) + sound[cut + rng.randrange(4) :]
            )
        before = ann.sync().room
        for device in (ann, visitor.sync()):
            for text in texts:
                device.socket.send(text)
                assert device.read()["code"] in ("malformed", "stale")
        assert ann.sync().room == before
    assert "Error" not in server.log


@pytest.mark.parametrize("game", ["color-code", "color-nobility"])
def test_after_a_kill_the_game_goes_on_where_it_was_bots_included(tmp_path, game):
    with Server(tmp_path, "--pace", "0", "--limit=messages-per-second=10000") as server:
        with Device(server.url, new_table(server.url, game), "Ann") as ann:
            ann.do("start", mode="solo", id="start")
            while ann.play["turn"] < 3:
                ann.act() or ann.read()
            server.kill()
        with Device(server.start().url, ann.code, token=ann.token) as back:
            assert back.play["turn"] >= ann.play["turn"]
            while back.play["to_move"] is not None:
                back.act() or back.read()
            back.do("start", mode="solo", id="start")
            assert (back.play["game"], back.play["to_move"]) == (1, None)


def test_messages_of_every_form_are_answered_in_their_order(server):
    with Device(server.url, new_table(server.url), "Ann") as ann:
        forms = [str, str.encode, lambda text: [text[:9], text[9:]], lambda text: text.replace("ann", "änn")]
        rng = Random(0)
        for number in range(200):
            command = {"type": "set-avatar", "id": f"{number} ann", "person": 1, "avatar": number % 2}
            ann.socket.send(rng.choice(forms)(json.dumps(command)))
            if rng.random() < 0.3:
                ann.wait(lambda sent=number + 1: len(ann.answers) == sent)
        ann.wait(lambda: len(ann.answers) == 200)
        assert [int(id.split()[0]) for id in ann.answers] == list(range(200))
        assert {answer["type"] for answer in ann.answers.values()} == {"done"}
