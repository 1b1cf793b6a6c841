"""Every offer to spend Luck, as databases, files and programs know it. The usual investigator has Luck 50."""

import json

import pytest

from app.engine.models.tagged import to_json
from app.engine.seats import Holding
from app.engine.table import Table
from app.formats.lucid.soundness import read_things
from app.store.saving import Campaign
from app.web.api.view import api_view
from tests.features.fights.helpers import arm, attack, foe, hurt


def outrolled(game, ada):
    rolls = {"check": 45, "opposing": 40}
    game.keeper("opposed_check", investigator=ada, skill="listen", opponent_value=70, rolls=rolls, ask=True)


def fainting(game, ada):
    hurt(game, ada, 6, {"ask": True}, con=60)


def clawed(game, ada):
    attack(game, foe(game), ada, {"check": 45, "defence": 32}, defence="dodge", ask=True)


def missing(game, ada):
    attack(game, ada, foe(game), {"check": 33}, defence="none", ask=True)


def missing_the_first_shot(game, ada):
    attack(
        game,
        ada,
        foe(game),
        {"check": 29},
        weapon=arm(game, ada, "revolver", shots=3),
        shots=2,
        ask=True,
        defence="none",
    )


@pytest.mark.parametrize(
    ("scene", "kind", "fields", "title", "labels"),
    [
        (
            outrolled,
            "luck_offer",
            {"contest"},
            "You are about to lose the opposed roll",
            ["Keep the failure", "15 Luck: win"],
        ),
        (
            fainting,
            "luck_to_pass",
            {"ordeal", "attempt"},
            "A second chance at CON?",
            ["Keep the failure", "10 Luck: success"],
        ),
        (clawed, "luck_to_escape", {"exchange"}, "You are about to be hit", ["Take the blow", "7 Luck: not hit"]),
        (missing, "luck_to_hit", {"exchange"}, "Spend Luck to hit?", ["Keep the failure", "8 Luck: hit"]),
        (
            missing_the_first_shot,
            "luck_between_shots",
            {"exchange", "following"},
            "Spend Luck to hit?",
            ["Keep the failure", "9 Luck: hit"],
        ),
    ],
)
def test_an_offer_that_was_saved_while_it_waited_can_be_taken(game, ada, scene, kind, fields, title, labels):
    scene(game, ada)
    saved = json.loads(json.dumps([to_json(thing) for thing in game.table if not isinstance(thing, Holding)]))
    (step,) = (thing["step"] for thing in saved if thing["tag"] == "waiting")
    assert (step["tag"], step.keys()) == (f"seventh.{kind}", {"tag", "investigator", *fields})

    game.table = Table.of(game.table.ruleset, read_things(saved, game.table.ruleset))
    (shown,) = api_view(Campaign("", 0, game.table, game.lines), game.seat(ada), "en").waiting
    assert (shown.kind, shown.title) == (kind, title)
    assert [(each.key, each.label) for each in shown.choices] == list(zip(["accept", "luck"], labels, strict=True))

    game.answer(ada, "luck")
    assert game.sheet(ada).luck == 50 - int(labels[1].split()[0])
