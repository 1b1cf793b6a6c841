"""A result links to the rule that explains it."""

import re

import pytest

from app.engine.models.tagged import TAGS
from app.rulesets.registry import RULESETS
from tests.support.api import Keeper


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_topic_that_a_fact_names_is_in_its_rulesets_reference(any_server, ruleset):
    keeper = Keeper(any_server, ruleset, **{each.switch: True for each in RULESETS[ruleset].variants})
    written = set(re.findall(r'id="rule-(\w+)"', keeper.browser().get("dialogs/rules").text)) - {"house"}
    families = (*RULESETS[ruleset].templates, "")
    named = {getattr(kind, "topic", None) for tag, kind in TAGS.items() if tag.rpartition(".")[0] in families}
    # Métal has no firearms of its own to explain, and never tells of a volley.
    assert named - {None} - ({"firearms"} if ruleset == "metal" else set()) == written


def test_a_players_result_opens_the_rules_behind_it(any_server):
    keeper = Keeper(any_server)
    ada = keeper.player()
    keeper.do("sanity_check", loss="5/5", rolls={"idea": 5})
    browser = ada.browser("fr")
    link = re.search(r'hx-get="(dialogs/rules[^"]+)"', browser.get("").text)[1]
    assert re.findall(r'id="rule-(\w+)" open', browser.get(link).text) == ["sanity", "insanity"]
