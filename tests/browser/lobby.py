"""Finds things in an English lobby."""

import re

from playwright.sync_api import expect

from tests.browser.table import button, sheet


def players(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem")


def watchers(page):
    return page.get_by_role("list", name="Watching").get_by_role("listitem")


def person(page, name):
    """Opens what can be done with a person."""
    page.get_by_role("main").get_by_role("listitem").get_by_role("button", name=name).click()
    return sheet(page)


def fold(page, title):
    return page.locator("details").filter(has=page.locator("summary", has_text=re.compile(f"^{title}")))


def unfold(page, title):
    found = fold(page, title)
    found.locator("summary").click()
    return found


def add_player(page, name):
    button(page, "Add a player on this device").click()
    sheet(page).get_by_label("Their name").fill(name)
    button(sheet(page), "Add player").click()
    expect(sheet(page)).to_have_count(0)
