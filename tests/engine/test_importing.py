import json
import sqlite3
from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from huetable.engine import Request
from huetable.engine.merging import games
from huetable.profiles.rating import Rating, rated
from huetable.profiles.research import shared_games
from tests.engine.downloads import FIXTURES, OLD, download_of, holdings, holdings_of, load, new_engine
from tests.engine.test_without_a_network import ANN, BEN, ask


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(each) for key, each in value.items() if key not in ("id", "origin")}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def first_server():
    with sqlite3.connect(":memory:") as db:
        db.executescript((FIXTURES / "version-2.sql").read_text("utf-8"))
    return new_engine(db.serialize())


@pytest.mark.parametrize("release", ["format 2", "this one"])
async def test_a_download_gives_the_same_profile_elsewhere_and_adds_nothing_at_home(release):
    home, away = first_server(), new_engine()
    file = OLD if release == "format 2" else await ask(home, "GET", "profile/download")
    before = await ask(home, "GET", "profile/overview")
    assert [await load(away, file), await load(away, file), await load(home, file)] == [2, 0, 0]
    assert await load(home, await ask(away, "GET", "profile/download")) == 0
    assert await ask(home, "GET", "profile/overview") == before
    for path in ("profile/overview", "profile/cast", "profile/lists", "daily/color-code"):
        here, there = [await ask(each, "GET", path, today="2026-12-29") for each in (home, away)]
        assert without_ids(here) == without_ids(there)
    for copy in (await ask(away, "GET", "profile/games"))["games"]:
        replay = await ask(away, "GET", f"games/{copy['id']}")
        assert (
            without_ids(replay)["record"]
            == without_ids(await ask(home, "GET", f"games/{copy['origin']}"))["record"]
        )
        assert (await ask(away, "GET", f"games/{copy['id']}/recap"))["imported"]


@pytest.mark.parametrize("seed", range(5))
async def test_overlapping_files_in_any_order_count_everything_once(seed):
    rng, engine = Random(seed), new_engine()
    histories = [rng.sample(range(8), rng.randint(1, 4)) for _ in range(3)]
    added = [await load(engine, download_of(each)) for each in rng.sample(histories * 2, 6)]
    assert await holdings(engine) == holdings_of(*histories)
    assert sum(added) == len(set().union(*histories))


async def test_loading_again_finishes_what_a_kill_cut_short(monkeypatch):
    monkeypatch.setattr(games, "BATCH", 1)
    await load(engine := new_engine(saved=(saved := [])), download_of([2, 5]))
    saved.clear()
    await load(engine, file := download_of([0, 1, 2]))
    assert len(saved) > 3
    for database in saved:
        await load(after := new_engine(database), file)
        assert await holdings(after) == holdings_of([2, 5], [0, 1, 2])


async def test_a_file_touches_no_game_of_others_and_goes_with_its_profile():
    engine = first_server()
    before = await engine.store.documents.scan(None, 1000)
    await load(engine, OLD, BEN.upper())
    await ask(engine, "POST", "profile", {"share_games": True}, BEN.upper())
    assert len([game async for game in shared_games(engine.store.documents)]) == 2, "only those played here"
    await ask(engine, "POST", "profile/delete", {}, BEN.upper())
    after = await engine.store.documents.scan(None, 1000)
    assert [each for each in after if each.kind not in ("key", "erasure")] == before


def test_a_rating_from_a_file_changes_nobody_elses():
    claimed = Rating(3000, 30, 500, earned=(Rating().mean, Rating().deviation))
    (loser, winner), (newcomer, same) = rated([claimed, Rating()], [2, 1]), rated([Rating()] * 2, [2, 1])
    assert winner == same
    assert loser.earned == (newcomer.mean, newcomer.deviation)
    assert loser.mean == rated([replace(claimed, earned=None), Rating()], [2, 1])[0].mean


async def test_a_file_cannot_say_that_its_rating_was_earned():
    file = deepcopy(OLD)
    file["documents"]["rating"][0]["value"] |= {"mean": 3000, "earned": [3000, 30]}
    await load(engine := new_engine(), file)
    [rating] = (await ask(engine, "GET", "profile/download"))["documents"]["rating"]
    assert (rating["value"]["mean"], rating["value"]["earned"]) == (3000, [1500, 125])


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('{"format": 1', '{"format": 2', "download-newer"),
        ('"documents"', '"other"', "not-a-download"),
        ('"word-list"', '"word-list', "not-a-download"),
        ('"count": 4', '"count": 40', "download-damaged"),
        ('"Prism"', '"Nobody"', "download-damaged"),
        ('"mean": 1560', '"mean": 1560000', "download-damaged"),
        ('"2026-12-29"', '"2999-12-29"', "download-damaged"),
        ('"Ann"', f'"{"n" * 100}"', "download-damaged"),
    ],
)
async def test_a_damaged_file_is_named_so_and_changes_nothing(old, new, code):
    engine, file = new_engine(), json.dumps(OLD).replace(old, new).encode()
    response = await engine.answer(Request("POST", "profile/import", {}, ANN, file))
    assert json.loads(response.body)["code"] == code
    assert await engine.store.documents.scan(None, 1) == []


async def test_a_file_from_an_editor_loads_and_its_text_stays_text():
    engine, file = new_engine(), json.dumps(OLD, indent=2).replace('"Ann"', '"<b>\\u001b\\u202eAnn"')
    await engine.answer(Request("POST", "profile/import", {}, ANN, file.encode("utf-16")))
    assert (await ask(engine, "GET", "profile"))["name"] == "<b>Ann"


async def test_a_server_with_a_password_takes_no_file_from_a_passer_by():
    refused = await ask(new_engine(password="secret"), "POST", "profile/import", OLD, status=400)
    assert refused["code"] == "play-first"


async def test_a_dailys_result_leads_to_its_game_after_every_move_to_another_server():
    file = deepcopy(OLD)
    result = {"points": 3, "place": 2, "game": file["documents"]["played"][1]["value"]["summary"]["id"]}
    attempt = {"table": "BCDFG", "scored": True, "par": 4, "result": result}
    file["documents"]["daily-nobility-try"] = [{"key": "2026-12-29", "value": attempt}]
    for token in (ANN, BEN):
        await load(engine := new_engine(), file, token)
        day = await ask(engine, "GET", "daily/color-nobility/2026-12-29", token=token)
        await ask(engine, "GET", f"games/{day['attempt']['result']['game']}")
        file = await ask(engine, "GET", "profile/download", token=token)
