"""Chance makes nobody unfit for their occupation."""

import re

import pytest

from app.features.creation.lives import LIVES
from app.rulesets.percentile.creation.trades import trades_of
from app.words import said
from tests.support.game import Game
from tests.support.rulesets import EDITIONS


@pytest.mark.parametrize("calling", trades_of("seventh"))
@pytest.mark.parametrize("ruleset", EDITIONS)
def test_they_know_their_occupation(ruleset, calling):
    for seed in range(8):
        game = Game(ruleset, seed)
        sheet = game.sheet(game.keeper("random_investigator", calling=calling).made.id)
        trade = trades_of(ruleset)[calling]
        values = {key: sheet.skill(key) for key in (said(each, "en") for each in trade.skills)}
        assert min(value for key, value in values.items() if key.partition(":")[0] in trade.mainstays) >= 50
        assert min(values.values()) >= 25
        assert sheet.skill("credit_rating") > 0


def test_a_metal_doctor_is_best_at_medicine():
    game = Game("metal")
    sheet = game.sheet(game.keeper("random_investigator", calling="doctor").made.id)
    assert max(sheet.skills, key=sheet.skills.get) == "doctor"


def test_no_backstory_belongs_to_one_era():
    answers = " ".join(said(each, "en") for prompt in LIVES.prompts.values() for each in prompt.answers)
    assert re.findall(r"\b(?:the war|train|station|picture house|photograph|watch|harmonica)\b", answers) == []
