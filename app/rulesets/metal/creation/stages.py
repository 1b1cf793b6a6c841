"""Making a Métal investigator. No budget is known: the player picks, and the total is shown."""

from collections.abc import Mapping
from typing import Any, ClassVar

from app.engine.models.fields import FormOnly, Label, Score
from app.engine.play import Play
from app.features.creation.draft import Draft, language_of
from app.features.creation.person import Story, Who
from app.features.creation.stages import Stage, pick
from app.features.sheets.sheets import AddInvestigator
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.creation.trades import PICKS, TRADE_SCORES, Trade
from app.rulesets.metal.options import options
from app.rulesets.metal.sheets.editing import AddMetalInvestigator, Experience, by_key
from app.rulesets.metal.sheets.skills import MYTHOS, MetalSkills
from app.words import _, said

_PASTIMES = 4


class CreateMetalInvestigator(Draft):
    """Make an investigator with a backstory, and the belongings of their occupation."""

    skills: Experience = {}
    aspects: Experience = {}
    flaws: Experience = {}
    new_aspect: FormOnly[Label] = ""
    new_xp: FormOnly[Score] = 1
    new_is_flaw: FormOnly[bool] = False

    def written_up(self, play: Play) -> AddInvestigator:
        return AddMetalInvestigator(name=self.name, skills=self.skills, aspects=self.aspects, flaws=self.flaws)

    def trade(self, play: Play) -> Trade:
        listed = self.listed_occupation(play)
        return listed if isinstance(listed, Trade) else Trade(name=self.occupation)


class Scores(Stage[CreateMetalInvestigator]):
    name: ClassVar = "scores"
    title: ClassVar = _("Skills")
    fields: ClassVar = ("skills",)

    def check(self, play: Play, draft: CreateMetalInvestigator) -> None:
        if by_key(play.table, draft.skills).get(MYTHOS):
            raise Refusal(Code.NOT_A_SKILL, _("Cthulhu Mythos is the keeper's to adjust."), field="skills")

    def suggested(self, play: Play, draft: CreateMetalInvestigator) -> CreateMetalInvestigator:
        listed = [key for key in MetalSkills().entries(play.table.rules) if key != MYTHOS]
        trade = [key for key in draft.trade(play).skills if key in listed]
        scores, steps = (*TRADE_SCORES, *[2] * _PASTIMES), options(play.table).score_steps
        while len(trade) < min(len(scores), len(listed)):
            trade.append(pick(play.dice.chance, [key for key in listed if key not in trade]))
        return draft.but(skills={key: steps[dice - 1] for key, dice in zip(trade, scores, strict=False)})

    def shown(self, play: Play, draft: CreateMetalInvestigator) -> Mapping[str, object]:
        return {"steps": options(play.table).score_steps, "trade": draft.trade(play).skills}


class Aspects(Stage[CreateMetalInvestigator]):
    name: ClassVar = "aspects"
    title: ClassVar = _("Aspects")
    fields: ClassVar = ("aspects", "flaws", "new_aspect", "new_xp", "new_is_flaw")

    def prepared(self, play: Play, draft: CreateMetalInvestigator) -> CreateMetalInvestigator:
        aspects, flaws = dict(draft.aspects), dict(draft.flaws)
        if draft.new_aspect:
            (flaws if draft.new_is_flaw else aspects)[draft.new_aspect] = draft.new_xp
        aspects, flaws = ({name: xp for name, xp in each.items() if xp} for each in (aspects, flaws))
        return draft.but(aspects=aspects, flaws=flaws, new_aspect="", new_xp=1, new_is_flaw=False)

    def suggested(self, play: Play, draft: CreateMetalInvestigator) -> CreateMetalInvestigator:
        chance, language, (one, two, *_more) = play.dice.chance, language_of(play), options(play.table).score_steps
        trade = {said(aspect, language): two} if (aspect := draft.trade(play).aspect) else {}
        aspects = trade | {pick(chance, PICKS.gifts).said(language): one} | draft.aspects
        return draft.but(aspects=aspects, flaws=draft.flaws or {pick(chance, PICKS.flaws).said(language): one})

    def shown(self, play: Play, draft: CreateMetalInvestigator) -> Mapping[str, object]:
        given, listed = by_key(play.table, draft.skills), MetalSkills().entries(play.table.rules)
        spent = sum(given.get(key, each.base) for key, each in listed.items() if key != MYTHOS)
        return {"steps": options(play.table).score_steps, "spent": spent}


STAGES: tuple[Stage[Any], ...] = (Who(), Scores(), Aspects(), Story())
