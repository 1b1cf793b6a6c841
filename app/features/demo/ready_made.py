"""Investigators and creatures who come with Lucid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from app.content import load
from app.engine.characters import Investigator
from app.engine.play import Play
from app.engine.rules import Part
from app.features.backstory.backstory import Entry, Heading
from app.features.belongings.belongings import Belonging
from app.features.books.library import Tome, hand_book
from app.features.fights.combat import Combat
from app.words import Language, Term


@dataclass(frozen=True, slots=True)
class ReadyMade:
    # The fields of the ruleset's `add_investigator`, in which any text may be a Term.
    sheet: Mapping[str, Any]
    backstory: Mapping[Heading, Term]
    belongings: tuple[Term, ...]
    # They hold the first of the books that come with Lucid.
    reader: bool = False
    # Keys in the ruleset's list.
    weapons: tuple[str, ...] = ()
    # Skills whose key differs with the campaign's language.
    specialisations: Mapping[Term, int] = field(default_factory=dict)

    def bring_in(self, play: Play, language: Language) -> None:
        sheet = {**self.sheet, "skills": {**self.sheet["skills"], **self.specialisations}}
        command = play.table.ruleset.commands["add_investigator"].model_validate(in_language(sheet, language))
        made = command.apply(play)
        assert made
        for heading, text in self.backstory.items():
            play.add(
                Entry(owner=made.id, heading=heading, text=text.said(language), key_connection=heading == "people")
            )
        for tome in play.table.all(Tome)[:1] if self.reader else ():
            hand_book(play, play.get(Investigator, made.id), tome)
        for name in self.belongings:
            play.add(Belonging(owner=made.id, name=name.said(language)))
        for model in self.weapons:
            play.add(Combat.of(play.table).models[model].but(owner=made.id))


def stock_bestiary(play: Play, language: Language) -> None:
    ruleset = play.table.ruleset
    for fields in Combat.of(play.table).demo:
        ruleset.commands["add_species"].model_validate(in_language(fields, language)).apply(play)


def in_language(value: object, language: Language) -> object:
    if isinstance(value, Mapping):
        return {in_language(key, language): in_language(item, language) for key, item in value.items()}
    if isinstance(value, list):
        return [in_language(item, language) for item in value]
    return value.said(language) if isinstance(value, Term) else value


@dataclass(frozen=True)
class Demo(Part):
    investigators: Sequence[ReadyMade]

    @classmethod
    def load(cls, name: str) -> Self:
        return cls(tuple(load(name, dict[str, ReadyMade]).values()))
