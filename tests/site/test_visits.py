"""Visits to the static site. Each start of Python costs seconds, so a test tells a long story."""

import random
import re
import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from huetable.puzzles.daily_code_puzzle import puzzle_of
from tests.browser import color_code
from tests.browser import color_nobility as nobility
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.guessing import guess_round
from tests.browser.table import button
from tests.serving import wait_until
from tests.site.host import Host

OPTIONAL = {"test_a_tab_is_closed_a_hundred_times"}

AN_IPHONE = """Object.defineProperties(navigator,
    { standalone: { value: false }, maxTouchPoints: { value: 5 } });
navigator.storage.persist = async () => { window.askedToPersist = true; };"""
PASS_IF_FORCED = """
    document.querySelector(".cn-swaps, .cn-stack[aria-pressed], .cn-stack[aria-disabled=false]")
    || document.querySelector(".cn-go")?.click()"""
WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
KEPT = """async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => url).join(" ");
}"""
READ_A_LIST = """async () => {
    const body = new Uint8Array([0x4b, 0xe4, 0x73, 0x65, 10, 0x42, 0xe4, 0x72]).buffer;
    engine.postMessage({ type: "request", id: -1, method: "POST", target: "words", token: "", body });
    const { data } = await new Promise((resolve) =>
        engine.addEventListener("message", (event) => event.data.id === -1 && resolve(event)));
    return new TextDecoder().decode(data.body);
}"""
NAME_THE_WORKER = "Worker = class extends Worker { constructor(...all) { window.engine = super(...all); } }"


def play_now(page, title="Color Nobility"):
    page.get_by_role("region", name=title).get_by_role("button", name=re.compile("computer")).click()


def my_turn(page):
    """Waits until the game waits for this player's choice, and gives the turn."""

    def has_a_choice():
        page.evaluate(PASS_IF_FORCED)
        return nobility.asked(page) not in (None, "pass")

    wait_until(has_a_choice, 90, "a move to make")
    return int(page.locator(".cn-deal").get_attribute("data-turn"))


def move(page):
    my_turn(page)
    nobility.move(page)
    return my_turn(page)


def wait_until_kept(page):
    wait_until(lambda: page.evaluate("navigator.serviceWorker.controller !== null"), 120, "the files")


def go_offline(page, host):
    host.online = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_after_one_visit_it_plays_offline_in_the_devices_languages(page, host):
    page.add_init_script(f"{AN_IPHONE}{NAME_THE_WORKER}")
    page.goto(host.secure_url)
    wait_until_kept(page)
    assert [path for path in host.asked if re.match(r"(assets|python)/(de|es|fr|ar|ja)-", path)] == []
    page.get_by_label("Language").select_option("de")
    wait_until(lambda: "de-associations" in page.evaluate(KEPT), what="German")
    page.get_by_label("Sprache").select_option("en")

    go_offline(page, host)
    page.goto(f"{host.secure_url}?from=chat#/daily")
    button(page, "Start guessing").click(timeout=120_000)
    colors = [word.color for word in puzzle_of(datetime.now(UTC).date()).code]
    for first in (0, 3, 6):
        guess_round(page, colors[first : first + 3])
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    page.goto(f"{host.secure_url}?from=chat#/")
    play_now(page, "Color Code")
    round_over = color_code.button(page, "Next round").is_visible
    wait_until(lambda: not color_code.move(page, go_on=False) and round_over())
    assert page.evaluate("askedToPersist")
    assert "Käse" in page.evaluate(READ_A_LIST)
    expect(page.locator(".engine-notice, .engine-problem")).to_have_count(0)


def test_a_new_version_installs_during_a_game_and_takes_over_after_it(page, write, built_page, tmp_path):
    newer = shutil.copytree(built_page, tmp_path / "page")
    index = (newer / "index.html").read_text().replace("<body>", '<body id="newer">')
    (newer / "index.html").write_text(index)
    (script := next(newer.glob("assets/YouPage-*.js"))).rename(tmp_path / "dropped.js")

    with Host(tmp_path / "host") as host:
        write(host.folder, built_page)
        page.goto(host.secure_url)
        play_now(page)
        wait_until_kept(page)
        turn, table = move(page), page.url

        write(host.folder, newer)
        host.asked.clear()
        page.evaluate("dispatchEvent(new Event('visibilitychange'))")
        wait_until(lambda: page.evaluate(WAITING), what="the new version")
        assert host.asked == ["service-worker.js"]
        assert move(page) > turn
        turn = my_turn(page)
        page.evaluate("location.hash = '#/you'")
        expect(page.get_by_text("Download everything")).to_be_visible()
        expect(page.locator("#newer")).to_have_count(0)

        go_offline(page, host)
        page.evaluate("location.hash = '#/'")
        expect(page.locator("#newer")).to_be_visible()
        assert script.name not in page.evaluate(KEPT)
        page.goto(table)
        assert my_turn(page) == turn


