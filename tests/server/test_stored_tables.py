"""Databases of released versions, which every later one must open. Add fixtures, but change none."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.serving import Server
from tests.wire import Device

DUMPS = sorted(Path(__file__).with_name("fixtures").glob("*.sql"))


def holds(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_tables_in_the_middle_of_a_game_open_whole(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "huetable.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    with Server(tmp_path, "--keep-days", "100000") as server:
        for then in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")):
            with Device(server.url, then.pop("code"), token=then.pop("token")) as device:
                feed = device.feed[: len(then["feed"])]  # Hosting may pass on as soon as someone is back.
                now = device.room | {
                    "play": device.play,
                    "secrets": device.role["secrets"],
                    "feed": feed,
                }
                assert holds(now, then)
