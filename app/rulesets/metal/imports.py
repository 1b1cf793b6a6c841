"""Importing into Métal. No published conversion exists, so each number here is a ruling, and the remarks say so."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from math import ceil

from app.dice.loss import parse_loss
from app.dice.notation import parse
from app.engine.table import Table
from app.features.imports.arms import Sort, fixed_armour, sort_of
from app.features.imports.importer import Importer
from app.features.imports.preview import CharacterRead, SkillRead, TomeRead, WeaponRead
from app.features.imports.remarks import Remarks
from app.features.imports.skill_names import meaning
from app.rulesets.metal.fights.weapons import FISTS, MODELS, Weapon
from app.rulesets.metal.options import options
from app.rulesets.metal.sheets.editing import MOST_ASPECTS, AddMetalInvestigator
from app.rulesets.metal.sheets.lore import aspect_title
from app.rulesets.metal.sheets.sheet import Aspect, Sheet
from app.rulesets.metal.sheets.skills import MYTHOS
from app.words import Words, _

# The percentages from which a skill is worth 2, 3, 4 and 5 dice.
STEPS = (35, 55, 75, 90)
MOST_ARMOUR = 4

_COVERED = {
    "academic": "anthropology archaeology history language library_use",
    "adventurer": "natural_world survival track",
    "artisan": "craft",
    "artist": "art art_craft photography",
    "athlete": "climb jump swim",
    "brawler": "brawl dodge fighting fist grapple head_butt kick martial_arts throw",
    "bureaucrat": "law",
    "countryman": "ride",
    "criminal": "conceal hide locksmith sleight_of_hand sneak stealth",
    "detective": "listen spot_hidden",
    "doctor": "first_aid medicine pharmacy",
    "engineer": "electrical_repair heavy_machinery",
    "financier": "accounting",
    "marksman": "firearms handgun machine_gun rifle rifle_shotgun shotgun submachine_gun",
    "merchant": "appraise bargain",
    "mystic": "occult",
    "orator": "charm disguise fast_talk intimidate persuade",
    "pilot": "drive_auto pilot",
    "psychologist": "psychoanalysis psychology",
    "sailor": "navigate",
    "scientist": "astronomy biology chemistry geology physics science",
    "socialite": "credit_rating",
    "swordsman": "axe club knife sword",
    "tinkerer": "mechanical_repair",
}
_COVERING = {key: skill for skill, keys in _COVERED.items() for key in keys.split()}
_FIGHTING = ("brawler", "marksman", "swordsman")
_MODELS: dict[Sort, str] = {"sword": "axe", "thrown": "knife", "handgun": "revolver", "automatic": "shotgun"}

_NO_PLACE = _("Métal has no characteristics, Sanity, hit points, magic points, Luck, ticks or damage dice.")


def score(percentage: int) -> int:
    return 1 + bisect_right(STEPS, percentage)


def covering(skill: SkillRead) -> str | None:
    """The skill that does a percentile skill's work."""
    meant = meaning(skill)
    return (MYTHOS if meant.key == MYTHOS else _COVERING.get(meant.key)) if meant else None


def _fifth(percentage: int) -> int:
    return ceil(percentage / 5)


def _weapon(read: WeaponRead) -> Weapon:
    sort = sort_of(read)
    return FISTS if sort == "hands" else MODELS[_MODELS.get(sort, sort)].but(name=read.name)


def _best_chance(who: CharacterRead) -> int:
    meanings = ((meaning(each), each.value) for each in who.skills)
    skills = (
        value for meant, value in meanings if meant and meant.key != "dodge" and _COVERING.get(meant.key) in _FIGHTING
    )
    return max((*skills, *(each.chance or 0 for each in who.weapons)), default=0)


def _armour(who: CharacterRead, remarks: Remarks) -> int:
    theirs = fixed_armour(who, remarks)
    points = min(MOST_ARMOUR, ceil(theirs / 3))
    if points != theirs:
        remarks.guess(_("Armour {theirs} becomes {ours}.", theirs=theirs, ours=points))
    return points


