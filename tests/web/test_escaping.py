"""Whatever people type stays text, wherever it is shown."""

import pytest

from tests.support.api import Keeper
from tests.support.rulesets import ONE_PER_FAMILY
from tests.web.visits import HTMX, every_page, html_of


def markup(name):
    """Would leave an attribute or a text area, make an element, or be read as a template."""
    return f"\"'></textarea><x-{name}>{{0}}{{{{7*191}}}}%s"


def write_everywhere(keeper, ada):
    who = {"investigator": ada.investigator}
    keeper.do("edit_campaign", name=markup("campaign"))
    keeper.do("add_affliction", **who, kind="phobia", name=markup("phobia"))
    entry = ada.do("write_backstory", **who, heading="people", text=markup("entry"))["id"]
    keeper.do("corrupt_backstory", **who, entry=entry, text=markup("twist"), force=True)
    ada.do("add_belonging", **who, name=markup("item"), note=markup("remark"))
    ada.do("write_notes", text=markup("notes"))
    if keeper.ruleset == "seventh":
        ada.do("edit_sheet", **who, new_skill=markup("skill"), new_value=40)
        ada.do("skill_check", **who, skill=markup("skill"), rolls={"check": 50})
        keeper.do("opposed_check", **who, skill="STR", opponent_name=markup("horror"), opponent_value=30)
        keeper.do("skill_check", **who, skill=markup("skill"), ask=True)
        keeper.do("sanity_check", loss=f"1/1D6 {markup('horror')}", source=markup("horror"), ask=True)
    else:
        ada.do("edit_sheet", **who, new_aspect=markup("skill"), new_xp=6)
        ada.do("pool_check", **who, skill="Athlete", using=[markup("skill")])
        keeper.do("tension_check", boxes=3, resist=True, source=markup("horror"), ask=True)


@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
def test_typed_text_stays_text_in_every_page_dialog_and_frame(server, ruleset):
    keeper = Keeper(server, ruleset)
    ada = keeper.player(markup("name"), occupation=markup("occupation"))
    seats = {"keeper": keeper, "player": ada, "other": keeper.player("Basil"), "invitation": keeper.invitation()}
    shown = {}
    with keeper.live() as dashboard, ada.live() as phone:
        write_everywhere(keeper, ada)
        shown["pushed"] = html_of([*dashboard.frames(), *phone.frames()])
    for role, seat in seats.items():
        with seat.live() as live:
            shown[role] = html_of([live.first])
        shown |= {f"{role} {at}": html for at, html in every_page(seat.browser(), [ada.investigator]).items()}

    assert [where for where, html in shown.items() if "<x-" in html or "'></textarea>" in html] == []
    everything = "".join(shown.values())
    for name in ("campaign", "name", "occupation", "phobia", "entry", "twist", "item", "remark", "notes", "skill"):
        assert f"&lt;x-{name}&gt;{{0}}{{{{7*191}}}}%s" in everything
    assert "&lt;x-horror&gt;" in shown["pushed"]


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["fragment", "page"])
def test_a_refusal_quotes_typed_text_as_text(keeper, headers):
    browser = keeper.browser()
    quoted = browser.post("commands", data={"type": "roll_dice", "dice": markup("dice")}, headers=headers)
    named = browser.post("commands", data={"type": "next_round", markup("field"): "1"}, headers=headers)
    assert (quoted.status_code, named.status_code) == (422, 422)
    assert "&lt;x-dice&gt;" in quoted.text
    assert "<x-" not in quoted.text + named.text
