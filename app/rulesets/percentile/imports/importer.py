"""Importing, as far as both editions do it alike."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from app.engine.setup import Setup
from app.engine.table import Table
from app.features.fights import creatures
from app.features.imports.arms import fixed_armour
from app.features.imports.importer import Importer
from app.features.imports.preview import KEYS, CharacterRead, Edition, Key, SkillRead, WeaponRead
from app.features.imports.remarks import Remarks
from app.rulesets.percentile.fights.creatures import Species
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.imports.scales import average, note_conversion, note_derived, scaled
from app.rulesets.percentile.imports.skills import with_skills
from app.rulesets.percentile.imports.species import import_species
from app.rulesets.percentile.imports.weapons import import_weapon, nearest_model
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.body import TRACKS
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, bonus_shown
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Language, Words, _, fold, ngettext

S = TypeVar("S", bound=Sheet)


class PercentileImporter(Importer[S]):
    edition: ClassVar[Edition]

    @abstractmethod
    def own_fields(
        self, table: Table, who: CharacterRead, values: dict[Key, int], remarks: Remarks
    ) -> Mapping[str, object]:
        """What the edition adds to a sheet, or changes on it."""

    def investigator(self, table: Table, character: CharacterRead, remarks: Remarks) -> tuple[S, Sequence[Weapon]]:
        note_conversion(character.ruleset, self.edition, remarks)
        language, converted = table.the(Setup).language, character.ruleset != self.edition
        rules: PercentileRules[S] = PercentileRules.of(table)
        values = {key: self._characteristic(rules, character, key, remarks) for key in KEYS}
        fields = {"name": character.name, "characteristics": values, "mythos": character.mythos}
        fields["used_to"] = {fold(name): lost for name, lost in character.used_to.items()}
        fields |= self.own_fields(table, character, values, remarks)
        sheet = rules.new_sheet(**fields, armour=fixed_armour(character, remarks))
        sheet = _with_tracks(sheet, character, converted, remarks)
        sheet = with_skills(sheet, character, language, converted, remarks)
        note_derived(_("Damage bonus"), character.damage_bonus, bonus_shown(sheet.damage_bonus), remarks)
        weapons = []
        for read in character.weapons:
            model = nearest_model(table, read)
            weapon = import_weapon(model, read, remarks)
            weapon = weapon.but(skill=self._skill_for(sheet, read, model, language))
            sheet = _with_chance(sheet, weapon, read.chance, remarks)
            # Everybody has bare hands already.
            if model.kind != "hands" or weapon.but(name=model.name) != model:
                weapons.append(weapon)
        return sheet, weapons

    def species(self, table: Table, character: CharacterRead, remarks: Remarks) -> Mapping[str, object]:
        return import_species(table, character, self.edition, remarks)

    def figures(self, sheet: S) -> Sequence[Words]:
        base = sheet.rules.skills.base
        trained = [each for each in sheet.skill_numbers() if each.current != base(each.key, sheet.characteristics)]
        numbers = [*sheet.characteristic_numbers(), *sorted(trained, key=lambda each: -each.current)]
        armour = [_("armour {n}", n=sheet.armour)] if sheet.armour else []
        return [*(_("{name} {value}", name=each.name, value=each.current) for each in numbers), *armour]

    def species_figures(self, species: creatures.Species) -> Sequence[Words]:
        assert isinstance(species, Species)
        values = {CHARACTERISTICS[key]: value for key, value in species.characteristics.items() if value != "0"}
        values |= {TRACKS["hit_points"][1]: species.hit_points} if species.hit_points else {}
        figures = [_("{name} {value}", name=name, value=value) for name, value in values.items()]
        if species.dodge is not None:
            figures.append(_("{name} {value}%", name=_("Dodge"), value=species.dodge))
        if species.attacks_per_round > 1:
            figures.append(ngettext("{n} attack a round", "{n} attacks a round", species.attacks_per_round))
        return [*figures, *species.figures()]

    def _characteristic(self, rules: PercentileRules[S], who: CharacterRead, key: Key, remarks: Remarks) -> int:
        given = who.characteristics.get(key) or who.rolls.get(key)
        value = scaled(average(given), who.ruleset, self.edition) if given else average(str(rules.dice[key]))
        kept = min(max(value, 1), 999)
        if isinstance(given, int) and value > kept:
            remarks.leave_out(
                _("{name}: a sheet holds {most} at most, not {n}.", name=CHARACTERISTICS[key], most=kept, n=value)
            )
        elif not isinstance(given, int) or kept != value:
            remarks.guess(_("{name} had no usable number, and was given {n}.", name=CHARACTERISTICS[key], n=kept))
        return kept

    def _skill_for(self, sheet: S, read: WeaponRead, model: Weapon, language: Language) -> str:
        keys = sheet.rules.skills.meant_by(SkillRead(name=read.skill, value=0), language) or (
            sheet.key_for(read.skill),
        )
        # "Brawl" or "Rifle/Shotgun" may be several skills here, of which the weapon's sort picks one.
        if model.skill in keys or keys[0] in sheet.rules.skills.groups or not sheet.is_skill(keys[0]):
            return model.skill
        return keys[0]


def _with_tracks(sheet: S, who: CharacterRead, converted: bool, remarks: Remarks) -> S:
    hit_points, magic, usual = who.hit_points, who.magic_points, sheet.rules.hit_points(sheet)
    # The editions round their hit points in opposite directions.
    if hit_points and hit_points.max and abs(hit_points.max - usual) > (converted and not who.has_fixed_hit_points):
        sheet = sheet.but(full_hit_points=hit_points.max)
        remarks.guess(_("Its {n} hit points are kept, though the rules give {usual}.", n=hit_points.max, usual=usual))
    sheet = sheet.but(
        hit_points=max(0, sheet.most_hit_points - (hit_points.max - hit_points.current if hit_points else 0)),
        magic_points=min(magic.current, sheet.most_magic_points) if magic else sheet.most_magic_points,
        sanity=who.sanity.current if who.sanity else sheet.rules.starting_sanity(sheet),
    ).in_range()
    note_derived(TRACKS["hit_points"][0], hit_points and hit_points.max, sheet.most_hit_points, remarks)
    note_derived(TRACKS["magic_points"][0], magic and magic.max, sheet.most_magic_points, remarks)
    note_derived(TRACKS["sanity"][0], who.sanity and who.sanity.current, sheet.sanity, remarks)
    if sheet.sanity:
        return sheet
    remarks.guess(_("With no Sanity, they arrive permanently insane."))
    return sheet.but(insanity_kind="permanent")


def _with_chance(sheet: S, weapon: Weapon, chance: int | None, remarks: Remarks) -> S:
    """A stat block often gives a weapon's skill only beside the weapon."""
    if chance is not None and weapon.skill not in sheet.skills and chance > sheet.skill(weapon.skill):
        return sheet.but(skills={**sheet.skills, weapon.skill: chance})
    note_derived(weapon.name, chance, sheet.skill(weapon.skill), remarks)
    return sheet
