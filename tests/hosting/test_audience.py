import json

import pytest

from tests.tables.harness import suggestion
from tests.wire import new_table

CODE_LAID = ("red", "blue", "green")


@pytest.fixture
def open_table(sit):
    """Ann hosts and will be the first Coder."""

    def opened(server, **settings):
        ann = sit(server, new_table(server.url, "color-code"), "Ann")
        ann.do("configure", starter=ann.person, **settings)
        return ann

    return opened


@pytest.fixture
def member(sit):
    def joined(server, code, name):
        device = sit(server, code)
        device.do("join", name=name, audience=True)
        return device

    return joined


def lay_code(ann):
    ann.do("start", mode="solo")
    ann.do("move", **ann.moment, move={"seat": 0, "type": "code", "colors": CODE_LAID})


def vote(device, *colors):
    device.wait(lambda: device.roles and device.role["may_suggest"])
    device.do("suggest", **device.moment, person=device.person, suggestion=suggestion(*colors))


def bearer(device):
    return {"Authorization": f"Bearer {device.token}"}


def link_of(http, server, code):
    return http.get(f"{server.url}/api/tables/{code}/audience/invitation").json()["url"].rpartition("/")[2]


def test_members_vote_unseen_and_learn_their_own_score(serve, open_table, member):
    server = serve()
    ann = open_table(server, secret_votes=True)
    *others, xe = (member(server, ann.code, name) for name in ("Uma", "Vi", "Wu", "Xe"))
    assert [person["name"] for person in ann.sync().room["people"]] == ["Ann"]
    lay_code(ann)
    for other in others:  # Three, so that they win even if the bot votes as Xe does.
        vote(other, *CODE_LAID)
    xe.wait(lambda: xe.counts == {"audience": 4, "voted": 4, "voters": 5})
    assert '[["red"],["blue"],["green"]]' not in "".join(xe.received + ann.sync().received)
    vote(xe, "red", "black", "white")
    xe.wait(lambda: xe.role["standing"])
    assert (xe.role["standing"]["points"], xe.role["standing"]["rank"]) == (1, 5)
    assert xe.play["rounds"][0]["tally"]["voters"] == 5


@pytest.mark.parametrize("settings", [{}, {"secret_votes": True}])
def test_a_stranger_becomes_a_person_or_a_member_on_the_same_socket(serve, sit, http, open_table, settings):
    server = serve()
    ann = open_table(server, **settings)
    ben, vi = sit(server, ann.code), sit(server, ann.code)
    assert vi.ask("join", name="Ann", audience=True)["code"] == "name-taken"
    vi.do("join", name="Vi", audience=True)
    ben.do("join", name="Ben")
    ben.do("say", person=ben.person, text="hello")
    assert vi.ask("say", person=vi.person, text="hello")["code"] == "audience-only-votes"
    assert [person["name"] for person in ann.sync().room["people"]] == ["Ann", "Ben"]
    assert vi.room["member"]["name"] == "Vi" and vi.bye is None
    assert not http.get(f"{server.url}/api/profile", headers=bearer(vi)).json()["exists"]


def test_the_audience_stands_apart_from_the_limits_on_an_address(serve, sit, open_table, member):
    server = serve("--limit=connections-per-address=2", "--limit=audience-per-address=6")
    ann = open_table(server, secret_votes=True)
    members = [member(server, ann.code, f"V{number}") for number in range(6)]
    assert sit(server, ann.code).bye["params"]["setting"] == "audience-per-address"
    assert sit(server, ann.code, screen=True).room
    server.kill()
    server.start()
    assert all(sit(server, ann.code, token=each.token).room["member"] for each in members)


def test_the_link_is_good_only_for_voting_and_never_gives_the_code_away(serve, sit, http, open_table):
    server = serve()
    ann = open_table(server, preset="stream")
    link = link_of(http, server, ann.code)
    assert link == link_of(http, server, ann.code)
    vi = sit(server, link)
    assert vi.ask("ask-for-seat", person=ann.person)["code"] == "audience-only-votes"
    vi.do("join", name="Vi")
    lay_code(ann)
    vote(vi, *CODE_LAID)
    vi.wait(lambda: vi.role["standing"])
    info = http.get(f"{server.url}/api/tables/{link}")
    assert info.json()["code"] == link
    assert ann.code not in "".join(vi.received) + info.text
    for route in ("invitation", "audience/invitation", "replay"):
        assert http.get(f"{server.url}/api/tables/{link}/{route}").status_code == 404
    assert sit(server, "BBBBBBBB").bye["code"] == "no-such-table"


def test_a_vote_outlasts_a_restart_and_does_not_wait_for_those_who_stay_away(serve, sit, open_table, member):
    server = serve("--grace", "1")
    ann = open_table(server, secret_votes=True)
    vi, _ = member(server, ann.code, "Vi"), member(server, ann.code, "Wu")
    lay_code(ann)
    vote(vi, *CODE_LAID)
    server.kill()
    server.start()
    vi = sit(server, ann.code, token=vi.token)
    assert vi.role["vote"]["colors"] == [[color] for color in CODE_LAID]
    sit(server, ann.code, token=ann.token)
    vi.wait(lambda: vi.role["standing"])
    assert vi.role["standing"]["points"] == 3


def test_a_picked_pupil_is_sent_to_a_seat_and_back_even_at_a_locked_table(serve, sit, http, open_table):
    server = serve()
    ann = open_table(server, preset="class", generated_names=False)
    pia, quin = sit(server, ann.code, "Pia"), sit(server, ann.code, "Quin")
    ann.do("configure", locked=True)
    assert sit(server, ann.code).bye["code"] == "locked"
    ann.do("pick-players", people=[pia.person])
    pia.wait(lambda: pia.bye)
    assert (pia.bye["code"], pia.bye["retry"]) == ("moved", True)
    pia = sit(server, ann.code, token=pia.token)
    assert pia.room["lineup"] == [pia.person]
    ann.do("pick-players", people=[quin.person])
    pia.wait(lambda: pia.bye)
    assert pia.bye["code"] == "moved"
    assert sit(server, ann.code, token=pia.token).room["member"]["name"] == "Pia"
    assert not http.get(f"{server.url}/api/profile", headers=bearer(pia)).json()["exists"]


def test_only_the_host_gets_the_members_and_the_report(serve, http, open_table, member):
    server = serve()
    ann = open_table(server, secret_votes=True)
    vi = member(server, ann.code, "Vi")
    lay_code(ann)
    vote(vi, *CODE_LAID)
    vi.wait(lambda: vi.role["standing"])
    for route in ("audience", "report"):
        url = f"{server.url}/api/tables/{ann.code}/{route}"
        assert http.get(url, headers=bearer(vi)).json()["code"] == "host-only"
        assert http.get(url).json()["code"] == "not-yours"
        assert "Vi" in http.get(url, headers=bearer(ann)).text


def test_a_member_can_join_and_vote_over_http(serve, http, open_table):
    server = serve()
    ann = open_table(server, secret_votes=True)
    url, headers = f"{server.url}/api/tables/{ann.code}", {"Authorization": f"Bearer {'v' * 32}"}

    def post(**command):
        return http.post(f"{url}/commands", headers=headers, content=json.dumps({"id": "1"} | command)).json()

    assert post(type="join", name="Vi", audience=True)["type"] == "done"
    [vi] = http.get(f"{url}/audience", headers=bearer(ann)).json()["members"]
    lay_code(ann)
    assert (
        post(type="suggest", **ann.moment, person=vi["id"], suggestion=suggestion(*CODE_LAID))["type"]
        == "done"
    )
    ann.wait(lambda: ann.play["leaders"])
