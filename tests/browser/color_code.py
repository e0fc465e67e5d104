"""Plays Color Code through an English page."""

import re

from playwright.sync_api import expect

STEPS = re.compile("^(Confirm code|Lock in|Choose a color|Next round|Keep going|Decide now)$")


def game(page):
    return page.get_by_role("region", name="Color Code", exact=True)


def button(page, name):
    return game(page).get_by_role("button", name=name, exact=True)


def lanes(page):
    """One for each word, with all that lies beside it."""
    return game(page).locator(".code-lane")


def tray(page):
    return game(page).get_by_role("group", name="Colors", exact=True)


def lay(page, *colors):
    for color in colors:
        tray(page).get_by_role("button", name=color).click()


def fill(page):
    """Lays the first free colors on the words that have none."""
    for _ in range(lanes(page).count() - tray(page).get_by_role("button", pressed=True).count()):
        tray(page).get_by_role("button", pressed=False).first.click()


def is_over(page):
    return game(page).locator(".code-result").is_visible()


def move(page):
    """Does what the page asks for now, if anything, and waits until it is done. Says whether there was anything.

    A Coder and a Master lay the first colors, so that a team of such players always matches.
    """
    step = game(page).get_by_role("button", name=STEPS)
    found = step.all_text_contents()
    if not found:
        return False
    if found[0] in ("Confirm code", "Lock in"):
        fill(page)
    elif found[0] == "Choose a color":
        tray(page).get_by_role("button").first.click()
        step = game(page).get_by_role("button", name=re.compile("^Add "))
    elif found[0] == "Next round":
        expect(step.first).to_be_enabled(timeout=30_000)
    pressed = step.first.element_handle()
    pressed.click()
    page.wait_for_function("button => !button.isConnected", arg=pressed)
    return True
