"""Two profiles on one server: merging them by their keys, and asking for one under a known name."""

import asyncio
import json
from itertools import count
from random import Random

import pytest

from huetable.engine.jobs.erasing import erase_deleted_profiles, redact_old_logs
from huetable.engine.merging import games, returning
from huetable.engine.merging.profiles import finish_merges
from huetable.engine.protocol.returning import AnswerReturner
from huetable.profiles.documents import DAY, delete_expired
from huetable.profiles.links import pack
from tests.engine.downloads import download_of, holdings, holdings_of, load, new_engine
from tests.engine.test_links import CHALLENGE, guess_all, open_link
from tests.engine.test_without_a_network import ANN, BEN, RGB, Player, ask

PHONE, TABLET, CAL = (name.ljust(32, "-") for name in ("phone", "tablet", "cal"))
_ids = count()


async def command(engine, code, token, type, **fields):
    await ask(
        engine, "POST", f"tables/{code}/commands", {"type": type, "id": f"http-{next(_ids)}"} | fields, token
    )


async def table(engine, *people):
    """`people` are pairs of a token and a name. The first hosts."""
    code = (await ask(engine, "POST", "tables", {"game": "color-code"}))["code"]
    for token, name in people:
        await command(engine, code, token, "join", name=name)
    return code


def connected(engine, code, token):
    player = Player(engine, code)
    player._sent.get_nowait()
    player._sent.put_nowait(json.dumps({"type": "hello", "token": token}))
    return player


async def play(engine, code, *tokens):
    engine.clock.time += 60
    players = [connected(engine, code, token) for token in tokens]
    for player in players:
        await player.receive()
    await players[0].do("start")
    # One at a time, so that no command crosses another.
    while players[0].play["to_move"] is not None:
        for player in players:
            while not player._received.empty():
                await player.receive()
            if player.play and (move := player.next_move()):
                await player.do("move", **player.moment, move=move)
            elif any(role["may_go_on"] for role in player.roles):
                await player.do("go-on", **player.moment)
        await asyncio.sleep(0)
    for player in players:
        await player.close()
        await player.served
    return (await ask(engine, "GET", f"tables/{code}/result", token=tokens[0]))["id"]


async def history(engine, token):
    return [game["id"] for game in (await ask(engine, "GET", "profile/games", token=token))["games"]]


async def refusal(engine, path, token, body=None, status=403):
    return (await ask(engine, "GET" if body is None else "POST", path, body, token, status))["code"]


async def approve(engine, code, host):
    [asker] = (await ask(engine, "GET", f"tables/{code}/returning", token=host))["people"]
    answer = {"person": asker["person"], "namesake": asker["namesakes"][0]["id"]}
    await ask(engine, "POST", f"tables/{code}/returning", answer, host)


@pytest.fixture
async def friends():
    """Ben and Ann have played. At his next table, an Ann on another phone has asked for her profile."""
    engine = new_engine()
    await play(engine, old := await table(engine, (BEN, "Ben"), (ANN, "Ann")), BEN, ANN)
    code = await table(engine, (BEN, "Ben"), (PHONE, "ANN"))
    assert await ask(engine, "GET", f"tables/{code}/known", token=PHONE) == {"known": True}
    await ask(engine, "POST", f"tables/{code}/known", {}, PHONE)
    return engine, old, code


@pytest.mark.parametrize("seed", range(5))
async def test_profiles_merged_in_any_order_count_everything_once(seed):
    rng, engine, tokens = Random(seed), new_engine(), [ANN, PHONE, TABLET]
    histories = [rng.sample(range(8), rng.randint(1, 4)) for _ in tokens]
    for token, numbers in zip(tokens, histories, strict=True):
        await load(engine, download_of(numbers), token)
    pairs = [rng.sample(pair, 2) for pair in ((ANN, PHONE), (PHONE, TABLET), (TABLET, ANN))]
    for one, other in rng.sample(pairs, 3):
        await ask(engine, "POST", "profile/merge", {"key": other}, one)
    for token in tokens:
        # Each challenge has a link of its own, which must go on working.
        assert await holdings(engine, token) == holdings_of(*histories) | {"challenges": 3}
    await ask(engine, "POST", "profile/delete", {}, rng.choice(tokens))
    assert {each.kind for each in await engine.store.documents.scan(None, 100)} == {"key", "erasure"}


async def test_the_server_finishes_a_merge_that_a_kill_cut_short(monkeypatch):
    monkeypatch.setattr(games, "BATCH", 1)
    engine = new_engine(saved=(saved := []))
    await load(engine, download_of([2, 5]))
    await load(engine, download_of([0, 1, 2]), PHONE)
    saved.clear()
    await ask(engine, "POST", "profile/merge", {"key": ANN}, PHONE)
    assert len(saved) > 5
    for database in saved:
        await finish_merges(after := new_engine(database))
        assert await holdings(after, PHONE) == holdings_of([2, 5], [0, 1, 2]) | {"challenges": 2}
        await ask(deleting := new_engine(database), "POST", "profile/delete", {})
        assert {each.kind for each in await deleting.store.documents.scan(None, 100)} == {"key", "erasure"}


