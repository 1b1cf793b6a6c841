"""Writing a Métal sheet."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from app.engine.characters import Investigator, Track
from app.engine.models.fields import FormOnly, LongText, Name, Score
from app.engine.play import Play
from app.engine.table import Table
from app.features.sheets.sheets import AddInvestigator, EditSheet
from app.refusal import Forbidden, Refusal
from app.refusal_codes import Code
from app.rulesets.metal.options import options
from app.rulesets.metal.sheets.lore import aspect_identity, aspect_title
from app.rulesets.metal.sheets.sheet import COUNTERS, Aspect, Counter, Sheet, known_skills
from app.rulesets.metal.sheets.skills import MYTHOS, skill_key
from app.words import _, term

MOST_ASPECTS = 100

Experience = Annotated[dict[Name, Score], Field(max_length=MOST_ASPECTS, description="XP, by key or by name.")]


class AddMetalInvestigator(AddInvestigator):
    """Add an investigator. Every skill starts at 1 XP, but for the Mythos."""

    skills: Experience = {}
    aspects: Experience = {}
    flaws: Experience = {}
    tension_xp: Score | None = None
    fatigue_xp: Score | None = None
    weakness_xp: Score | None = None
    mythos: Score = 0
    # More aspects, one to a line, each ending in its XP: negative for a flaw.
    written: FormOnly[LongText] = ""

    def new_sheet(self, play: Play) -> Sheet:
        return self.sheet(play.table)

    def sheet(self, table: Table) -> Sheet:
        rules = options(table)
        bases = (self.tension_xp, self.fatigue_xp, self.weakness_xp)
        tension, fatigue, weakness = (Counter(xp=rules.counter_xp if xp is None else xp) for xp in bases)
        sheet = Sheet(
            name=self.name,
            occupation=self.occupation,
            age=self.age,
            skills={MYTHOS: self.mythos} | by_key(table, self.skills),
            tension=tension,
            fatigue=fatigue,
            weakness=weakness,
            effort=rules.scene_effort,
            rules=rules,
        ).bound_to(table.rules)
        for name, xp in map(_written_aspect, filter(str.strip, self.written.splitlines())):
            sheet = _with_aspects(sheet, {name: abs(xp)}, flaw=xp < 0)
        return _with_aspects(_with_aspects(sheet, self.aspects, flaw=False), self.flaws, flaw=True)


def _written_aspect(line: str) -> tuple[str, int]:
    if not (match := re.fullmatch(r"(.{1,120}?)(?:\s+([+-]?[0-9]{1,3}))?", " ".join(line.replace("−", "-").split()))):
        raise Refusal(Code.INVALID, _("This can be {most} characters long at most.", most=120), field="written")
    return match[1], int(match[2] or 1)


class EditMetalSheet(EditSheet):
    """Change what is written on a sheet. An aspect at 0 XP is taken off it. Boxes move with `adjust`."""

    skills: Experience = {}
    aspects: Experience = {}
    flaws: Experience = {}
    tension_xp: Score | None = None
    fatigue_xp: Score | None = None
    weakness_xp: Score | None = None
    new_aspect: FormOnly[Name | None] = None
    new_xp: FormOnly[Score] = 1
    new_is_flaw: FormOnly[bool] = False

    def edited(self, play: Play) -> Sheet:
        sheet = play.get(Sheet, self.investigator)
        seen = play.perceived.get(Sheet, sheet.id)
        for key, xp in by_key(play.table, self.skills).items():
            if key == MYTHOS and xp != seen.xp(key) and not play.by_keeper:
                raise Forbidden(_("Cthulhu Mythos is the keeper's to adjust."))
            # A player moves the number they see, which need not be the true one.
            sheet = sheet.adjusted(key, xp - seen.xp(key))
        for counter, base in zip(COUNTERS, (self.tension_xp, self.fatigue_xp, self.weakness_xp), strict=True):
            if base is not None:
                sheet = sheet.but(**{counter: sheet.counter(counter).but(xp=base)})
        sheet = _with_aspects(_with_aspects(sheet, self.aspects, flaw=False), self.flaws, flaw=True)
        if self.new_aspect:
            sheet = _with_aspects(sheet, {self.new_aspect: self.new_xp}, flaw=self.new_is_flaw)
        return sheet

    def written(self, sheet: Investigator) -> Sequence[Track]:
        assert isinstance(sheet, Sheet)
        return [
            *sheet.numbers(),
            *(
                Track(f"aspect:{aspect_identity(each.name)}", aspect_title(each.name), each.xp)
                for each in sheet.aspects
            ),
            *(
                Track(f"xp:{key}", term("{counter} XP").filled(counter=n), sheet.counter(key).xp)
                for key, n in COUNTERS.items()
            ),
        ]


def by_key(table: Table, skills: Mapping[str, int]) -> dict[str, int]:
    found, known = {}, known_skills(table)
    for name, xp in skills.items():
        if (key := skill_key(known, name)) is None:
            raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=name), field=f"skills.{name}")
        found[key] = xp
    return found


def _with_aspects(sheet: Sheet, experience: Mapping[str, int], flaw: bool) -> Sheet:
    for name, xp in experience.items():
        sheet = sheet.with_aspect(Aspect(name=name, xp=xp, flaw=flaw))
    if len(sheet.aspects) > MOST_ASPECTS:
        raise Refusal(Code.TOO_MANY_ASPECTS, _("A sheet holds at most {most} aspects.", most=MOST_ASPECTS))
    return sheet