def test_over_plain_http_the_tab_that_was_used_last_has_the_games(page, host):
    page.goto(host.url)
    play_now(page)
    turn = move(page)
    assert [path for path in host.asked if re.search("standard-library|modules-|service", path)] == []

    other = page.context.new_page()
    other.goto(page.url)
    assert my_turn(other) == turn
    expect(page.get_by_role("alert").filter(has_text="open in another tab")).to_be_visible()
    turn = move(other)
    other.close()
    page.keyboard.press("Shift")
    expect(page.locator(".cn-deal")).to_have_attribute("data-turn", str(turn), timeout=120_000)
    assert move(page) > turn


def test_it_plays_in_a_frame_where_nothing_can_be_stored_and_says_so(page, host):
    refuse = "Object.defineProperty(self, '%s', { get() { throw new DOMException('', 'SecurityError'); } });"
    page.add_init_script(refuse % "localStorage" + refuse % "sessionStorage")
    worker = next(host.folder.glob("assets/main-*.js")).read_text()
    (host.folder / "refusing.js").write_text(refuse % "indexedDB" + worker)
    page.add_init_script("Worker = class extends Worker { constructor(_, as) { super('refusing.js', as); } }")
    (host.folder / "portal.html").write_text(f'<iframe src="{host.url}" width=340 height=620></iframe>')
    page.goto(f"{host.secure_url}portal.html")
    frame = page.frames[1]
    expect(frame.get_by_role("alert")).to_contain_text("does not let huetable save", timeout=120_000)
    button(frame.get_by_role("alert"), "Close").click()
    play_now(frame)
    assert my_turn(frame) < move(frame)


def test_a_full_device_shows_what_it_has_and_goes_on_once_there_is_room(page, host):
    page.goto(host.url)
    play_now(page)
    turn = move(page)
    origin = page.evaluate("origin")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.reload()
    expect(page.get_by_role("alert").filter(has_text="no room")).to_be_visible(timeout=120_000)
    notice, table = (page.locator(name).bounding_box() for name in (".engine-problem", ".table"))
    assert table["y"] == pytest.approx(notice["y"] + notice["height"], abs=1)
    assert table["y"] + table["height"] == pytest.approx(page.viewport_size["height"], abs=1)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert my_turn(page) == turn
    assert move(page) > turn
    expect(page.locator(".engine-problem")).to_have_count(0)


def test_a_page_that_is_kept_for_back_ends_its_engine_and_goes_on_when_shown(page, host):
    page.goto(host.url)
    play_now(page)
    turn = move(page)
    [engine] = page.workers
    with engine.expect_event("close"):
        page.evaluate("dispatchEvent(new Event('pagehide'))")
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    expect(page.locator(".engine-loading, .engine-notice")).to_have_count(0, timeout=120_000)
    assert move(page) > turn


def test_a_browser_that_cannot_run_python_is_told(page, host):
    page.context.route(
        "**/python/script-*", lambda route: route.fulfill(path=next(host.folder.glob("python/wasm-*")))
    )
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the games")


def test_a_tab_is_closed_a_hundred_times(page, host):
    """test_closing.py does this quickly, without Pyodide."""
    context, url, shown, chance = page.context, host.url, 0, random.Random(1)
    for _ in range(100):
        page.goto(url)
        if url == host.url:
            play_now(page)
        wait_until(lambda: nobility.asked(page) or nobility.is_over(page), 120)  # noqa: B023
        if nobility.asked(page) in (None, "go-on"):
            url, shown = host.url, 0
        else:
            assert my_turn(page) >= shown
            nobility.move(page)
            page.wait_for_timeout(chance.uniform(0, 200))
            turns = page.locator(".cn-deal").evaluate_all("deals => deals.map((deal) => +deal.dataset.turn)")
            url, shown = page.url, max(turns, default=0)
        page.close()
        page = context.new_page()
