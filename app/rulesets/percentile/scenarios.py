"""A scenario's prose and its people, as far as both editions read them alike."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from app.engine.rules import Rules
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.imports.preview import Edition, SkillRead
from app.features.pages.pages import Leaf
from app.features.people.numbers import numbers_of
from app.features.people.talents import Talent, Talents
from app.features.presence.whereabouts import present
from app.features.prose.orders import Fields, Order, Prose, Wanted
from app.rulesets.percentile.imports.scales import average, scaled
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import ENGLISH, Phrase, _

# What is usually rolled against a skill, where that is not the same skill. The first that the edition has is taken.
_ANSWERS = {
    **dict.fromkeys(("charm", "disguise", "fast_talk", "intimidate", "persuade"), ("psychology",)),
    **dict.fromkeys(("conceal", "hide", "sleight_of_hand", "stealth"), ("spot_hidden",)),
    "sneak": ("listen",),
    "psychology": ("persuade",),
    "listen": ("stealth", "sneak"),
    "spot_hidden": ("stealth", "hide"),
}


class PercentileProse(Prose):
    horror_switches = {"is_mythos": _("Mythos")}

    @abstractmethod
    def roll_fields(self, wanted: Wanted) -> Fields: ...

    def roll(self, rules: Rules, wanted: Wanted) -> Order | None:
        assert isinstance(rules, PercentileRules)
        is_known = wanted.key or rules.skills.meant_by(SkillRead(name=wanted.name, value=0), ENGLISH)
        return Order("skill_check", self.roll_fields(wanted)) if is_known else None

    def horror(self, loss: str) -> Order:
        return Order("sanity_check", {"loss": loss})

    def blow(self, amount: str) -> Order:
        return Order("damage", {"amount": amount})

    def award(self, amount: str) -> Order:
        return Order("award_sanity", {"amount": amount})


class PercentileTalents(Talents):
    edition: ClassVar[Edition]
    usual, most = 50, 999

    def of_person(self, table: Table, person: Leaf) -> Sequence[Talent]:
        who, known, language = numbers_of(person), PercentileRules.of(table).skills, table.the(Setup).language
        skills = {"dodge": who.dodge} if who.dodge else {}
        for skill in who.skills:
            skills |= dict.fromkeys(known.meant_by(skill, language) or (skill.name,), skill.value)
        given = {key: value for key, value in who.characteristics.items() if value}
        values = {key: min(self.most, scaled(average(each), who.ruleset, self.edition)) for key, each in given.items()}
        return [
            *(Talent(key, known.name(key), value) for key, value in sorted(skills.items(), key=lambda e: -e[1])),
            *(Talent(key, CHARACTERISTICS[key], value, is_basic=True) for key, value in values.items()),
        ]

    def shown(self, talent: Talent) -> Phrase:
        return _("{name} {value}", name=talent.name, value=talent.value)

    def answers(self, table: Table, talent: Talent | None) -> Sequence[Talent]:
        known = PercentileRules.of(table).skills
        own = (key for each in present(table) for key in table.get(Sheet, each.id).skills)
        names = {key: known.name(key) for key in (*known.listed, *own)} | {
            str(k): v for k, v in CHARACTERISTICS.items()
        }
        likely = (*_ANSWERS.get(talent.key, ()), talent.key) if talent else ()
        return [Talent(key, names[key]) for key in dict.fromkeys((*likely, "psychology", *names)) if key in names]
