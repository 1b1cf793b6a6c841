"""What has no field of its own is kept as text, in the campaign's language."""

from collections.abc import Mapping

from pydantic import BaseModel

from app.features.imports.characteristics import NAMES
from app.features.imports.preview import CharacterRead, WeaponRead
from app.words import Language, Term

ARMOUR = Term("Armour", "Armure")
PARTICULARS = {
    "gender": Term("Gender", "Genre"),
    "birthplace": Term("Birthplace", "Lieu de naissance"),
    "residence": Term("Residence", "Résidence"),
}
_FIGURES = {
    "occupation": Term("Occupation", "Profession"),
    "age": Term("Age", "Âge"),
    **PARTICULARS,
    "luck": Term("Luck", "Chance"),
    "damage_bonus": Term("Damage bonus", "Impact"),
    "build": Term("Build", "Carrure"),
    "attacks_per_round": Term("Attacks a round", "Attaques par round"),
    "loss": Term("Sanity loss", "Perte de SAN"),
    "phobias": Term("Phobias", "Phobies"),
    "manias": Term("Manias", "Manies"),
    "spells": Term("Spells", "Sortilèges"),
}
_COLON = Term(": ", "\xa0: ")


def labelled(read: BaseModel, labels: Mapping[str, Term], language: Language) -> list[str]:
    """A line for each of those fields that holds something."""
    return _lines({label: getattr(read, field) for field, label in labels.items()}, language)


def _lines(values: Mapping[Term, object], language: Language) -> list[str]:
    texts = {label: ", ".join(value) if isinstance(value, tuple) else value for label, value in values.items()}
    return [f"{label.said(language)}{_COLON.said(language)}{text}" for label, text in texts.items() if text]


def written_out(who: CharacterRead, language: Language) -> str:
    """All that was read of a character, on the scale it was read in."""
    values = {
        Term("Hit points", "Points de vie"): who.hit_points and who.hit_points.max,
        Term("Magic points", "Points de magie"): who.magic_points and who.magic_points.max,
        Term("Sanity", "Santé mentale"): who.sanity and who.sanity.current,
        Term("Move", "Mouvement"): who.move_note or who.move,
        ARMOUR: who.armour_note or who.armour,
        Term("Attacks", "Attaques"): tuple(map(_attack, who.weapons)),
        Term("Skills", "Compétences"): tuple(f"{each.name} {each.value}%" for each in who.skills),
        Term("Belongings", "Possessions"): tuple(f"{each.name} {each.note}".strip() for each in who.possessions),
        Term("Money", "Argent"): tuple(filter(None, who.money.model_dump().values())),
        Term("Books", "Livres"): tuple(each.title for each in who.tomes),
    }
    numbers = " ".join(f"{NAMES[key].said(language)} {value}" for key, value in who.characteristics.items() if value)
    story = (each.text for each in who.backstory)
    return "\n".join([numbers, *_lines(values, language), *labelled(who, _FIGURES, language), *story]).strip()


def _attack(weapon: WeaponRead) -> str:
    damage = "/".join(filter(None, (weapon.damage, *weapon.farther_damage)))
    chance = "" if weapon.chance is None else f"{weapon.chance}%"
    return " ".join(filter(None, (weapon.name, chance, damage, weapon.range, weapon.note)))
