"""Given an id, a command that writes a thing changes only what it is told to."""

import pytest

from app.rulesets.registry import RULESETS
from tests.support.api import Keeper
from tests.support.game import Game

# The command, its id's field, what it cannot do without, and something that it can.
WRITINGS = [
    ("add_tome", "tome", {"title": "The Tides"}, {"contents": "Eels.", "spells": ["Fog"], "occult": 3}),
    ("add_spell", "spell", {"name": "Fog"}, {"notes": "Eels."}),
    ("add_species", "species", {"name": "Ghoul"}, {"notes": "Eels.", "armour": 2}),
    ("write_handout", "handout", {"title": "A wire", "text": "Come."}, {"style": "telegram"}),
    ("write_scene", "scene", {"title": "The pier"}, {"notes": "Eels."}),
    ("write_backstory", "entry", {"heading": "people", "text": "Jo."}, {"key_connection": True}),
]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(("type", "field", "needed", "more"), WRITINGS)
def test_what_is_left_out_stays_unless_it_is_rewritten_whole(ruleset, type, field, needed, more):
    def written(**fields):
        id = game.keeper(type, **needed, **owner, **fields).made.id
        return next(each for each in game.table if each.id == id)

    game = Game(ruleset)
    owner = {"investigator": game.add()} if field == "entry" else {}
    bare = written()
    full = written(**{field: bare.id}, **more)
    assert full != bare
    assert written(**{field: bare.id}) == full
    assert written(**{field: bare.id}, whole=True) == bare


def test_the_forms_rewrite_whole_since_they_leave_out_what_is_blank(any_server):
    keeper = Keeper(any_server)
    who, scene = keeper.player().investigator, keeper.do("write_scene", title="The pier")["id"]
    browser = keeper.browser()
    for dialog in ("dialogs/tome", "dialogs/spell", "dialogs/species", "dialogs/backstory", "case/write"):
        form = browser.get(dialog, params={"investigator": who, "page": scene}).text
        assert 'name="whole" value="true"' in form, dialog
