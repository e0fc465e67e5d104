"""One fault at a time, against a real server."""

import json
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from huetable.tables.events.game import Moved
from huetable.tables.events.room import Arrived, Departed
from huetable.tables.limits import CHAT_LENGTH
from tests.hosting.games import chat, logged, play_out, present, start
from tests.serving import wait_until
from tests.wire import new_table

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's limits and socket options")

DAMAGE = {
    "garbage": "UPDATE entries SET data = x'00ff' WHERE code = ? AND checkpoint",
    "cut short": "UPDATE entries SET data = substr(data, 1, 40) WHERE code = ? AND checkpoint",
    "an illegal move": """UPDATE entries SET data = CAST(replace(data, '"seat":0', '"seat":1') AS BLOB)
        WHERE code = ?""",
    "no beginning": "DELETE FROM entries WHERE code = ? AND checkpoint",
    "an unknown game": """UPDATE entries
        SET data = CAST(replace(data, '{"game":"color-code"', '{"game":"?"') AS BLOB) WHERE code = ?""",
}


def couple(server, sit):
    code = new_table(server.url, "color-code")
    ann, ben = sit(server, code, "Ann"), sit(server, code, "Ben")
    start(ann, ben)
    return ann, ben


def sql(server, statement, *parameters):
    with closing(sqlite3.connect(server.database, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


@linux_only
def test_a_full_disk_refuses_the_move_tells_the_player_and_damages_nothing(serve, sit, http):
    server = serve()
    ann, ben = couple(server, sit)
    process = psutil.Process(server.process.pid)
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (Path(f"{server.database}-wal").stat().st_size, room[1]))

    for _ in range(20):
        assert ann.act()["code"] == "not-saved"
    assert ann.play["turn"] == ben.sync().play["turn"] == 0
    assert http.get(f"{server.url}/healthz").status_code == 503
    assert http.post(f"{server.url}/api/tables", json={"game": "color-code"}).json()["code"] == "not-saved"
    assert 0 < server.log.count("A write failed") < 10

    process.rlimit(psutil.RLIMIT_FSIZE, room)
    assert http.get(f"{server.url}/healthz").status_code == 200
    play_out(ann, ben)
    server.kill()
    assert sql(server, "PRAGMA integrity_check") == [("ok",)]
    assert len(logged(server.database, ann.code, Moved)) == ann.play["turn"]


def test_a_damaged_table_says_so_and_affects_no_other(serve, sit, http):
    server = serve()
    sound, *others = [couple(server, sit) for _ in range(1 + len(DAMAGE))]
    for ann, _ in others:
        ann.act()
    server.kill()
    for (ann, _), statement in zip(others, DAMAGE.values(), strict=True):
        sql(server, statement, ann.code)
    server.start()

    devices = [sit(server, device.code, token=device.token) for device in sound]
    for (ann, _), kind in zip(others, DAMAGE, strict=True):
        bye = sit(server, ann.code, token=ann.token).bye
        assert bye == {"type": "bye", "code": "table-damaged", "params": {}, "retry": False}, kind
        assert http.get(f"{server.url}/api/tables/{ann.code}").json()["code"] == "table-damaged"
        assert f"Table {ann.code} is damaged" in server.log
    play_out(*devices)
    assert http.get(f"{server.url}/healthz").status_code == 200


@linux_only
def test_a_client_that_stops_reading_is_dropped_and_nothing_piles_up_for_it(serve, sit):
    server = serve("--limit", "stalled-seconds=2")
    ann = sit(server, new_table(server.url), "Ann")
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", server.port))
    address = f"ws://127.0.0.1:{server.port}/api/tables/{ann.code}/socket"
    with connect(address, sock=line, max_queue=1, ping_interval=None) as sleeper:
        sleeper.send(json.dumps({"type": "hello", "token": "s" * 32}))
        sleeper.send(json.dumps({"type": "join", "id": "join", "name": "Sleeper"}))
        ann.wait(lambda: "Sleeper" in present(ann))
        text = "🎨" * CHAT_LENGTH
        for _ in range(600):
            ann.do("say", person=ann.person, text=text)
        assert len(chat(ann)) == 600
        # Well before the half minute after which an unanswered ping would end it anyway.
        wait_until(lambda: "Sleeper" not in present(ann.sync()), seconds=15)
        kept = 0
        with suppress(ConnectionClosed):
            while True:
                kept += len(sleeper.recv(30, decode=False))
    assert kept < 600 * len(text.encode()) / 2
    assert "ERROR" not in server.log


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_sigterm_closes_cleanly_with_commands_on_their_way(serve, sit, request, database):
    url = request.getfixturevalue("postgres").fresh_database() if database == "postgres" else None
    server = serve(database=url)
    ann, ben = couple(server, sit)
    for number in map(str, range(50)):
        ben.socket.send(json.dumps({"type": "say", "id": number, "person": ben.person, "text": number}))
    ben.wait(lambda: ben.answers)
    assert server.stop() == 0
    with pytest.raises(ConnectionClosed) as closed:
        ann.wait(lambda: False)
    assert closed.value.rcvd.code == 1012
    with suppress(ConnectionClosed):
        ben.wait(lambda: False)
    assert server.log.endswith("Tables are kept.\n")
    assert not Path(f"{server.database}-wal").exists()
    assert len(logged(server.database, ann.code, Departed)) == len(logged(server.database, ann.code, Arrived))
    assert set(chat(sit(server.start(), ann.code))) >= ben.answers.keys()


def test_metrics_are_opt_in_and_name_nobody(server, serve, sit, http):
    assert http.get(f"{server.url}/metrics").status_code == 404
    counting = serve("--metrics")
    ann, ben = couple(counting, sit)
    assert ben.ask("start")["code"] == "host-only"
    text = http.get(f"{counting.url}/metrics").text
    assert set(text.splitlines()) >= {
        "huetable_connections 2.0",
        "huetable_games 1.0",
        'huetable_commands_total{answer="done"} 4.0',
        'huetable_commands_total{answer="refused"} 1.0',
    }
    assert ann.code not in text
    assert "Ann" not in text
