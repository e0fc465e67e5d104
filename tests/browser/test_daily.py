import time
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from huetable.puzzles.daily_code_puzzle import puzzle_of
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.devices import INPUT_CLOCK, SMALL_PHONE
from tests.browser.devices import code_of as code_of_table
from tests.browser.guessing import copied, guess_round, lay, turn_cards
from tests.browser.table import button, play_out, twin
from tests.profiles.history import get, quick_server

TOKEN = "JSON.parse(localStorage.getItem('huetable.token'))"


def code_of(day):
    colors = [word.color for word in puzzle_of(day).code]
    return colors[:3], colors[3:6], colors[6:]


def test_a_day_is_played_resumed_and_pasted(devices):
    page = devices.open(size=SMALL_PHONE, timezone_id="UTC")
    day = datetime.now(UTC).date()
    first, second, third = code_of(day)
    page.get_by_role("link", name="Daily game").click()
    expect(page.locator(".daily-example")).to_contain_text(puzzle_of(day).example[0].text)
    page.get_by_role("button", name="Start guessing").click()
    expect(page.locator(".cast-tastes li")).to_have_count(3)
    lay(page, first)
    assert_fits(page, vertically=True)
    assert_accessible(page)
    page.get_by_role("button", name="Lock in").click()
    turn_cards(page)
    expect(page.get_by_role("heading", name="Cracked! 3 points")).to_be_visible()
    assert_accessible(page)

    page.reload()
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("Round 2 of 3")).to_be_visible()
    guess_round(page, second[::-1])
    guess_round(page, third)

    expect(page.get_by_role("heading", name="7 of 9")).to_be_visible()
    expect(page.locator(".daily-streaks dd").first).to_have_text("1")
    expect(page.locator(".daily-crowd")).to_have_count(0)
    assert_fits(page)
    assert_accessible(page)
    _, score, link = copied(page, "Copy result").split("\n")
    assert score == f"✅✅✅ ✖️✅✖️ ✅✅✅ 7/9 · Par {puzzle_of(day).par}"
    assert link == devices.url("daily/color-code")
    assert_leads_to_a_try(devices.blank(timezone_id="UTC"), link, day, "You have one try")
    page.get_by_role("button", name=f"with {puzzle_of(day).coder}").click()
    expect(page.locator(".cast-tastes li")).to_have_count(3)


def assert_leads_to_a_try(friend, link, day, hint):
    """The friend gets the same words, and nothing of the sender's result."""
    friend.goto(link)
    expect(friend.get_by_text(hint)).to_be_visible()
    expect(friend.locator(".daily-streaks dd")).to_have_text(["0", "0"])
    with friend.expect_response("**/start"):
        button(friend, "Start guessing").click()
    expect(friend.locator("main")).to_contain_text(puzzle_of(day).code[0].text)


@pytest.fixture
def set_time(devices, built_page, tmp_path):
    """`set_time(moment, page)` sets the time of a server of this test's own, and that of any pages."""
    (shift := tmp_path / "shift").write_text("0")

    def set_time(moment, *pages):
        (new := tmp_path / "new-shift").write_text(str(moment.timestamp() - time.time()))
        new.replace(shift)
        for page in pages:
            page.clock.set_fixed_time(moment)
            page.add_init_script(INPUT_CLOCK)  # Playwright's clock replaces it on each load.

    env = {"HUETABLE_PAGE": built_page, "TIME_SHIFT": shift}
    with quick_server(tmp_path, env=env, module="tests.shifted_time") as devices.server:
        yield set_time


