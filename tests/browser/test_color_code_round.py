"""One round of Color Code: drafts, suggestions and the show."""

import re

from playwright.sync_api import expect

from tests.browser import color_code
from tests.browser.color_code import button, game, lanes, lay, suggest

# Notes each state of the show as (cards face up, the level board's label).
WATCH_THE_SHOW = """() => {
    window.states = [];
    new MutationObserver(() => {
        const up = document.querySelectorAll(".code-lane .card[data-down=false]").length;
        const state = `${up} up, ${document.querySelector(".code-hex").getAttribute("aria-label")}`;
        if (state !== states.at(-1)) states.push(state);
    }).observe(document.querySelector("main"), { subtree: true, childList: true, attributes: true });
}"""


def test_the_coders_draft_survives_an_exchange_and_a_reload_and_stays_on_the_device(devices):
    code = devices.new_table("color-code")
    host = devices.wire(code, "Ben")
    ann = devices.join(code, "Ann")
    color_code.start(host, starter=host.sync().room["lineup"][1])

    lay(ann, "Red", "Blue", "Red")
    expect(lanes(ann).first.get_by_role("img", name="No color yet")).to_be_visible()
    lay(ann, "Green")
    expect(lanes(ann).locator(".card")).to_have_text(["Green", "Blue", "Red"])

    word = host.play["board"]["words"][1]
    lanes(ann).nth(1).get_by_role("button", name="Exchange").click()
    host.wait(lambda: word not in host.play["board"]["words"])
    expect(lanes(ann).locator(".code-word")).to_have_text(host.play["board"]["words"])
    ann.reload()
    expect(lanes(ann).locator(".card")).to_have_text(["Green", "Blue", "Red"])
    assert host.sync().play["suggestions"] == []

    button(ann, "Confirm code").click()
    host.wait(lambda: host.role["may_move"])
    host.act()
    assert host.play["board"]["rounds"][0]["code"] == ["green", "blue", "red"]


def test_two_tabs_and_a_late_guest_suggest_in_everyones_sight(devices):
    code = devices.new_table("color-code")
    coder = devices.wire(code, "Ann")
    ben = devices.join(code, "Ben")
    master = devices.wire(code, "Cleo")
    color_code.start(coder, starter=coder.person)
    coder.act()
    other_tab = devices.visit(ben.context.new_page(), code)

    lay(ben, "Red", "Blue")
    expect(other_tab.locator(".code-left .code-place")).to_have_text(["Red", "Blue", "No color yet"])
    lanes(other_tab).nth(2).get_by_role("button").click()
    lay(other_tab, "Red")
    expect(ben.locator(".code-left .code-place")).to_have_text(["No color yet", "Blue", "Red"])

    suggest(master, ["white", "gray", "black"])
    expect(ben.locator(".code-right .code-place")).to_have_text(["White", "Gray", "Black"])
    guest = devices.join(code, "Gus")
    lay(guest, "Brown")
    expect(lanes(ben).first.get_by_role("listitem")).to_have_text(re.compile("Gus.*Brown"))


def test_a_computer_master_says_how_sure_it_is_and_follows_its_team(devices):
    code = devices.new_table("color-code")
    coder = devices.wire(code, "Ann")
    ben = devices.join(code, "Ben")
    coder.do("add-bot")
    color_code.use_words(coder, [f"Xqz{letter}vrk" for letter in "abcdefghijklmnopqr"])
    color_code.start(coder, starter=coder.person)
    coder.act()

    expect(lanes(ben).first).to_contain_text("doesn’t know the word")
    lay(ben, "Black")
    button(ben, "Decide now").click()
    coder.wait(lambda: coder.play["intermission"])
    assert coder.play["board"]["rounds"][0]["guess"][0] == ["black"]


def test_the_code_is_turned_card_by_card_before_it_scores_and_only_once(devices):
    code = devices.new_table("color-code")
    coder, guesser = devices.wire(code, "Ann"), devices.wire(code, "Ben")
    color_code.start(coder, starter=coder.person)
    coder.act()
    tv = devices.tv(code, reduced_motion="no-preference")
    expect(game(tv)).to_contain_text("Waiting for Ben")

    tv.evaluate(WATCH_THE_SHOW)
    guesser.sync().act()
    expect(game(tv)).to_contain_text("Cracked! 3 points")
    assert tv.evaluate("states") == [
        "0 up, Level 0, 0 points",
        "1 up, Level 0, 0 points",
        "1 up, Level 0, 1 point",
        "2 up, Level 0, 1 point",
        "2 up, Level 1, 2 points",
        "3 up, Level 1, 2 points",
        "3 up, Level 1, 3 points",
    ]

    tv.reload()
    assert game(tv).get_by_role("heading").text_content() == "Cracked! 3 points"
