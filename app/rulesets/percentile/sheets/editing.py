"""Writing a sheet."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from app.engine.characters import Investigator, Track
from app.engine.models.fields import WHOLE, FormOnly, Name, Percentage, Score
from app.engine.play import Play
from app.features.delusions.lies import believe_ticked
from app.features.imports.preview import SkillRead
from app.features.sheets.sheets import AddInvestigator, EditSheet
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key
from app.rulesets.percentile.sheets.sheet import Sheet
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import ENGLISH, _

MOST_SKILLS = 150

Characteristics = dict[Key, Annotated[int, Field(ge=1, le=999), WHOLE]]
Skills = Annotated[dict[Name, Score], Field(max_length=MOST_SKILLS, description="Values, by key or by name.")]


class AddPercentileInvestigator(AddInvestigator):
    characteristics: Characteristics = {}
    skills: Skills = {}
    sanity: Percentage | None = None
    mythos: Percentage = 0
    roll_missing: bool = Field(default=False, description="Roll what is left out.")

    def new_sheet(self, play: Play, **own: object) -> Sheet:
        """`own` is the fields that the edition adds."""
        rules: PercentileRules[Sheet] = PercentileRules.of(play.table)
        values = {key: self._characteristic(play, key) for key in CHARACTERISTICS}
        given = self.model_dump(include={"name", "occupation", "age", "mythos"})
        sheet = rules.new_sheet(**given, **own, characteristics=values)
        sheet = sheet.but(
            sanity=rules.starting_sanity(sheet) if self.sanity is None else self.sanity,
            hit_points=sheet.most_hit_points,
            magic_points=sheet.most_magic_points,
        )
        for name, value in self.skills.items():
            key = _skill_key(sheet, name)
            sheet = sheet.but(mythos=value) if key == MYTHOS else sheet.but(skills={**sheet.skills, key: value})
        sheet = sheet.in_range()
        return sheet if sheet.sanity else sheet.but(insanity_kind="permanent")

    def _characteristic(self, play: Play, key: Key) -> int:
        if key in self.characteristics:
            return self.characteristics[key]
        if not self.roll_missing:
            raise Refusal(Code.INVALID, _("This is required."), field=f"characteristics.{key}")
        return play.dice.roll("", key, PercentileRules.of(play.table).dice[key]).total


class EditPercentileSheet(EditSheet):
    """Change what is written on a sheet. Tracks and Cthulhu Mythos move with `adjust`."""

    characteristics: Characteristics = {}
    skills: Skills = {}
    ticks: dict[Name, bool] = Field(default={}, max_length=MOST_SKILLS)
    new_tick: FormOnly[Name | None] = None
    new_skill: FormOnly[Name | None] = None
    new_value: FormOnly[Score] = 1
    forget: tuple[Name, ...] = Field(default=(), max_length=MOST_SKILLS, description="Skills to take off the sheet.")

    def edited(self, play: Play) -> Sheet:
        before = play.get(Sheet, self.investigator)
        seen = play.perceived.get(Sheet, before.id)
        sheet = _refilled(before, before.but(characteristics=before.characteristics | self.characteristics))
        for name, value in (self.skills | ({self.new_skill: self.new_value} if self.new_skill else {})).items():
            key = _skill_key(sheet, name)
            if key == MYTHOS:
                raise Refusal(Code.NOT_A_SKILL, _("Cthulhu Mythos is the keeper's to adjust."), field="new_skill")
            if key in sheet.rules.skills.known or key in before.skills:
                # A player moves the number they see, which need not be the true one.
                value = max(0, value + before.number(key).current - seen.number(key).current)
            sheet = sheet.but(skills={**sheet.skills, key: value})
        for name, ticked in (self.ticks | ({self.new_tick: True} if self.new_tick else {})).items():
            key = sheet.number(name).key
            if not sheet.can_be_ticked(key):
                raise Refusal(Code.NOT_A_SKILL, _("“{name}” is never ticked.", name=sheet.number(key).name))
            if ticked != (key in seen.ticks):
                sheet = sheet.with_tick(key, ticked)
                believe_ticked(play, sheet.id, key, ticked)
        for key in map(sheet.key_for, self.forget):
            sheet = sheet.but(skills={k: v for k, v in sheet.skills.items() if k != key}).with_tick(key, False)
        if len(sheet.skills) > MOST_SKILLS:
            raise Refusal(Code.TOO_MANY_SKILLS, _("A sheet holds at most {most} skills.", most=MOST_SKILLS))
        return sheet

    def written(self, sheet: Investigator) -> Sequence[Track]:
        assert isinstance(sheet, Sheet)
        return [*sheet.characteristic_numbers(), *sheet.numbers()]


def _skill_key(sheet: Sheet, name: str) -> str:
    key = sheet.key_for(name)
    known = sheet.rules.skills
    if key not in sheet.skills and known.group_of(key):
        # "Firearms (Rifle)" is the rifle's own skill, and must not become a second one beside it.
        meant = known.meant_by(SkillRead(name=name, value=0), ENGLISH)
        key = meant[0] if len(meant) == 1 and meant[0] in known.known else key
    if key in sheet.rules.not_skills.values():
        raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=name))
    return key


def _refilled(before: Sheet, after: Sheet) -> Sheet:
    """A track that was full stays full, so that mending a mistyped CON does not leave a wound."""
    if before.hit_points == before.most_hit_points:
        after = after.but(hit_points=after.most_hit_points)
    if before.magic_points == before.most_magic_points:
        after = after.but(magic_points=after.most_magic_points)
    return after.in_range()
