"""Writing talents and an archetype on a sheet, and using the talents that cost Luck."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Label, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.features.fights.order import Fighter, fighting
from app.features.sheets.sheets import is_locked
from app.refusal import Forbidden, NotFound, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.pulp.fights import FLURRY, PulpFighter
from app.rulesets.seventh.pulp.heroics import OwedDie, check_pulp, heroics_of, luck_of, pay_luck, rank_of
from app.rulesets.seventh.pulp.talents import EFFECTS, Talent, effect_named, talent_named
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, Term, _, spellings

MOST_TALENTS = 30


class TalentChanged(Fact, tag="seventh.talent_changed"):
    topic: ClassVar = "pulp"

    name: Term | str
    change: Literal["gained", "lost", "archetype"]

    def told(self) -> Telling:
        if self.change == "archetype":
            return Telling(_("Sheet edited"), (_("Archetype: {name}", name=self.name or "—"),), "quiet")
        if self.change == "gained":
            return Telling(_("Gains a talent: {name}", name=self.name), tone="good")
        return Telling(_("Loses a talent: {name}", name=self.name), tone="quiet")


class HeroCommand(Command):
    label: ClassVar[Phrase] = _("A talent")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    investigator: Id

    def editable(self, play: Play) -> Sheet:
        sheet = play.sheet(Sheet, self.investigator)
        check_pulp(play.table)
        if is_locked(play.table, play.sender.seat):
            raise Forbidden(_("At this table the keeper writes the sheets."))
        return sheet

    def theirs(self, play: Play, name: str) -> Talent:
        found = next(
            (each for each in heroics_of(play.table, self.investigator).talents if each.answers_to(name)), None
        )
        if found is None:
            raise NotFound(_("There is no “{name}” on this sheet.", name=name), field="talent")
        return found


class AddTalent(HeroCommand):
    """In Pulp: give a talent. It takes the place of one of the same name or effect."""

    is_writing: ClassVar[bool] = True

    type: Literal["add_talent"] = "add_talent"
    effect: Name | None = Field(default=None, description=f"One of: {', '.join(EFFECTS)}. Left out, it has none.")
    name: Name | None = Field(default=None, description="Left out, that of its effect.")
    skill: Name | None = Field(
        default=None, description="For `fast_reload`: the gun skill. By default handguns, or else bows."
    )

    def apply(self, play: Play) -> None:
        sheet, heroics = self.editable(play), heroics_of(play.table, self.investigator)
        new = self._talent()
        if new.effect == "fast_reload":
            usual = "handgun" if sheet.rules.skills.is_offered("handgun") else "bow"
            key = skill_meant(play.table, [sheet], self.skill or usual, insist=True)
            new = new.but(skill=sheet.rules.skills.identity(key))
        names = [*filter(None, [new.effect]), *spellings(new.name)]
        others = [each for each in heroics.talents if not any(map(each.answers_to, names))]
        if len(others) >= MOST_TALENTS:
            raise Refusal(Code.TOO_MANY, _("A sheet holds at most {most} talents.", most=MOST_TALENTS))
        play.save(heroics.but(talents=(*others, new)))
        play.tell_player(sheet, TalentChanged(name=new.name, change="gained"))

    def _talent(self) -> Talent:
        if not self.effect:
            if not self.name:
                raise Refusal(Code.INVALID, _("Choose an effect, or write a name."), field="name")
            return talent_named(self.name)
        if (effect := effect_named(self.effect)) is None:
            raise Refusal(Code.UNKNOWN_CHOICE, _("That is not one of the choices."), field="effect")
        return Talent(name=self.name or EFFECTS[effect].name, effect=effect)


class RemoveTalent(HeroCommand):
    """In Pulp: take a talent off a sheet."""

    type: Literal["remove_talent"] = "remove_talent"
    talent: Name = Field(description="Its name, or its effect.")

    def apply(self, play: Play) -> None:
        sheet, heroics = self.editable(play), heroics_of(play.table, self.investigator)
        lost = self.theirs(play, self.talent)
        play.put(heroics.but(talents=tuple(each for each in heroics.talents if each != lost)))
        play.tell_player(sheet, TalentChanged(name=lost.name, change="lost"))


class NameArchetype(HeroCommand):
    """In Pulp: write a hero's archetype on their sheet. It changes no number."""

    label: ClassVar[Phrase] = _("Editing a sheet")
    is_writing: ClassVar[bool] = True

    type: Literal["name_archetype"] = "name_archetype"
    name: Label = ""

    def apply(self, play: Play) -> None:
        sheet, heroics = self.editable(play), heroics_of(play.table, self.investigator)
        if self.name != heroics.archetype:
            play.save(heroics.but(archetype=self.name))
            play.tell_player(sheet, TalentChanged(name=self.name, change="archetype"))


class UseTalent(HeroCommand):
    """In Pulp: pay the Luck for a talent that is used at will. Any villain can pay for `flurry`."""

    type: Literal["use_talent"] = "use_talent"
    investigator: Id = Field(description="Or a villain.")
    talent: Name = Field(description="Its name, or its effect.")

    def apply(self, play: Play) -> None:
        who = play.sheet(Body, self.investigator)
        check_pulp(play.table)
        is_villain = rank_of(play.table, who) in ("villain", "lieutenant") and self.talent == FLURRY
        used = talent_named(FLURRY) if is_villain else self.theirs(play, self.talent)
        if not (effect := used.does) or not effect.at_will:
            raise Refusal(
                Code.NO_NEED, _("That talent needs no asking: it applies itself, or is the keeper's to tell.")
            )
        if reason := who.unable():
            play.forbid(Code.UNABLE, reason)
        if luck_of(play.table, who.id) < effect.cost:
            raise Refusal(Code.NO_LUCK, _("That takes {cost} Luck.", cost=effect.cost))
        self._take_effect(play, who, used)
        pay_luck(play, who.id, effect.cost, used.name)

    def _take_effect(self, play: Play, who: Body, used: Talent) -> None:
        heroics, in_use = heroics_of(play.table, who.id), Refusal(Code.NO_NEED, _("That is paid for already."))
        if used.effect == "many_faces":
            if (die := OwedDie(name=used.name, skills=("disguise", "art_craft"))) in heroics.owed:
                raise in_use
            play.put(heroics.but(owed=(*heroics.owed, die)))
        elif used.effect in (FLURRY, "hold_the_line"):
            # It may have joined the fight before the campaign took up Pulp.
            fighter = PulpFighter.model_validate(dict(fighting(play, Fighter, who.id)))
            if FLURRY in fighter.used if used.effect == FLURRY else fighter.holds_the_line:
                raise in_use
            play.put(fighter.using(FLURRY) if used.effect == FLURRY else fighter.but(holds_the_line=True))