@pytest.mark.parametrize("order", [(ANN, TABLET), (TABLET, ANN)])
async def test_a_game_takes_the_place_of_its_copy_from_a_file(friends, order):
    engine, _, _ = friends
    before = await ask(engine, "GET", "profile/overview")
    await load(engine, await ask(engine, "GET", "profile/download"), TABLET)
    await ask(engine, "POST", "profile/merge", {"key": order[0]}, order[1])
    assert await ask(engine, "GET", "profile/overview", token=TABLET) == before


async def test_an_approved_friend_has_her_profile_and_seats_and_what_she_did_as_a_stranger(friends):
    engine, old, code = friends
    first, other = await history(engine, ANN), await table(engine, (CAL, "Cal"), (PHONE, "Ann"))
    second = await play(engine, other, CAL, PHONE)
    assert await history(engine, PHONE) == [second]
    assert not (await ask(engine, "GET", f"tables/{old}", token=PHONE))["joined"]
    await approve(engine, code, BEN)
    third = await play(engine, code, BEN, ANN)
    for token in (ANN, PHONE):
        assert await history(engine, token) == [third, second, *first]
        tables = (await ask(engine, "GET", "profile", token=token))["tables"]
        assert {each["code"] for each in tables} == {old, code, other}
        for each in (old, code):
            await command(engine, each, token, "say", person=2, text="Me again")
    await ask(engine, "POST", "profile/delete", {})
    await erase_deleted_profiles(engine)
    assert await refusal(engine, "profile", PHONE) == "key-ended"
    kept = [row.data for each in (old, code, other) for row in await engine.store.read(each, after=-1)]
    kept += [each.data for each in await engine.store.documents.scan(None, 100)]
    assert [data for data in kept if b'"ann"' in data.lower() or b"Me again" in data] == []


async def test_a_host_who_approves_his_own_phone_is_noticed_and_can_be_shut_out(friends):
    engine, _, code = friends
    await approve(engine, code, BEN)
    for path, body in ("delete", {}), ("replace-key", {"key": TABLET}), ("merge", {"key": BEN}):
        assert await refusal(engine, f"profile/{path}", PHONE, body) == "let-in-by-host"
    await ask(engine, "POST", "profile", {}, TABLET)
    await ask(engine, "POST", "profile/merge", {"key": PHONE}, TABLET)
    assert await refusal(engine, "profile/delete", TABLET, {}) == "let-in-by-host"
    assert (await ask(engine, "GET", "profile"))["other_let_in"]
    devices = (await ask(engine, "GET", "profile/let-in"))["devices"]
    assert [(each["host"], each["shut_out"]) for each in devices] == [("Ben", False)] * 2
    for device in devices:
        await ask(engine, "POST", f"profile/let-in/{device['id']}/shut-out", {})
    for _ in range(3):
        engine.clock.time += 300 * DAY
        assert len(await history(engine, ANN)) == (await ask(engine, "GET", "profile"))["exists"]
        await delete_expired(engine.store.documents, engine.clock.time)
    assert [await refusal(engine, "profile", each) for each in (PHONE, TABLET)] == ["key-ended"] * 2


async def test_only_the_owner_approves_at_the_table_of_a_host_who_never_played_with_her(friends):
    engine, _, _ = friends
    code = await table(engine, (CAL, "Cal"), (TABLET, "Ann"))
    await ask(engine, "POST", f"tables/{code}/known", {}, TABLET)
    assert await ask(engine, "GET", f"tables/{code}/returning", token=CAL) == {"people": []}
    [asker] = [each for each in await returning.waiting_anywhere(engine) if each.code == code]
    answer = {"person": asker.person, "namesake": asker.namesakes[0].id}
    assert await refusal(engine, f"tables/{code}/returning", CAL, answer, 400) == "stale"
    assert await refusal(engine, f"tables/{code}/returning", TABLET, answer, 400) == "host-only"
    await returning.answer(engine, await engine.tables.load(code), AnswerReturner(**answer), None)
    await ask(engine, "POST", "profile/replace-key", {"key": (new := "new".ljust(32, "-"))}, TABLET)
    assert len(await history(engine, new)) == 1
    assert await refusal(engine, "profile", ANN) == "key-ended"


async def test_a_host_cannot_give_a_friends_profile_to_a_namesake_of_his_making(friends):
    engine, _, code = friends
    await play(engine, code, BEN, PHONE)
    code = await table(engine, (BEN, "Ben"), (ANN, "Ann"))
    await ask(engine, "POST", f"tables/{code}/known", {})
    assert await ask(engine, "GET", f"tables/{code}/returning", token=BEN) == {"people": []}


