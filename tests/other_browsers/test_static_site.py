"""The engine inside Firefox and WebKit."""

import pytest

from tests.browser.devices import HOST
from tests.other_browsers.drivers import Firefox, WebKit
from tests.site.conftest import host, once, runtime, write  # noqa: F401


def make_a_first_move(window, host):  # noqa: F811
    """Gives its turn, without waiting for the move to be saved."""
    host.online = True
    window.open(host.url.replace(HOST, "127.0.0.1"))
    window.click(".game-card:nth-child(2) .button-primary")
    window.wait_for(".cn-stack[aria-disabled=false], .cn-swaps")
    window.click("button", "Hint")
    window.wait_for(".cn-go[data-pointed=true]")
    turn = window.evaluate("+document.querySelector('.cn-deal').dataset.turn")
    window.click(".cn-go")
    return turn


@pytest.mark.parametrize("window", [Firefox, WebKit], indirect=True)
def test_a_move_is_still_there_offline(window, host):  # noqa: F811
    turn = make_a_first_move(window, host)
    later = f"document.querySelector('.cn-deal')?.dataset.turn > {turn}"
    window.wait(later)
    window.wait("navigator.serviceWorker.controller !== null")
    assert window.errors == []

    host.online = False
    window.open(window.evaluate("location.href"))
    window.wait(later)
    assert window.errors == []


@pytest.mark.parametrize("window", [WebKit], indirect=True)
def test_leaving_during_a_save_does_not_lock_the_next_visit_out(window, host):  # noqa: F811
    turn = make_a_first_move(window, host)
    window.open(window.evaluate("location.href"))
    window.wait(f"document.querySelector('.cn-deal')?.dataset.turn >= {turn}")
    assert window.errors == []
