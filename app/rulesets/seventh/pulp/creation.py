"""Making a hero: an archetype, talents, and no penalties for age."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast

from pydantic import Field

from app.dice.notation import Expression, parse
from app.engine.commands import Made
from app.engine.lists import key_named
from app.engine.models.fields import FormOnly, Label, Name
from app.engine.play import Play
from app.engine.table import Table
from app.features.creation.draft import language_of
from app.features.creation.person import Story, out_of_range
from app.features.creation.stages import Stage, pick
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.characteristics import RollCharacteristics
from app.rulesets.percentile.creation.draft import PercentileDraft
from app.rulesets.percentile.creation.skills import STEP, Row, SkillPoints
from app.rulesets.percentile.sheets.characteristics import Key
from app.rulesets.percentile.sheets.editing import Skills
from app.rulesets.percentile.sheets.skill_list import check_skills
from app.rulesets.seventh.creation.age import AgeEffects
from app.rulesets.seventh.creation.stages import Age, CreateSeventhInvestigator, SeventhOccupation
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.archetypes import Archetype, Archetypes, check_archetype_skills
from app.rulesets.seventh.pulp.heroics import Heroics, check_pulp
from app.rulesets.seventh.pulp.talents import EFFECTS, talent_named
from app.rulesets.seventh.rules import SeventhRules
from app.words import _, said

CORE = parse("(1D6+13)×5")
ARCHETYPE_POINTS = 100
# Suggested skills stop here if they can, to leave room for the occupation's points.
_PLAUSIBLE = 60


def _is_ageless(table: Table) -> bool:
    return options(table).pulp and options(table).pulp_age


def _has_archetypes(table: Table) -> bool:
    return options(table).pulp and options(table).archetypes


class CreateHero(CreateSeventhInvestigator):
    __doc__ = CreateSeventhInvestigator.__doc__

    archetype: Label = Field(default="", description="In Pulp: one of the campaign's, or any name.")
    own_archetype: FormOnly[Label] = ""
    core: Key | None = Field(default=None, description="For one's own archetype. By default, as the occupation leans.")
    archetype_skills: tuple[Name, ...] = Field(default=(), max_length=100, description="By default, the occupation's.")
    archetype_points: Skills = Field(default={}, description="The points that each of those skills gains, 100 in all.")
    talents: tuple[Name, ...] = Field(default=(), max_length=10, description="In Pulp: effects, or any names.")

    def apply(self, play: Play) -> Made:
        if self.talents or self.archetype or self.archetype_points:
            check_pulp(play.table, _has_archetypes(play.table) or not (self.archetype or self.archetype_points))
        if len(self.talents) > options(play.table).talents:
            raise _too_many_talents(play.table)
        return super().apply(play)

    def chosen_archetype(self, play: Play) -> Archetype | None:
        if not _has_archetypes(play.table):
            return None
        listed, known = Archetypes().entries(play.table.rules), SeventhRules.of(play.table).skills
        if key := key_named(listed, self.archetype):
            return listed[key]
        skills = tuple(dict.fromkeys(map(known.key, self.archetype_skills))) or tuple(self.chosen_skills(play))
        return Archetype(self.archetype or self.own_archetype, self.core or self.trade(play).forte, skills)

    def dice(self, play: Play) -> Mapping[Key, Expression]:
        archetype = self.chosen_archetype(play)
        return {**super().dice(play), **({archetype.core: CORE} if archetype else {})}

    def standard(self, play: Play) -> tuple[int, ...]:
        return (90, 80, 70, 60, 60, 50, 50, 40) if _has_archetypes(play.table) else super().standard(play)

    def strongest(self, play: Play) -> tuple[Key, ...]:
        archetype = self.chosen_archetype(play)
        return (*([archetype.core] if archetype else []), *super().strongest(play))

    def toll(self, play: Play) -> AgeEffects:
        return AgeEffects(0) if _is_ageless(play.table) else super().toll(play)

    def head_start(self, play: Play) -> Mapping[str, int]:
        return {key: points for key, points in self.archetype_points.items() if points}

    def finish(self, play: Play, investigator: str) -> None:
        super().finish(play, investigator)
        archetype = self.chosen_archetype(play)
        name = said(archetype.name, language_of(play)) if archetype else ""
        if name or self.talents:
            play.add(
                Heroics(
                    owner=investigator, archetype=name, talents=tuple(dict.fromkeys(map(talent_named, self.talents)))
                )
            )


def _too_many_talents(table: Table) -> Refusal:
    return Refusal(
        Code.TOO_MANY, _("A new hero has at most {most} talents.", most=options(table).talents), field="talents"
    )


class ChooseHeroics(Stage[CreateHero]):
    name: ClassVar = "hero"
    title: ClassVar = _("What makes them a hero?")
    fields: ClassVar = ("archetype", "own_archetype", "core", "archetype_skills", "talents")

    def applies(self, table: Table) -> bool:
        return options(table).archetypes or options(table).talents > 0

    def check(self, play: Play, draft: CreateHero) -> None:
        if len({talent_named(each) for each in draft.talents}) < len(draft.talents):
            raise Refusal(Code.INVALID, _("Choose each talent once."), field="talents")
        if draft.archetype_skills and (archetype := draft.chosen_archetype(play)):
            check_archetype_skills(archetype.skills, "archetype_skills")
            check_skills(SeventhRules.of(play.table).skills, archetype.skills)

    def suggested(self, play: Play, draft: CreateHero) -> CreateHero:
        chance, talents = play.dice.chance, list(draft.talents)
        while len(talents) < options(play.table).talents:
            talents.append(pick(chance, [key for key in EFFECTS if key not in talents]))
        listed = list(Archetypes().entries(play.table.rules)) if _has_archetypes(play.table) else []
        unchosen = listed and not (draft.archetype or draft.own_archetype)
        return draft.but(talents=tuple(talents), archetype=pick(chance, listed) if unchosen else draft.archetype)

    def shown(self, play: Play, draft: CreateHero) -> Mapping[str, object]:
        listed, forte = Archetypes().entries(play.table.rules), draft.trade(play).forte
        fitting = next((key for key, each in listed.items() if each.core == forte), "")
        return {"archetypes": listed, "fitting": fitting, "effects": EFFECTS, "forte": forte}


class RollHero(RollCharacteristics):
    def applies(self, table: Table) -> bool:
        return not _is_ageless(table)

    def check(self, play: Play, draft: PercentileDraft) -> None:
        if draft.method == "placed" and _has_archetypes(play.table):
            core, best = draft.strongest(play)[0], draft.standard(play)[0]
            if draft.characteristics[core] != best:
                reason = _("The core characteristic takes the {n}.", n=best)
                raise Refusal(Code.INVALID, reason, field=f"characteristics.{core}")
        super().check(play, draft)


class RollAgelessHero(RollHero):
    """Luck is all that the stage of age would hold, so it is rolled here."""

    name: ClassVar = "ageless"
    fields: ClassVar = (*RollHero.fields, *Age.fields)

    def applies(self, table: Table) -> bool:
        return _is_ageless(table)

    def prepared(self, play: Play, draft: PercentileDraft) -> PercentileDraft:
        return Age().prepared(play, cast("CreateHero", super().prepared(play, draft)))

    def check(self, play: Play, draft: PercentileDraft) -> None:
        super().check(play, draft)
        Age().check(play, cast("CreateHero", draft))

    def shown(self, play: Play, draft: PercentileDraft) -> Mapping[str, object]:
        return {**super().shown(play, draft), "luck_dice": SeventhRules.of(play.table).luck_dice}


class AgeHero(Age):
    def applies(self, table: Table) -> bool:
        return not _is_ageless(table)


class ArchetypePoints(Stage[CreateHero]):
    name: ClassVar = "archetype"
    title: ClassVar = _("The archetype's skills")
    fields: ClassVar = ("archetype_points",)

    def applies(self, table: Table) -> bool:
        return options(table).archetypes

    def _rows(self, play: Play, draft: CreateHero) -> dict[str, Row]:
        archetype, rules, values = draft.chosen_archetype(play), SeventhRules.of(play.table), draft.grown(play)
        known = rules.skills
        bases = {
            key: known.base(key, values) for key in (archetype.skills if archetype else ()) if key not in known.groups
        }
        return {
            key: Row(key, known.name(key), base, base, False, max(base, rules.highest_starting_skill))
            for key, base in bases.items()
        }

    def prepared(self, play: Play, draft: CreateHero) -> CreateHero:
        key_of = SeventhRules.of(play.table).skills.key
        return draft.but(archetype_points={key_of(name): points for name, points in draft.archetype_points.items()})

    def check(self, play: Play, draft: CreateHero) -> None:
        rows = self._rows(play, draft)
        for key, points in draft.archetype_points.items():
            if points > (room := rows[key].highest - rows[key].base if key in rows else 0):
                raise out_of_range(f"archetype_points.{key}", 0, room)
        if (over := sum(draft.archetype_points.values()) - ARCHETYPE_POINTS) > 0:
            raise Refusal(Code.OVERSPENT, _("Too many points are spent: take back {n}.", n=over))

    def suggested(self, play: Play, draft: CreateHero) -> CreateHero:
        rows = self._rows(play, draft)
        points = {key: draft.archetype_points.get(key, 0) for key in rows}
        for ceiling in (_PLAUSIBLE, 99):
            room = {key: min(ceiling, row.highest) - row.base for key, row in rows.items()}
            while (left := ARCHETYPE_POINTS - sum(points.values())) > 0 and (
                below := [key for key in rows if points[key] < room[key]]
            ):
                key = pick(play.dice.chance, below)
                points[key] += min(STEP, left, room[key] - points[key])
        return draft.but(archetype_points={key: each for key, each in points.items() if each})

    def shown(self, play: Play, draft: CreateHero) -> Mapping[str, object]:
        return {"rows": list(self._rows(play, draft).values()), "points": ARCHETYPE_POINTS, "step": STEP}


STAGES: tuple[Stage[Any], ...] = (
    SeventhOccupation(),
    ChooseHeroics(),
    RollHero(),
    RollAgelessHero(),
    AgeHero(),
    ArchetypePoints(),
    SkillPoints(),
    Story(),
)
