"""What has no field of its own is kept as text, in the campaign's language."""

from collections.abc import Mapping

from pydantic import BaseModel

from app.features.imports.characteristics import NAMES
from app.features.imports.preview import CharacterRead, WeaponRead
from app.words import Language, Term, term

ARMOUR = term("Armour", "label")
PARTICULARS = {
    "gender": term("Gender", "label"),
    "birthplace": term("Birthplace", "label"),
    "residence": term("Residence", "label"),
}
_FIGURES = {
    "occupation": term("Occupation", "label"),
    "age": term("Age", "label"),
    **PARTICULARS,
    "luck": term("Luck", "label"),
    "damage_bonus": term("Damage bonus", "label"),
    "build": term("Build", "label"),
    "attacks_per_round": term("Attacks a round", "label"),
    "loss": term("Sanity loss", "label"),
    "phobias": term("Phobias", "label"),
    "manias": term("Manias", "label"),
    "spells": term("Spells", "label"),
}
_COLON = term(": ", "after a label")


def labelled(read: BaseModel, labels: Mapping[str, Term], language: Language) -> list[str]:
    """A line for each of those fields that holds something."""
    return _lines({label: getattr(read, field) for field, label in labels.items()}, language)


def _lines(values: Mapping[Term, object], language: Language) -> list[str]:
    texts = {label: ", ".join(value) if isinstance(value, tuple) else value for label, value in values.items()}
    return [f"{label.said(language)}{_COLON.said(language)}{text}" for label, text in texts.items() if text]


def written_out(who: CharacterRead, language: Language) -> str:
    """All that was read of a character, on the scale it was read in."""
    values = {
        term("Hit points", "label"): who.hit_points and who.hit_points.max,
        term("Magic points", "label"): who.magic_points and who.magic_points.max,
        term("Sanity", "label"): who.sanity and who.sanity.current,
        term("Move", "label"): who.move_note or who.move,
        ARMOUR: who.armour_note or who.armour_dice or who.armour,
        term("Attacks", "label"): tuple(map(_attack, who.weapons)),
        term("Skills", "label"): tuple(f"{each.name} {each.value}%" for each in who.skills),
        term("Belongings", "label"): tuple(f"{each.name} {each.note}".strip() for each in who.possessions),
        term("Money", "label"): tuple(filter(None, who.money.model_dump().values())),
        term("Books", "label"): tuple(each.title for each in who.tomes),
    }
    numbers = " ".join(f"{NAMES[key].said(language)} {value}" for key, value in who.characteristics.items() if value)
    story = (each.text for each in who.backstory)
    return "\n".join([numbers, *_lines(values, language), *labelled(who, _FIGURES, language), *story]).strip()


def _attack(weapon: WeaponRead) -> str:
    chance = "" if weapon.chance is None else f"{weapon.chance}%"
    return " ".join(filter(None, (weapon.name, chance, weapon.whole_damage, weapon.range, weapon.note)))
