import os
import socket
import sys
from urllib.parse import urlsplit

import httpx
import pytest

from huetable import __version__
from tests.desktop.program import BUILT, Program, press_quit, url_of
from tests.hosting.games import play_out, start
from tests.serving import wait_until
from tests.wire import Device, new_table
from tests.words.test_list_workbooks import xlsx


@pytest.fixture
def program(tmp_path):
    yield (program := Program(tmp_path))
    program.close()


def get(url):
    return httpx.get(url, trust_env=False, timeout=60).raise_for_status()


def test_both_games_are_played_to_the_end_through_a_restart(program):
    first = program.double_click()
    url = url_of(link := program.opened(1))
    if BUILT:
        assert "<title>huetable" in get(url).text
    with Device(url, new_table(url, "color-code"), "Ann") as ann:
        ann.do("add-bot")
        start(ann)
        play_out(ann)
    with Device(url, new_table(url), "Ann") as ann:
        ann.do("add-bot", level="hard")
        ann.do("add-bot", level="hard")
        start(ann)
        assert ann.act()["type"] == "done"
    press_quit(link)
    assert first.wait(120) == 0

    program.double_click()
    with Device(url_of(program.opened(2)), ann.code, token=ann.token) as again:
        wait_until(lambda: again.sync().next_move() or again.play["to_move"] is None)
        play_out(again)
    assert ann.code in program.run("tables")
    assert "Traceback" not in program.log


def test_two_starts_at_once_open_one_server_and_pass_over_a_taken_port(program):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        program.env["HUETABLE_PORT"] = str(port := taken.getsockname()[1])
        starts = [program.double_click(), program.double_click()]
        links = [program.opened(1), program.opened(2)]
    assert url_of(links[0]) == url_of(links[1])
    assert urlsplit(links[0]).port != port
    wait_until(lambda: any(each.poll() == 0 for each in starts), what="the second start to end")
    press_quit(links[1])
    assert [each.wait(60) for each in starts] == [0, 0]


@pytest.mark.parametrize("spoiled", ["folder", "database"])
def test_a_failure_to_start_is_shown_in_the_browser(program, spoiled):
    if spoiled == "folder":
        program.data.touch()
    else:
        program.data.mkdir()
        (program.data / "huetable.db").write_text("A shopping list. " * 100)
    failing = program.double_click()
    text = get(program.opened(1)).text
    assert text.startswith("huetable could not start.")
    assert program.data.name in text and "Traceback" not in text
    assert failing.wait(60) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_stays_open_after_a_failure(program):
    program.data.touch()
    ours, theirs = os.openpty()
    failing = program.double_click(stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    with os.fdopen(ours, "r+b", buffering=0) as terminal:
        shown = b""
        while b"Enter" not in shown:
            shown += terminal.read(1000)
        assert b"Cannot" in shown and failing.poll() is None
        terminal.write(b"\r")
        assert failing.wait(60) == 1


def test_with_arguments_it_is_the_command(program):
    assert program.run("--version").strip() == f"huetable {__version__}"
    assert "easy" in program.run("arena", "color-nobility", "easy", "medium", "--deals", 8, "--jobs", 2)


def test_it_reads_a_spreadsheet_in_a_process_of_its_own(program, tmp_path):
    (book := tmp_path / "words.xlsx").write_bytes(xlsx([["Owl"], ["Cat"], ["Moon"]]))
    assert program.run("words", book).split() == ["Owl", "Cat", "Moon"]


def test_it_runs_a_script_as_python_does(program, tmp_path):
    (script := tmp_path / "script.py").write_text("import sys; print(__name__, sys.argv[1])")
    assert program.run("-P", script, "owl").split() == ["__main__", "owl"]
