"""Marker text is planted in every secret, and looked for in all that each seat is sent."""

import json
from contextlib import ExitStack

import pytest

from tests.support.api import Keeper
from tests.support.rulesets import ONE_PER_FAMILY
from tests.web.visits import every_page, html_of

# What is on one sheet. No marker can turn up by chance in an id or a token.
SHEET = ["Lost Brother", "Twisted Memory", "Silver Key", "Still Warm", "Wet Stairs", "Hidden Talent"]


def plant_shared(keeper, basil):
    who = {"investigator": basil.investigator}
    entry = basil.do("write_backstory", **who, heading="people", text="Lost Brother")["id"]
    keeper.do("corrupt_backstory", **who, entry=entry, text="Twisted Memory", force=True)
    keeper.do("add_belonging", **who, name="Silver Key", note="Still Warm")
    keeper.do("add_affliction", **who, kind="phobia", name="Wet Stairs")
    keeper.do("roll_dice", dice="3D17+611", secret=True)
    keeper.do("roll_dice", **who, dice="3D17+611", secret=True)
    basil.do("roll_dice", dice="2D19+422", secret=True)
    basil.do("write_notes", text="Private Thought")
    keeper.do("write_notes", text="The Plot")


def plant_seventh(keeper, ada, basil):
    basil.do("edit_sheet", investigator=basil.investigator, new_skill="Hidden Talent", new_value=40)
    keeper.do("skill_check", investigator=basil.investigator, skill="Hidden Talent", secret=True)
    for secret in (False, True):
        against = {"opponent_name": "Masked Stranger", "opponent_value": 90, "secret": secret}
        keeper.do(
            "opposed_check", investigator=ada.investigator, skill="STR", rolls={"check": 95, "opposing": 2}, **against
        )
    keeper.do("sanity_check", loss="0/1D13+1", source="Unseen Horror", secret=True, rolls={"check": 90, "loss": 2})
    keeper.do("sanity_check", loss="0/1D13+1", source="Veiled Horror", ask=True)
    answers = []
    for seat in (ada, basil):
        for rolls in ({"check": 90}, {"loss": 99}, {"loss": 5}, {"idea": 99}):
            answers.append(seat.send("answer", step=seat.view()["waiting"][0]["id"], rolls=rolls))
            answers.append(seat.api.get(seat.path))
    assert [each.status_code for each in answers[::2]] == [200, 422, 200, 200] * 2
    keeper.do("sanity_check", loss="0/1D13+1", source="Waiting Horror", ask=True)
    ada.do("answer", step=ada.view()["waiting"][0]["id"], rolls={"check": 90})
    return {"ada": [each.text for each in answers[:8]], "basil": [each.text for each in answers[8:]]}


def plant_metal(keeper, ada, basil):
    basil.do("edit_sheet", investigator=basil.investigator, new_aspect="Hidden Talent", new_xp=6)
    keeper.do("pool_check", investigator=basil.investigator, skill="Athlete", using=["Hidden Talent"], secret=True)
    keeper.do("tension_check", boxes=2, resist=True, source="Unseen Horror", secret=True)
    keeper.do("tension_check", boxes=2, source="Veiled Horror")
    keeper.do("tension_check", boxes=2, resist=True, source="Waiting Horror", ask=True)
    return {}


@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
def test_each_secret_reaches_those_who_may_know_it_and_nobody_else(server, ruleset):
    keeper = Keeper(server, ruleset)
    ada, basil, invitation = keeper.player("Ada"), keeper.player("Basil"), keeper.invitation()
    seats = {"keeper": keeper, "ada": ada, "basil": basil, "invitation": invitation}
    keepers = ["Veiled Horror", "Unseen Horror", "Waiting Horror", "3D17+611", "The Plot"]
    keepers += ["1D13+1", "Masked Stranger"] if ruleset == "seventh" else []
    may_know = {
        **{marker: {"keeper"} for marker in [*keepers, ada.token, basil.token, invitation.token]},
        **{marker: {"keeper", "basil"} for marker in [*SHEET, "2D19+422"]},
        "Private Thought": {"basil"},
        keeper.token: set(),
    }

    with ExitStack() as stack:
        sockets = {name: stack.enter_context(seat.live()) for name, seat in seats.items()}
        plant_shared(keeper, basil)
        answers = (plant_seventh if ruleset == "seventh" else plant_metal)(keeper, ada, basil)
        sent = {name: {"pushed": html_of([live.first, *live.frames()])} for name, live in sockets.items()}
    for name, seat in seats.items():
        with seat.live() as live:
            sent[name]["reconnected"] = html_of([live.first])
        sent[name] |= every_page(seat.browser(), [ada.investigator, basil.investigator])
        sent[name] |= {"view": json.dumps(seat.view()), "answers": "".join(answers.get(name, ()))}

    found = [
        (marker, name, where)
        for marker in may_know
        for name in seats
        for where, text in sent[name].items()
        if marker in text
    ]
    assert [(marker, name, where) for marker, name, where in found if name not in may_know[marker]] == []
    assert {marker: {name for seen, name, _where in found if seen == marker} for marker in may_know} == may_know


def test_others_see_a_public_face_and_no_more(keeper, ada, basil):
    for seat in (ada, keeper.invitation()):
        assert seat.sheet(basil.investigator).keys() == {"id", "name", "occupation", "visible"}
        assert seat.view()["seats"] == []


def test_others_learn_of_a_sanity_roll_only_that_it_failed(keeper, ada, basil):
    keeper.do("sanity_check", investigators=[basil.investigator], loss="0/1D6", rolls={"check": 87, "loss": 4})
    lines = [line for line in ada.view()["journal"] if line["kind"] != "joined"]
    assert [(line["text"], line["why"], line["roll"], line["action"]) for line in lines] == [
        ("Sanity: failure", [], None, None)
    ]


def test_a_secret_loss_shows_as_a_bare_change(keeper, ada):
    keeper.do("sanity_check", loss="0/1D6", secret=True, rolls={"check": 87, "loss": 4})
    lines = [line for line in ada.view()["journal"] if line["kind"] != "joined"]
    assert [(line["kind"], line["why"], line["roll"]) for line in lines] == [("adjusted", [], None)]
    assert ada.sheet()["sanity"]["current"] == 56


def test_a_player_is_never_told_how_long_an_insanity_lasts(keeper, ada):
    keeper.do("set_insanity", investigator=ada.investigator, insanity="temporary", hours=7)

    def told(seat):
        return json.dumps(seat.view()) + "".join(every_page(seat.browser(), [ada.investigator]).values())

    assert [length in told(keeper) for length in ("7 hours", "7 h left")] == [True, True]
    assert "Temporary insanity" in told(ada)
    assert "7 h" not in told(ada)
