"""One switch turns Pulp on, and each of its rules can then be set alone."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from app.engine.models.fields import WHOLE
from app.engine.options import Options, Rule
from app.words import Phrase, Words, _


def _rule(sentence: Phrase, choices: Mapping[str | int, Words] | None = None) -> Rule:
    return Rule(sentence, choices, _("Pulp rules"), only_with=("pulp", True))


class PulpOptions(Options):
    pulp: Annotated[bool, Rule(_("Pulp: tougher heroes, with talents and more uses for Luck"), heading=None)] = False
    pulp_hit_points: Annotated[bool, _rule(_("Heroes have twice the hit points"))] = True
    pulp_wounds: Annotated[bool, _rule(_("Heroes take no major wounds"))] = True
    pulp_healing: Annotated[bool, _rule(_("Heroes heal fast"))] = True
    pulp_age: Annotated[bool, _rule(_("Age does nothing to a hero"))] = True
    archetypes: Annotated[bool, _rule(_("A new hero has an archetype"))] = True
    talents: Annotated[
        int, Field(ge=0, le=3), WHOLE, _rule(_("The talents of a new hero"), {n: str(n) for n in range(4)})
    ] = 2
    pulp_luck: Annotated[bool, _rule(_("Luck can halve a loss, mend a wound or cheat death"))] = True
    mishap_cost: Annotated[int, Field(ge=1, le=99), WHOLE, _rule(_("The Luck that undoes a fumble or a jam"))] = 10
    pulp_luck_recovery: Annotated[bool, _rule(_("Luck comes back as each evening starts"))] = True
    pulp_study: Annotated[bool, _rule(_("Books and spells are learned fast"))] = True
    two_weapons: Annotated[bool, _rule(_("One can fight with a weapon in each hand"))] = False
    villains_feed: Annotated[bool, _rule(_("Villains start with no Luck, and gain what the heroes spend"))] = False
