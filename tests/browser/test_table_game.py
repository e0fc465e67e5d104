"""What the table adds to any game: the call to your turn, and what follows the end."""

import json

from playwright.sync_api import expect

import huetable
from tests.browser import color_nobility
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.devices import LAPTOP, join, menu
from tests.browser.table import banner, button, close_sheet, play_out, start, twin

COUNT_ALERTS = """window.alerts = { notes: 0, buzzes: 0 };
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => alerts.notes++;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) { alerts.ready = true; return connect.call(this, to) };
    navigator.vibrate = () => alerts.buzzes++;"""
PRESS_ON_SIGHT = """([selector, key]) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    const press = new KeyboardEvent("keydown", { key, bubbles: true });
    setTimeout(() => document.activeElement.dispatchEvent(press));
}).observe(document.body, { childList: true, subtree: true })"""


def with_alerts_counted(devices, code, name):
    """A phone whose sound is ready."""
    page = devices.blank()
    page.add_init_script(COUNT_ALERTS)
    join(devices.visit(page, code), name)
    page.keyboard.press("Shift")
    page.wait_for_function("() => alerts.ready")
    return page


def test_your_turn_shows_in_the_bar_and_the_title_and_rings_and_buzzes_unless_turned_off(devices):
    code = devices.new_table("color-code")
    host, sam = devices.wire(code, "Ada"), with_alerts_counted(devices, code, "Sam")
    expect(sam).to_have_title(f"{code} · Color Code · huetable")

    start(host, "Sam")
    expect(banner(sam)).to_contain_text("Your turn")
    expect(sam).to_have_title("▶ Your turn · huetable")
    expect(sam.get_by_role("log")).to_contain_text("Round 1. Sam codes")
    expect(sam.get_by_role("log")).to_contain_text("Your turn")
    alerts = sam.evaluate("alerts")
    assert alerts["notes"] > 0
    assert alerts["buzzes"] == 1

    button(sam, "Rules").click()
    expect(sam.get_by_role("dialog", name="How to play Color Code")).to_contain_text("One of you codes")
    close_sheet(sam)
    menu(sam, "Settings", "Vibration on your turn").get_by_role("switch", name="Sound").click()
    close_sheet(sam)
    host.do("pause", paused=True)
    expect(sam).to_have_title(f"{code} · Color Code · huetable")
    host.do("pause", paused=False)
    expect(sam.get_by_role("log").get_by_text("Your turn")).to_have_count(2)
    assert sam.evaluate("alerts") == alerts


def test_a_device_keeps_its_language_and_theme(devices):
    sam = devices.join(devices.new_table(), "Sam")
    settings = menu(sam, "Settings")
    settings.get_by_role("radio", name="Dark").check()
    settings.get_by_label("Language").select_option("fr")
    expect(sam.get_by_role("dialog", name="Réglages")).to_be_visible()
    sam.reload()
    expect(button(banner(sam), "Règles")).to_be_visible()
    expect(sam.locator("html")).to_have_css("color-scheme", "dark")


def test_a_finished_game_leads_to_its_record_its_replay_a_rematch_and_the_other_game(devices):
    code = devices.new_table("color-code")
    ada, sam, tv = devices.join(code, "Ada"), devices.join(code, "Sam"), devices.tv(code)
    host, guest = twin(devices, code, ada), twin(devices, code, sam)
    start(host, "Ada")
    play_out(host, guest)
    expect(sam.get_by_text("Ada decides what comes next")).to_be_visible()
    expect(button(sam, "Play again")).to_have_count(0)

    with sam.expect_download() as saved:
        button(sam, "Share").click()
        button(sam, "Record for programs (JSON)").click()
    sam.keyboard.press("Escape")
    record = json.loads(saved.value.path().read_text(encoding="utf-8"))
    assert huetable.from_record(record).to_move is None
    moves = len(record["moves"])

    button(sam, "Replay").click()
    expect(button(sam, "Next move")).to_be_focused()
    sam.keyboard.press("Enter")
    expect(sam.get_by_text(f"Move 1 of {moves}")).to_be_visible()
    sam.keyboard.press("ArrowRight")
    expect(sam.get_by_text(f"Move 2 of {moves}")).to_be_visible()
    sam.get_by_role("slider").press("End")
    expect(sam.get_by_text(f"Move {moves} of {moves}")).to_be_visible()
    assert_accessible(sam)
    assert_fits(sam)

    button(ada, "Play again").click()
    expect(banner(sam)).to_contain_text("Your turn")
    expect(sam.get_by_role("slider")).to_have_count(0)
    expect(tv.get_by_role("main")).to_contain_text("Sam is laying a code")

    play_out(host, guest)
    button(ada, "Color Nobility").click()
    expect(tv.get_by_role("heading", level=1)).to_contain_text("Color Nobility")
    assert [person["name"] for person in host.sync().room["people"]] == ["Ada", "Sam"]


