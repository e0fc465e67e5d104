"""The TV's introduction, hunches, and the offer of the tiles."""

from playwright.sync_api import expect

from tests.browser import color_code
from tests.browser.checks import assert_accessible
from tests.browser.color_code import lanes, lay
from tests.browser.devices import SMALL_PHONE, add_player
from tests.browser.table import button, play_out, sheet, twin
from tests.serving import wait_until


def test_the_tv_teaches_a_first_game_and_asks_who_starts(devices):
    code = devices.new_table("color-code")
    ann, ben, tv = devices.join(code, "Ann"), devices.join(code, "Ben", SMALL_PHONE), devices.tv(code)
    expect(tv.get_by_text("write a blank card on your phone")).to_be_visible()
    button(ben, "Write a blank card").click()
    sheet(ben).get_by_label("Your word").fill("Grandma")
    button(ben, "Add card").click()
    expect(sheet(ben).get_by_text("Grandma")).to_be_visible()
    ben.keyboard.press("Escape")

    for page in (ann, ben, tv):
        page.clock.install()
    button(ann, "Start").click()
    expect(button(ann, "Skip and start")).to_be_visible()
    expect(tv.get_by_role("heading", name="What color is Monday?")).to_be_visible()
    expect(ben.get_by_text("The TV is explaining the game")).to_be_visible()
    for page in (ann, ben, tv):
        page.clock.fast_forward(20_000)
    expect(ben.get_by_text("Waiting for Ann to start")).to_be_visible()
    expect(tv.get_by_role("heading", name="Who wears the most colorful outfit?")).to_be_visible()
    assert_accessible(tv)
    button(sheet(ann), "Ben").click()
    expect(color_code.button(ben, "Confirm code")).to_be_visible()

    host = twin(devices, code, ann)
    play_out(host, twin(devices, code, ben))
    for page in (ann, tv):
        page.clock.fast_forward(60_000)
    ann.get_by_role("button", name="Try it with the tiles").click()
    host.wait(lambda: host.play and host.play["game"] == 2)
    assert host.play["board"]["bonus_left"] == 3


def test_lots_are_drawn_if_nobody_says_who_starts(devices):
    code = devices.new_table("color-code")
    ann = devices.join(code, "Ann")
    devices.wire(code, "Ben")
    expect(devices.tv(code).get_by_text("Join with your phone")).to_be_visible()
    ann.clock.install()
    button(ann, "Start").click()
    expect(button(ann, "Skip and start")).to_be_visible()

    def has_begun():
        ann.clock.fast_forward(30_000)
        return lanes(ann).count() == 3

    wait_until(has_begun, what="the first round")


def test_the_host_skips_the_introduction_or_goes_back(devices):
    code = devices.new_table("color-nobility")
    ann, tv = devices.join(code, "Ann"), devices.tv(code)
    expect(tv.get_by_text("Join with your phone")).to_be_visible()
    ann.get_by_role("button", name="Add 2 bots").click()
    button(ann, "Start").click()
    expect(tv.get_by_role("heading", name="Empty your hand")).to_be_visible()
    expect(sheet(ann)).to_be_visible()
    ann.go_back()
    expect(tv.get_by_text("Join with your phone")).to_be_visible()
    button(ann, "Start").click()
    button(ann, "Skip and start").click()
    expect(tv.get_by_role("list", name="Ranking")).to_be_visible()


def test_hunches_stay_hidden_also_on_a_shared_phone_and_turn_over_together(devices):
    code = devices.new_table("color-code")
    coder = devices.wire(code, "Ann")
    pair = devices.join(code, "Cy")
    add_player(pair, "Di")
    ben, tv = devices.join(code, "Ben", SMALL_PHONE), devices.tv(code)
    color_code.start(coder, starter=coder.person)

    lay(ben, "Red", "Blue", "Green")
    expect(ben.get_by_text("Your hunch turns over")).to_be_visible()
    color_code.assert_fits(ben, vertically=True)
    lay(pair, "Black", "White", "Yellow")
    color_code.button(pair, "Lay my hunch").click()
    expect(pair.get_by_role("combobox").locator(":checked")).to_have_text("Di")
    expect(tv.get_by_role("img", name="Ready")).to_have_count(2)
    for page in (pair, tv):
        expect(lanes(page).first).not_to_contain_text("Black")
    expect(tv.get_by_text("2 more points for “Amateurs”")).to_be_visible()

    move = {"seat": 0, "type": "code", "colors": ["red", "blue", "gray"]}
    coder.do("move", **coder.sync().moment, move=move)
    for page in (ben, tv):
        expect(lanes(page).first).to_contain_text("Black")
        expect(lanes(page).first).to_contain_text("Red")
    color_code.button(ben, "Lock in").click()
    expect(ben.get_by_text("2 more points for “Much to learn you still have”")).to_be_visible()
