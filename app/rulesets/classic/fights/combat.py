"""Edition 5.5's side of fighting."""

from collections.abc import Sequence

from pydantic import Field

from app.dice.notation import parse
from app.engine.characters import Character
from app.engine.clock import Clock
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.fights.armour import WearArmour
from app.features.fights.order import fighter_of
from app.rulesets.classic.fights import hazards, healing, wounds
from app.rulesets.classic.fights.order import Fighter
from app.rulesets.classic.options import options
from app.rulesets.classic.rolls.checks import attempt
from app.rulesets.classic.sheets.body import FIRST_BREATH, ClassicBody, Creature, arms_for, chance_at
from app.rulesets.classic.sheets.locations import NAMES, Key
from app.rulesets.percentile.demo import creatures
from app.rulesets.percentile.fights.armoury import bare, missile, models
from app.rulesets.percentile.fights.combat import Blow, Care, Injuries, PercentileCombat
from app.rulesets.percentile.fights.guns import work_at_jams
from app.rulesets.percentile.fights.wounds import keep
from app.rulesets.percentile.sheets.body import CareTried, Condition
from app.words import Phrase, Term, _, term


class ClassicCombat(PercentileCombat[ClassicBody]):
    fighter, creature = Fighter, Creature
    conditions = ("stunned", "bleeding", "suffocating", "unconscious", "dying", "dead")
    models = models(
        {"knife": "knife", "club": "club", "hatchet": "axe", "sabre": "sword"}
        | {"handgun": "handgun", "rifle": "rifle", "shotgun": "shotgun", "automatic": "submachine_gun"}
    )
    bare_hands = {
        "fist": bare(term("Fist"), "fist", "1D3"),
        "kick": bare(term("Kick"), "kick", "1D6"),
        "head_butt": bare(term("Head butt"), "head_butt", "1D4"),
        "grapple": bare(term("Grapple"), "grapple", "0"),
        "stone": missile(),
    }
    surprise = _("The surprised act at half DEX. The totally surprised can only parry or dodge.")
    demo = creatures(scale=1)

    def hurt(self, play: Play, who: ClassicBody, blow: Blow) -> Sequence[Step]:
        return wounds.hurt(play, who, blow)

    def wake(self, play: Play, who: ClassicBody) -> None:
        keep(play, who.but(out_cold=False).with_due_conditions())

    def marked(self, play: Play, who: ClassicBody, condition: Condition, present: bool) -> ClassicBody:
        match condition:
            case "stunned":
                who = who.but(stunned_for=play.dice.roll(who.id, "rounds", parse("1D6")).total if present else 0)
            case "suffocating":
                who = who.but(breath=FIRST_BREATH)
            case "unconscious":
                who = who.but(out_cold=present, wakes_at=None)
            # Hit points follow, or the next count of them would undo what the keeper said.
            case "dying" if present:
                return who.but(hit_points=min(0, who.hit_points), grace=2).with_due_conditions()
            case "dying" | "dead" if not present:
                return (
                    who.with_conditions(without=[condition])
                    .but(hit_points=max(1, who.hit_points))
                    .with_due_conditions()
                )
        return who.with_conditions(condition) if present else who.with_conditions(without=[condition])

    def beyond_care(self, patient: ClassicBody, skill: Care, minute: int) -> Phrase | None:
        return healing.beyond_care(patient, skill)

    def may_try_again(self, patient: ClassicBody, last: CareTried, clock: Clock) -> bool:
        return bool({"dying", "bleeding"} & set(patient.conditions)) and not last.was_this_round(clock)

    def tending(self, healer: str, patient: str, skill: Care, forced: bool) -> Step:
        return healing.Tending(investigator=healer, patient=patient, skill=skill, forced=forced)

    def attempt(self, play: Play, who: ClassicBody, skill: str) -> bool:
        fighter = fighter_of(play.table, Fighter, who.id)
        arms = arms_for(skill, bool(fighter and fighter.left_hand))
        return attempt(play, who, skill, chance_at(who, skill, arms)).success

    def round_ends(self, play: Play, who: Character) -> None:
        for befalls in (wounds.bleed, hazards.gasp, wounds.count_down, work_at_jams):
            befalls(play, play.get(ClassicBody, who.id))

    def clock_moves(self, play: Play, who: Character) -> None:
        assert isinstance(who, ClassicBody)
        after = who.but(stunned_for=0).with_conditions(without=["stunned"])
        if isinstance(who, Creature) and self.peril(who):
            after = after.with_conditions("dead")
        elif isinstance(who, Creature) and who.wakes_at is not None:
            after = after.but(out_cold=False, wakes_at=None).with_due_conditions()
        work_at_jams(play, after if after == who else keep(play, after), rounds=None)

    def peril(self, who: Character) -> Phrase | None:
        assert isinstance(who, ClassicBody)
        perils = {
            "dying": _("{name} is dying.", name=who.name),
            "bleeding": _("{name} is bleeding.", name=who.name),
            "suffocating": _("{name} is suffocating.", name=who.name),
        }
        return next((reason for condition, reason in perils.items() if condition in who.conditions), None)

    def injuries(self, who: Character, table: Table) -> Injuries:
        assert isinstance(who, ClassicBody)
        return super().injuries(who, table)._replace(parts=who.parts() if options(table).hit_locations else ())

    def location_name(self, key: str | None) -> Term | None:
        return NAMES.get(key)


class WearClassicArmour(WearArmour):
    """Say how much armour someone has, and what it leaves bare."""

    unarmoured: tuple[Key, ...] = Field(default=(), max_length=7)

    def apply(self, play: Play) -> None:
        super().apply(play)
        play.put(play.get(ClassicBody, self.investigator).but(unarmoured=self.unarmoured))
