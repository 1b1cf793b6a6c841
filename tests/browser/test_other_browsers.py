"""A short scene in Firefox and in WebKit."""

import time

import pytest

from tests.conftest import missing
from tools.other_browsers import find_firefox, find_webkit, firefox, webkit

BROWSERS = {"Firefox": (find_firefox, firefox), "WebKit": (find_webkit, webkit)}


def until(browser, script):
    deadline = time.monotonic() + 60
    while not browser.evaluate(script):
        assert time.monotonic() < deadline, script
        time.sleep(0.1)


def shows(browser, selector, text):
    until(browser, f"[...document.querySelectorAll({selector!r})].some((each) => each.textContent.includes({text!r}))")


def press(browser, selector, text):
    shows(browser, selector, text)
    browser.evaluate(
        f"[...document.querySelectorAll({selector!r})].find((e) => e.textContent.includes({text!r})).click()"
    )


@pytest.mark.parametrize("name", BROWSERS)
def test_a_player_rolls_and_the_keeper_ends_a_chase(name, server, keeper, ada):
    find, start = BROWSERS[name]
    with start(find() or missing(name)) as browser:
        browser.visit(f"{server.url}/open/{ada.campaign}#{ada.token}")
        shows(browser, "#track-sanity", "60")
        keeper.do("sanity_check", loss="2/2", ask=True)
        press(browser, ".prompt button", "Roll")
        shows(browser, "#track-sanity", "58")
        assert ada.sheet()["sanity"]["current"] == 58

        browser.visit(f"{server.url}/open/{keeper.campaign}#{keeper.token}")
        shows(browser, ".card", "Ada")
        keeper.do("start_chase", quarries=[ada.investigator], new_pursuer="A dog, Move 12")
        press(browser, ".chase button", "Obstacles")
        until(browser, "document.getElementById('dialog').open")
        press(browser, ".chase button", "End the chase")
        shows(browser, ".journal", "The chase is over")
