"""A grey figure in a form that writes something is what a blank field will save."""

import re

import pytest

from app.rulesets.registry import RULESETS
from tests.support.api import Keeper
from tests.web.visits import HTMX

GREY_FIGURE = re.compile(r'<input name="(\w+)"[^>]* placeholder="([-+0-9][^"]*)"')


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("dialog", ["tome", "spell", "species"])
def test_a_grey_figure_is_the_default(server, ruleset, dialog):
    page = Keeper(server, ruleset).browser().get(f"dialogs/{dialog}", headers=HTMX).raise_for_status().text
    shown, fields = dict(GREY_FIGURE.findall(page)), RULESETS[ruleset].commands[f"add_{dialog}"].model_fields
    assert shown
    assert shown == {name: str(fields[name].default) for name in shown}
