"""A scenario's prose and its people, in Métal. One that was written in percentages is converted as imports are."""

import re
from collections.abc import Sequence

from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.table import Table
from app.features.imports.preview import SkillRead
from app.features.pages.markdown import readable
from app.features.pages.pages import Leaf
from app.features.people.numbers import numbers_of
from app.features.people.talents import Talent, Talents
from app.features.prose.orders import Difficulty, Order, Prose, Setting, Wanted, signed_choices
from app.rulesets.metal.imports import covering, score
from app.rulesets.metal.rolls.opposed import OpposedPools, Stranger
from app.rulesets.metal.sheets.sheet import known_skills, skill_name
from app.rulesets.metal.sheets.skills import MetalSkills, skill_key
from app.words import Phrase, _

# Rulings, since Métal has neither levels of difficulty nor characteristics.
_DICE: dict[Difficulty, int] = {"regular": 0, "hard": -1, "extreme": -2}
_FOR_CHARACTERISTICS = {**dict.fromkeys(("STR", "CON", "DEX"), "athlete"), "EDU": "academic", "know": "academic"}
_ANSWERS = {"orator": "psychologist", "psychologist": "orator", "criminal": "detective", "detective": "criminal"}
_SCORE = re.compile(r"([^\W\d_]+)[*_:|\s]+([1-9])\s?[Dd]\b")
_MOST = 99


class MetalProse(Prose):
    horror_switches = {"resist": _("Can be resisted")}

    def roll(self, rules: Rules, wanted: Wanted) -> Order | None:
        if wanted.key:
            key = _FOR_CHARACTERISTICS.get(wanted.key)
        else:
            key = skill_key(MetalSkills().entries(rules), wanted.name) or covering(SkillRead(name=wanted.name, value=0))
        return Order("pool_check", {"skill": key, "difficulty": _DICE[wanted.difficulty]}) if key else None

    def difficulty(self, roll: Order) -> Setting:
        return Setting("difficulty", _("Difficulty"), signed_choices(range(1, -8, -1)))

    def horror(self, loss: str) -> Order:
        return Order("tension_check", {"event": loss, "resist": True})

    def tension(self, boxes: int) -> Order | None:
        return Order("tension_check", {"boxes": boxes, "resist": True}) if boxes <= _MOST else None

    def blow(self, amount: str) -> Order | None:
        return Order("damage", {"amount": int(amount)}) if amount.isdecimal() and int(amount) <= _MOST else None


class MetalTalents(Talents):
    usual, most = 3, 30

    def of_person(self, table: Table, person: Leaf) -> Sequence[Talent]:
        read = sorted(numbers_of(person).skills, key=lambda each: each.value)
        known = known_skills(table)
        dice = {key: score(each.value) for each in read if (key := covering(each))}
        dice |= {key: int(n) for name, n in _SCORE.findall(readable(person.text)) if (key := skill_key(known, name))}
        return [Talent(key, known[key].name, n) for key, n in sorted(dice.items(), key=lambda each: -each[1])]

    def shown(self, talent: Talent) -> Phrase:
        return _("{name} {n}D", name=talent.name, n=talent.value)

    def answers(self, table: Table, talent: Talent | None) -> Sequence[Talent]:
        likely = _ANSWERS.get(talent.key, talent.key) if talent else "psychologist"
        keys = dict.fromkeys((likely, *MetalSkills().entries(table.rules)))
        return [Talent(key, skill_name(table, key)) for key in keys]

    def roll(self, play: Play, who: str, talent: Talent) -> None:
        Stranger(name=who, dice=talent.value).roll(play, "pool", talent.named_for(who))

    def oppose(self, play: Play, who: str, talent: Talent, investigator: str, skill: str, secret: bool) -> None:
        OpposedPools(
            investigator=investigator,
            skill=skill,
            opponent_name=who,
            opponent_dice=talent.value,
            secret=secret,
            force=play.force,
        ).apply(play)
