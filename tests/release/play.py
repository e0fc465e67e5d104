"""Plays what a release has built: `python -m tests.release.play TARGET...`.

A target is a server's address, a virtual environment with the wheel, or a static site's folder.
"""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright

from tests.browser import color_nobility
from tests.browser.conftest import LAUNCH_FLAGS, find_chromium
from tests.browser.devices import Devices
from tests.hosting.games import QUICK, play_out, start
from tests.serving import Server, wait_until
from tests.site.host import Host
from tests.site.test_visits import play_now
from tests.wire import Device, new_table


def play_server(url):
    def home_page():
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).raise_for_status().text

    assert "<title>huetable" in wait_until(home_page, what="the server to start")
    for game, levels in ("color-code", ["partner"]), ("color-nobility", ["hard", "hard"]):
        with Device(url, new_table(url, game), "Ann") as ann:
            for level in levels:
                ann.do("add-bot", level=level)
            start(ann)
            play_out(ann)


def play_wheel(venv, folder):
    # An empty HUETABLE_PAGE means the wheel's own page.
    env = {"PATH": venv / "bin", "HUETABLE_PAGE": ""}
    with Server(folder, *QUICK, env=env, python=venv / "bin/python") as server:
        play_server(server.url)
        assert server.stop() == 0


def play_site(site, folder):
    with Host(folder) as host, sync_playwright() as playwright:
        shutil.copytree(site, host.folder)
        devices = Devices(
            playwright.chromium.launch(executable_path=find_chromium(), args=LAUNCH_FLAGS), None
        )
        page = devices.blank()
        page.goto(host.url)
        play_now(page)
        color_nobility.play_to_the_end(page)
        assert devices.problems == []


if __name__ == "__main__":
    for target in sys.argv[1:]:
        with TemporaryDirectory() as work:
            if target.startswith("http"):
                play_server(target)
            elif Path(target, "index.html").exists():
                play_site(target, Path(work))
            else:
                play_wheel(Path(target).absolute(), work)
        print(f"Played {target}.")