async def test_a_stranger_learns_only_of_his_own_name_and_asks_once(friends):
    engine, _, code = friends
    assert await ask(engine, "GET", f"tables/{code}/known", token=CAL) == {"known": False}
    await command(engine, code, CAL, "join", name="An")
    assert await refusal(engine, f"tables/{code}/known", CAL, {}, 409) == "not-now"
    await ask(engine, "POST", f"tables/{code}/returning", {"person": 2, "namesake": None}, BEN)
    feed = engine.tables.loaded[code].table.room.feed
    await ask(engine, "POST", f"tables/{code}/known", {}, PHONE)
    assert engine.tables.loaded[code].table.room.feed == feed
    assert await returning.waiting_anywhere(engine) == await history(engine, PHONE) == []


async def test_guesses_at_a_challenge_from_a_link_move_too_and_the_furthest_stand():
    engine, links = new_engine(), [pack([letter * 16, *CHALLENGE[1:]]) for letter in "ab"]
    for link, finisher, beginner in zip(links, (ANN, PHONE), (PHONE, ANN), strict=True):
        await guess_all(engine, link, finisher)
        await open_link(engine, link, beginner, guess={"round": 0, "colors": RGB, "name": "Ann"})
    await ask(engine, "POST", "profile/merge", {"key": ANN}, PHONE)
    assert [len((await open_link(engine, link, PHONE))["view"]["guesses"]) for link in links] == [9, 9]


async def test_a_merged_profile_does_not_pass_for_a_deleted_one_when_old_logs_are_redacted(friends):
    engine, _, code = friends
    await approve(engine, code, BEN)
    await redact_old_logs(engine)
    assert [person.name for person in engine.tables.loaded[code].table.room.people] == ["Ben", "ANN"]


async def test_an_approved_device_can_shut_out_only_those_approved_after_it(friends):
    engine, _, code = friends
    # Ben's tablet is in his second profile before her phone is approved, which must not make it the earlier.
    for token in (TABLET, CAL):
        await ask(engine, "POST", "profile", {}, token)
    await ask(engine, "POST", "profile/merge", {"key": CAL}, TABLET)
    engine.clock.time += 60
    await approve(engine, code, BEN)
    engine.clock.time += 60
    code = await table(engine, (BEN, "Ben"), (CAL, "Ann"))
    await ask(engine, "POST", f"tables/{code}/known", {}, CAL)
    await approve(engine, code, BEN)
    devices = (await ask(engine, "GET", "profile/let-in", token=PHONE))["devices"]
    paths = [f"profile/let-in/{each['id']}/shut-out" for each in sorted(devices, key=lambda e: e["own"])]
    assert [await refusal(engine, paths[-1], each, {}) for each in (CAL, TABLET)] == ["let-in-by-host"] * 2
    for path in paths[:-1]:
        await ask(engine, "POST", path, {}, PHONE)
    assert [await refusal(engine, "profile", each) for each in (CAL, TABLET)] == ["key-ended"] * 2


async def test_a_dailys_crowd_is_just_the_others_after_a_load_or_a_merge():
    engine, day = new_engine(), "2026-12-29"
    tries = {str(number).ljust(32, "-"): RGB[::-1] for number in range(5)} | {PHONE: RGB[1:] + RGB[:1]}
    for token, colors in tries.items():
        for round in range(3):
            guess = {"round": round, "colors": colors, "today": day}
            view = await ask(engine, "POST", f"daily/color-code/{day}/guess", guess, token)
    assert view["crowd"] == [{color: 5} for color in RGB[::-1] * 3]
    await ask(engine, "POST", "profile", {}, TABLET)
    await ask(engine, "POST", "profile/merge", {"key": TABLET}, PHONE)
    assert await ask(engine, "GET", f"daily/color-code/{day}", token=TABLET) == view
    await load(engine, download_of([0]))
    crowd = (await ask(engine, "GET", f"daily/color-code/{day}"))["crowd"]
    assert [sum(counts.values()) for counts in crowd] == [6] * 9


async def test_a_friend_is_one_reader_after_his_merge_and_her_load():
    engine, elsewhere = new_engine(), new_engine()
    for server, ben, name in (engine, BEN, "Ben"), (engine, PHONE, "Benny"), (elsewhere, BEN, "BEN"):
        await play(server, await table(server, (ANN, "Ann"), (ben, name)), ANN, ben)
    await play(engine, await table(engine, (ANN, "Ann"), (CAL, "Benny")), ANN, CAL)
    await load(engine, await ask(elsewhere, "GET", "profile/download"))
    await ask(engine, "POST", "profile/merge", {"key": BEN}, PHONE)
    readers = (await ask(engine, "GET", "profile/overview"))["readers"]
    assert sorted(each["words"] for each in readers) == [9, 27]