def test_a_key_counts_from_the_moment_that_its_screen_shows(devices):
    code = devices.new_table("color-code")
    sam = devices.join(code, "Sam")
    host, guest = twin(devices, code, sam), devices.wire(code, "Ada")
    start(host, "Ada")
    play_out(host, guest)

    sam.evaluate(PRESS_ON_SIGHT, [".replay-controls", "ArrowRight"])
    button(sam, "Replay").click()
    expect(sam.get_by_role("slider")).to_have_value("1")


def test_a_lesson_can_be_skipped_for_a_real_game(devices):
    code = devices.new_table("color-nobility")
    sam = devices.join(code, "Sam")
    host = twin(devices, code, sam)
    host.do("start", mode="lesson")
    menu(sam, "Skip the lesson")
    host.wait(lambda: host.play and host.play["mode"] != "lesson")
    assert len(host.play["seats"]) == 4


def test_back_and_escape_close_the_replay_and_the_chat_and_stay_at_the_table(devices):
    code = devices.new_table("color-code")
    sam = devices.join(code, "Sam", LAPTOP)
    host, guest = twin(devices, code, sam), devices.wire(code, "Ada")
    start(host, "Ada")
    play_out(host, guest)

    layers = {"Replay": sam.get_by_role("slider"), "Chat": sam.get_by_role("textbox", name="Message")}
    for name, layer in layers.items():
        for close in (sam.go_back, lambda: sam.keyboard.press("Escape")):
            button(sam, name).click()
            expect(layer).to_be_visible()
            sam.wait_for_function("() => history.state?.layers === 1")
            close()
            expect(layer).to_have_count(0)
            expect(sam).to_have_url(devices.url(code))


def test_on_a_small_phone_a_notice_leaves_the_board_free_and_large_text_fits(devices):
    code = devices.new_table("color-code")
    host, sam = devices.wire(code, "Ada"), devices.join(code, "Sam")
    start(host, "Sam")
    expect(banner(sam)).to_contain_text("Your turn")
    host.do("join", name="Gus")
    toast = sam.locator(".toast", has_text="Gus joined.").bounding_box()
    assert toast["y"] + toast["height"] <= sam.get_by_role("main").bounding_box()["y"]

    menu(sam, "Settings", "Large text")
    expect(sam.locator("html")).to_have_css("font-size", "20px")
    assert_fits(sam)


def test_the_replay_credits_a_move_to_the_bot_that_made_it_and_not_to_the_guest_who_took_its_seat(devices):
    code = devices.new_table("color-code")
    ada = devices.join(code, "Ada")
    host = twin(devices, code, ada)
    start(host, "Prism", bots=1)
    host.wait(lambda: host.play["turn"] == 1)
    guest = devices.wire(code, "Gus")
    host.do("give-seat", seat=1, person=guest.person)
    play_out(host, guest)

    button(ada, "Replay").click()
    button(ada, "Next move").click()
    expect(ada.locator(".replay-controls")).to_contain_text("Prism")


def test_with_a_tv_a_phone_only_rings_on_its_turn(devices):
    code = devices.new_table("color-nobility")
    host, kim = devices.wire(code, "Ada"), devices.wire(code, "Kim")
    sam = with_alerts_counted(devices, code, "Sam")
    devices.wire(code, screen=True)
    start(host, "Ada")
    expect(color_nobility.hand(sam).first).to_be_visible()
    strongest = host.play["board"]["ranking"][0]
    lead = next(move for move in host.role["secrets"]["moves"] if move["color"] != strongest)
    host.do("move", **host.moment, move=lead)
    kim.do("say", person=kim.person, text="Hm")
    expect(sam.get_by_text("Kim: Hm")).to_be_visible()
    assert sam.evaluate("alerts.notes") == 0

    kim.sync().do("move", **kim.moment, move={"type": "pass", "seat": 1})
    sam.wait_for_function("() => alerts.notes > 0")
