"""Reading what the server answers, and gathering all that it will show a seat."""

import re

from app.rulesets.registry import RULESETS

DIALOGS = sorted({name for ruleset in RULESETS.values() for name in ruleset.dialogs})
HTMX = {"HX-Request": "true"}


def refused(response, status, code):
    """Checks the shape of an API refusal, and returns its sentence."""
    assert response.status_code == status, response.text
    assert response.json().keys() == {"code", "detail", "field"}
    assert response.json()["code"] == code
    assert re.fullmatch(r"\S.* .*\.", response.json()["detail"], re.DOTALL)
    return response.json()["detail"]


def seat_id(seat):
    return seat.view()["seat"]["id"]


def cookie_of(browser):
    return "; ".join(f"{name}={value}" for name, value in browser.cookies.items())


def html_of(frames):
    return "\n".join(html for frame in frames for _style, _target, html in frame)


def every_page(browser, investigators):
    """By address: each page and dialog that this browser can ask for, refusals included."""
    addresses = ["./", "journal", *(f"dialogs/{name}" for name in DIALOGS)]
    addresses = [f"{address}?investigator={id}" for address in addresses for id in investigators]
    home = str(browser.base_url.join("/"))
    answers = {address: browser.get(address.removeprefix("./")) for address in [home, "./", *addresses]}
    assert answers["./"].status_code == 200
    assert {address: each.status_code for address, each in answers.items() if each.status_code >= 500} == {}
    return {address: each.text for address, each in answers.items()}