class MetalImporter(Importer[Sheet]):
    def investigator(self, table: Table, character: CharacterRead, remarks: Remarks) -> tuple[Sheet, Sequence[Weapon]]:
        rules = options(table)
        remarks.leave_out(_NO_PLACE)
        remarks.guess(
            _("Each skill takes the best percentage it covers: 2 dice from 35, 3 from 55, 4 from 75, 5 from 90.")
        )
        if names := tuple(character.used_to):
            remarks.leave_out(_("The Sanity already lost to these was left out: {names}.", names=names))
        # Capped, so that they do not arrive permanently insane.
        mythos = max(0, min(_fifth(character.mythos), rules.counter_xp - 1))
        if character.mythos:
            remarks.guess(_("Cthulhu Mythos {theirs}% becomes {ours} XP.", theirs=character.mythos, ours=mythos))
        sheet = AddMetalInvestigator(name=character.name, mythos=mythos).sheet(table)
        sheet = _with_skills(sheet.but(armour=_armour(character, remarks)), character, remarks)
        weapons = [weapon for weapon in map(_weapon, character.weapons) if weapon is not FISTS]
        if weapons:
            remarks.guess(_("A weapon's threat is that of its sort."))
        return sheet, weapons

    def species(self, table: Table, character: CharacterRead, remarks: Remarks) -> Mapping[str, object]:
        remarks.leave_out(_NO_PLACE)
        remarks.guess(_("Its dice come from its best attack and its Dodge, and its Tension from its Sanity loss."))
        best = max(character.weapons, key=lambda each: each.chance or 0, default=None)
        if others := tuple(each.name for each in character.weapons if each is not best):
            remarks.leave_out(_("A creature has one attack here. Kept only in the notes: {names}.", names=others))
        boxes, _least = options(table).converted(parse_loss(character.loss).failure.most if character.loss else 0)
        return {
            "attack": score(_best_chance(character)) + (character.kind == "creature"),
            "defence": score(character.dodge or 0) + (character.kind == "creature"),
            "weapon": best.name if best else "",
            "threat": _weapon(best).threat if best else 0,
            "armour": _armour(character, remarks),
            "tension": boxes,
        }

    def tome(self, table: Table, tome: TomeRead, remarks: Remarks) -> Mapping[str, object]:
        remarks.guess(_("A fifth of its Mythos gain becomes XP, and its Sanity loss becomes Tension."))
        remarks.leave_out(_("Its study time and rating have no match: set its complexity and period in the library."))
        boxes, _least = options(table).converted(parse(tome.loss).most)
        mythos = _fifth(tome.mythos_full or tome.mythos_initial)
        return {"mythos": mythos, "occult": _fifth(tome.occult), "tension": max(1, boxes), "period_days": 7}

    def figures(self, sheet: Sheet) -> Sequence[Words]:
        skills = [(sheet.skill(key).name, xp) for key, xp in sheet.skills.items() if xp > 1 or (xp and key == MYTHOS)]
        aspects = [(aspect_title(each.name), each.xp) for each in sheet.aspects]
        return [_("{name} {n}D", name=name, n=sheet.score(xp)) for name, xp in (*skills, *aspects)]


def _with_skills(sheet: Sheet, who: CharacterRead, remarks: Remarks) -> Sheet:
    """A specialisation that they have mastered, and any skill that Métal does not cover, is an aspect."""
    skills, aspects = dict(sheet.skills), dict[str, int]()
    for each in who.skills:
        meant, dice = meaning(each), score(each.value)
        if meant and meant.key == "own_language":
            remarks.leave_out(_("Everybody speaks their own language: “{name}” was left out.", name=each.name))
        elif meant is None:
            aspects[each.name] = dice
        elif (key := _COVERING.get(meant.key)) and dice > 1:
            skills[key] = max(skills.get(key, 0), sheet.rules.score_steps[dice - 1])
            aspects |= {meant.specialisation: 1} if meant.specialisation else {}
    for name, dice in list(aspects.items())[:MOST_ASPECTS]:
        sheet = sheet.with_aspect(Aspect(name=name, xp=sheet.rules.score_steps[dice - 1]))
    if aspects:
        remarks.guess(_("Kept as aspects: {names}.", names=tuple(aspects)[:MOST_ASPECTS]))
    if len(aspects) > MOST_ASPECTS:
        remarks.leave_out(_("A list was cut to its first {most} entries.", most=MOST_ASPECTS))
    return sheet.but(skills=skills)