def test_a_weeks_streak_ends_with_a_missed_day_and_the_next_outlasts_midnight(devices, set_time):
    def march(day, hour=12, minute=0):
        return datetime(2040, 3, day, hour, minute, tzinfo=UTC)

    set_time(march(1), page := devices.blank(SMALL_PHONE, timezone_id="UTC"))
    ann = SimpleNamespace(token=devices.visit(page).wait_for_function(TOKEN).json_value())

    def streak_after(day, today):
        set_time(march(today))
        day, today = march(day).date(), str(march(today).date())
        for round, colors in enumerate(code_of(day)):
            guess = {"round": round, "colors": colors, "today": today}
            get(devices.server, f"daily/color-code/{day}/guess", ann, guess)
        return get(devices.server, f"daily/color-code?today={today}", ann)["streak"]

    assert [streak_after(day, day) for day in range(1, 8)] == [1, 2, 3, 4, 5, 6, 7]
    assert [streak_after(8, today=9), streak_after(9, today=9)] == [0, 1]

    set_time(march(10, 23, 57), page)
    devices.visit(page, "daily")
    with page.expect_response("**/start"):
        button(page, "Start guessing").click()
    first, second, third = code_of(date(2040, 3, 10))
    set_time(march(11, 0, 1), page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    guess_round(page, first)
    page.reload()
    expect(page.locator(".daily-streaks dd")).to_have_text(["1", "7"])
    button(page, "Continue").click()
    guess_round(page, second)
    guess_round(page, third)
    expect(page.get_by_role("heading", name="9 of 9")).to_be_visible()
    expect(page.get_by_role("link", name="March 8, 2040: 9 points, unscored")).to_be_visible()
    expect(page.get_by_text("2 days in a row")).to_be_visible()
    assert_fits(page)
    link = copied(page, "Copy result").split("\n")[-1]
    page.get_by_role("link", name="On to today’s game").click()
    expect(page.locator(".daily-date")).to_have_text("Sunday, March 11, 2040")
    expect(page.get_by_text("You have one try")).to_be_visible()

    set_time(march(11), friend := devices.blank(timezone_id="UTC"))
    assert_leads_to_a_try(friend, link, date(2040, 3, 10), "does not count for your streak")
    devices.visit(page, f"you/key/{friend.evaluate(TOKEN)}")
    expect(page.get_by_text("In the old profile: 10 games · best streak 7 days")).to_be_visible()


def test_a_past_day_is_played_from_the_calendar_unscored(devices):
    page = devices.open("daily/color-code/2024-03-15")
    page.get_by_role("button", name="Previous month").click()
    page.get_by_role("link", name="February 29, 2024").click()
    expect(page.get_by_text("Thursday, February 29, 2024")).to_be_visible()
    page.get_by_role("button", name="Start guessing").click()
    for colors in code_of(date(2024, 2, 29)):
        guess_round(page, colors)
    expect(page.get_by_role("link", name="February 29, 2024: 9 points, unscored")).to_be_visible()
    expect(page.locator(".daily-streaks dd").first).to_have_text("0")


def test_the_calendars_week_begins_as_the_devices_region_has_it(devices):
    for locale, letters, column in (("en-US", "SMTWTFS", "6"), ("en-GB", "MTWTFSS", "5")):
        page = devices.open("daily/color-code/2024-03-15", locale=locale)
        expect(page.locator(".daily-weekdays")).to_have_text(letters)
        expect(page.locator(".daily-calendar li").first).to_have_css("grid-column-start", column)


def test_the_day_turns_at_the_players_midnight(devices):
    for zone, hours in (("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11)):
        page = devices.open("daily", timezone_id=zone)
        day = datetime.now(UTC) + timedelta(hours=hours)
        expect(page.locator(".daily-date")).to_have_text(f"{day:%A, %B} {day.day}, {day.year}")
        expect(page.get_by_text("You have one try")).to_be_visible()


def test_the_days_hand_is_played_once_and_compared_with_par(devices):
    page = devices.open("daily/color-nobility", SMALL_PHONE, timezone_id="UTC")
    page.get_by_role("button", name="Play this hand").click()
    expect(page.locator(".cn-board")).to_be_visible()
    play_out(twin(devices, code_of_table(page), page))
    page.get_by_text("Compare with par").click()
    expect(page.locator(".daily-streaks:not(.daily-par) dd").first).to_have_text("1")
    expect(page.get_by_role("button", name="Play this hand")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("Par")
    assert_fits(page)
    assert_accessible(page)
