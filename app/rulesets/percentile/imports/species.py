"""An imported creature or character, as the bestiary writes it."""

from app.engine.models.fields import LONGEST_NAME
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.imports.arms import first_number, skill_of
from app.features.imports.preview import BONUSES, KEYS, CharacterRead, Edition, Key, SkillRead, WeaponRead
from app.features.imports.remarks import Remarks
from app.features.imports.skill_names import meaning
from app.refusal import Refusal
from app.rulesets.percentile.fights.creatures import MOST_ATTACKS, read_attack
from app.rulesets.percentile.fights.moves import read_moves
from app.rulesets.percentile.imports.scales import average, note_conversion, note_derived, scaled_dice
from app.rulesets.percentile.imports.weapons import damage_of, nearest_model
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import bonus_shown
from app.rulesets.percentile.sheets.skills import SkillList
from app.words import ENGLISH, _, said

_LONGEST_ATTACK_NAME = 60


def import_species(table: Table, who: CharacterRead, edition: Edition, remarks: Remarks) -> dict[str, object]:
    note_conversion(who.ruleset, edition, remarks)
    given = {key: who.rolls.get(key) or who.characteristics.get(key) for key in KEYS}
    # A person's missing characteristic is rolled as for any human. A creature is taken not to have it.
    values = {
        key: scaled_dice(value or 0, who.ruleset, edition)
        for key, value in given.items()
        if value is not None or who.kind == "creature"
    }
    rolled = bool(who.rolls.keys() & {"CON", "SIZ"}) and not who.has_fixed_hit_points
    if rolled:
        remarks.guess(_("Each one brought on is rolled from its dice, and its hit points follow."))
    _compare_bonus(table, who, {key: average(text) for key, text in values.items()}, remarks)
    return {
        "characteristics": values,
        "hit_points": str(who.hit_points.max) if who.hit_points and not rolled else "",
        "armour": who.armour_dice or who.armour or 0,
        "dodge": who.dodge,
        "attacks": _attacks(table, who, PercentileRules.of(table).skills, remarks),
        "attacks_per_round": min(first_number(who.attacks_per_round) or 1, MOST_ATTACKS),
        "move": next((each for each in (who.move_note, str(who.move or "")) if _is_a_move(each)), ""),
        "skills": _skills(table, who),
        "loss": who.loss or "",
        "is_mythos": who.kind == "creature" and bool(who.loss),
    }


def _is_a_move(text: str) -> bool:
    return len(text) <= LONGEST_NAME and bool(read_moves(text))


def _skills(table: Table, who: CharacterRead) -> list[str]:
    """The skills that clearly match one of the campaign's. Fighting skills come from its attacks."""
    known, language = PercentileRules.of(table).skills, table.the(Setup).language
    meant = ((known.meant_by(each, language), each.value) for each in who.skills)
    values = {keys[0]: min(value, 999) for keys, value in meant if len(keys) == 1 and keys[0] != "dodge"}
    lines = (f"{said(known.name(key), language)} {value}%" for key, value in values.items())
    return [each for each in lines if len(each) <= LONGEST_NAME][:100]


def _compare_bonus(table: Table, who: CharacterRead, values: dict[Key, int], remarks: Remarks) -> None:
    if who.damage_bonus and {"STR", "SIZ"} <= values.keys():
        usual = bonus_shown(PercentileRules.of(table).damage_bonus(values))
        note_derived(_("Damage bonus"), who.damage_bonus, usual, remarks)


def _attacks(table: Table, who: CharacterRead, known: SkillList, remarks: Remarks) -> list[str]:
    language, lines = table.the(Setup).language, dict[str, str]()
    for read in who.weapons:
        model, name = nearest_model(table, read), read.name[:_LONGEST_ATTACK_NAME].replace("%", "")
        # The bestiary knows a firearm only by the name of one of ours.
        if model.is_firearm and said(model.name, language) not in lines:
            name = said(model.name, language)
            remarks.guess(_("{name} fires as “{model}”, with its own damage.", name=read.name, model=model.name))
        chance = _chance(who, read, model.skill, known)
        if chance is None:
            chance = known.base(model.skill, {})
            remarks.guess(_("{name} has no chance to hit, and was given {n}%.", name=read.name, n=chance))
        damage = damage_of(read, remarks)
        line = f"{name} {chance}% {damage or ''}{BONUSES[read.bonus]}{' impales' if read.impales else ''}".strip()
        if name not in lines and len(lines) < MOST_ATTACKS and _is_attack(table, line):
            lines[name] = line
        else:
            remarks.leave_out(_("The attack “{name}” is kept only in the notes.", name=read.name))
    return list(lines.values())


def _chance(who: CharacterRead, read: WeaponRead, usual_skill: str, known: SkillList) -> int | None:
    def serves(skill: SkillRead) -> bool:
        return meaning(skill) == skill_of(read) if skill_of(read) else usual_skill in known.meant_by(skill, ENGLISH)

    if read.chance is not None:
        return read.chance
    return max((each.value for each in who.skills if serves(each)), default=None)


def _is_attack(table: Table, line: str) -> bool:
    try:
        read_attack(table, line)
    except Refusal:
        return False
    return len(line) <= LONGEST_NAME
