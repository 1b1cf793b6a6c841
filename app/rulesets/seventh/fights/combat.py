"""The 7th edition's side of fighting."""

from collections.abc import Sequence

from app.engine.characters import Character
from app.engine.clock import HOUR, Clock
from app.engine.play import Play
from app.engine.steps import Step
from app.rulesets.percentile.demo import creatures
from app.rulesets.percentile.fights.armoury import bare, missile, models
from app.rulesets.percentile.fights.combat import Blow, Care, PercentileCombat
from app.rulesets.percentile.fights.guns import work_at_jams
from app.rulesets.percentile.fights.wounds import keep
from app.rulesets.percentile.sheets.body import Body, CareTried, Condition
from app.rulesets.seventh.era_lists import MODELS
from app.rulesets.seventh.fights import healing, wounds
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.ordeals import withdraw_vital_rolls
from app.rulesets.seventh.sheets.sheet import Creature
from app.words import Phrase, _, term


class SeventhCombat(PercentileCombat[Body]):
    fighter: type[Fighter] = Fighter
    creature = Creature
    conditions = ("major_wound", "unconscious", "stabilised", "dying", "dead")
    models = (
        models(
            {"blade": "brawl", "blunt": "brawl", "hatchet": "axe", "sabre": "sword"}
            | {"handgun": "handgun", "rifle": "rifle", "shotgun": "rifle", "automatic": "submachine_gun"}
        )
        | MODELS
    )
    bare_hands = {"unarmed": bare(term("Unarmed"), "brawl", "1D3"), "stone": missile()}
    surprise = _("Attacks on the surprised get a bonus die. The totally surprised neither act nor defend.")
    demo = creatures(scale=5)

    def hurt(self, play: Play, who: Body, blow: Blow) -> Sequence[Step]:
        return wounds.hurt(play, who, blow)

    def wake(self, play: Play, who: Body) -> None:
        keep(play, wounds.roused(who))

    def marked(self, play: Play, who: Body, condition: Condition, present: bool) -> Body:
        if condition in ("dying", "stabilised"):
            withdraw_vital_rolls(play, who.id)
        who = who.but(wakes_at=None) if condition == "unconscious" else who.but(heals_at=None)
        if not present:
            senseless = condition == "dead" and not who.hit_points
            return (
                who.with_conditions(without=[condition]).with_conditions("unconscious")
                if senseless
                else who.with_conditions(without=[condition])
            )
        return (
            wounds.dying(who)
            if condition == "dying"
            else who.with_conditions(condition, without=_REPLACES.get(condition, ()))
        )

    def beyond_care(self, patient: Body, skill: Care, minute: int) -> Phrase | None:
        return healing.beyond_care(patient, skill, minute)

    def may_try_again(self, patient: Body, last: CareTried, clock: Clock) -> bool:
        if "dying" in patient.conditions:
            return not last.was_this_round(clock)
        return "stabilised" in patient.conditions and clock.minute >= last.minute + HOUR

    def tending(self, healer: str, patient: str, skill: Care, forced: bool) -> Step:
        return healing.Tending(investigator=healer, patient=patient, skill=skill, forced=forced)

    def attempt(self, play: Play, who: Body, skill: str) -> bool:
        attempt = Attempt.throw(play, who, skill)
        attempt.report(play)
        attempt.tick(play)
        return attempt.check(who).success

    def round_ends(self, play: Play, who: Character) -> None:
        wounds.round_ends(play, play.get(Body, who.id))
        work_at_jams(play, play.get(Body, who.id))

    def clock_moves(self, play: Play, who: Character) -> None:
        if isinstance(who, Creature) and "dying" in who.conditions:
            keep(play, who.with_conditions("dead"))
        elif isinstance(who, Creature) and who.wakes_at is not None:
            self.wake(play, who)
        work_at_jams(play, play.table.get(Body, who.id), rounds=None)

    def peril(self, who: Character) -> Phrase | None:
        assert isinstance(who, Body)
        return _("{name} is dying.", name=who.name) if "dying" in who.conditions else None


_REPLACES: dict[Condition, tuple[Condition, ...]] = {"stabilised": ("dying",)}
