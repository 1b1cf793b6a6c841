"""Phobias and manias. They outlast the insanity that brought them."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, Made
from app.engine.journal import Fact, Landmark, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.setup import Setup
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.afflictions.lore import LORE, Lore, LoreList, Manias, Phobias
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, _, fold, said, spellings

Kind = Literal["phobia", "mania"]

LISTS: dict[Kind, LoreList] = {"phobia": Phobias(), "mania": Manias()}


class Affliction(Thing, tag="affliction"):
    shelf: ClassVar[str] = "afflictions"
    counted_as: ClassVar = _("phobias and manias")
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner="all")

    kind: Kind
    # The key of a built-in one, or else the keeper's own words.
    key: str | None = None
    text: str = ""
    # How it feels, if the campaign's own list says.
    line: str = ""
    # Its object is present, or the urge is upon them.
    exposed: bool = False

    @property
    def name(self) -> Term | str:
        return LORE[self.key].name if self.key else self.text

    def settle(self, play: Play) -> None:
        """Exposure ends with the insanity, unless the campaign hides insanity from players."""
        if play.table.rules.options.hides_insanity:
            return
        change = play.changes.get(self.owner or "")
        was_insane = change is not None and isinstance(change.before, Investigator) and change.before.insane
        if self.exposed and was_insane and not play.get(Investigator, self.owner).insane and not play.is_rewinding:
            play.put(self.but(exposed=False))

    def unique_keys(self) -> Collection[Hashable]:
        return [(self.kind, self.key, fold(self.text))]


class AfflictionChanged(Fact, tag="affliction_changed"):
    kind: Kind
    name: Term | str
    change: Literal["gained", "lifted", "exposed", "relieved"]

    @property
    def is_notable(self) -> bool:
        return self.change in ("gained", "lifted")

    @property
    def landmark(self) -> Landmark | None:
        return "affliction" if self.change == "gained" else None

    def told(self) -> Telling:
        match self.change:
            case "gained" if self.kind == "phobia":
                return Telling(_("Gains a phobia: {name}", name=self.name), tone="mad")
            case "gained":
                return Telling(_("Gains a mania: {name}", name=self.name), tone="mad")
            case "lifted":
                return Telling(_("Is rid of: {name}", name=self.name), tone="good")
            case "exposed":
                return Telling(_("In the grip of: {name}", name=self.name), tone="mad")
            case "relieved":
                return Telling(_("No longer in the grip of: {name}", name=self.name), tone="quiet")


class ListsChanged(Fact, tag="lists_changed"):
    struck: int

    def told(self) -> Telling:
        return Telling(_("Phobias and manias struck from the campaign: {n}", n=self.struck), tone="quiet")


def gripping(table: Table, sheet: Investigator) -> list[Affliction]:
    """The phobias and manias that hinder them now. For someone sane, they are only role-play."""
    return [each for each in table.owned(Affliction, sheet.id) if each.exposed and sheet.insane]


def offered(table: Table, kind: Kind) -> list[Lore]:
    struck = table.the(Setup).struck
    return [lore for lore in LISTS[kind].entries(table.rules).values() if lore.key not in struck]


def lore_named(table: Table, kind: Kind, name: str) -> Lore:
    """The entry of that name in the campaign's list, struck or not, or else a new one in those words."""
    listed = LISTS[kind].entries(table.rules).values()
    return next((each for each in listed if each.answers_to(name)), Lore("", name, ""))


def draw(play: Play, investigator: str, kind: Kind) -> Lore | None:
    """A random one that the campaign allows and the investigator does not have yet."""
    held = {each.key or each.text for each in play.table.owned(Affliction, investigator)}
    choices = [lore for lore in offered(play.table, kind) if held.isdisjoint((lore.key, *spellings(lore.name)))]
    return choices[play.dice.chance.randint(0, len(choices) - 1)] if choices else None


def afflict(play: Play, sheet: Investigator, kind: Kind, name: str) -> Affliction:
    lore, language = lore_named(play.table, kind, name), play.table.the(Setup).language
    affliction = Affliction(owner=sheet.id, kind=kind, key=lore.key)
    if not lore.is_shipped:
        affliction = affliction.but(key=None, text=said(lore.name, language), line=said(lore.line, language))
    for held in play.table.owned(Affliction, sheet.id):
        if (held.kind, held.key, fold(held.text)) == (kind, affliction.key, fold(affliction.text)):
            return held
    _tell(play, affliction, "gained")
    return play.add(affliction)


def _tell(play: Play, affliction: Affliction, change: Literal["gained", "lifted", "exposed", "relieved"]) -> None:
    fact = AfflictionChanged(kind=affliction.kind, name=affliction.name, change=change)
    play.tell_player(play.get(Investigator, affliction.owner), fact)


class AddAffliction(Command):
    """Give a phobia or a mania."""

    label: ClassVar[Phrase] = _("Giving a phobia or mania")

    type: Literal["add_affliction"] = "add_affliction"
    investigator: Id
    kind: Kind
    name: Name | None = Field(default=None, description="A built-in key or name, or any words. Left out, it is rolled.")
    instead_of: Id | None = Field(default=None, description="One of theirs that it replaces.")

    def apply(self, play: Play) -> Made:
        sheet = play.get(Investigator, self.investigator)
        name = self.name or self._rolled(play)
        if self.instead_of:
            if play.get(Affliction, self.instead_of).owner != sheet.id:
                raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=sheet.name), field="instead_of")
            RemoveAffliction(affliction=self.instead_of).apply(play)
        return Made(afflict(play, sheet, self.kind, name).id)

    def _rolled(self, play: Play) -> str:
        if lore := draw(play, self.investigator, self.kind):
            return lore.key
        raise Refusal(Code.NONE_LEFT, _("There is none left to roll. Type one instead."), field="name")


class RemoveAffliction(Command):
    """Lift a phobia or a mania."""

    label: ClassVar[Phrase] = _("Lifting a phobia or mania")

    type: Literal["remove_affliction"] = "remove_affliction"
    affliction: Id

    def apply(self, play: Play) -> None:
        affliction = play.get(Affliction, self.affliction)
        play.remove(affliction)
        _tell(play, affliction, "lifted")


class Expose(Command):
    """Say whether a phobia's object is present, or a mania's urge is on."""

    label: ClassVar[Phrase] = _("Exposure to a phobia or mania")

    type: Literal["expose"] = "expose"
    affliction: Id
    exposed: bool = True

    def apply(self, play: Play) -> None:
        affliction = play.get(Affliction, self.affliction)
        if affliction.exposed != self.exposed:
            _tell(play, play.put(affliction.but(exposed=self.exposed)), "exposed" if self.exposed else "relieved")


class SetStruckAfflictions(Command):
    """Name the built-in phobias and manias that this campaign never rolls or offers."""

    label: ClassVar[Phrase] = _("Striking phobias and manias")

    type: Literal["set_struck_afflictions"] = "set_struck_afflictions"
    keys: tuple[Name, ...] = Field(max_length=500)

    def apply(self, play: Play) -> None:
        if unknown := [key for key in self.keys if key not in LORE]:
            raise Refusal(Code.UNKNOWN_CHOICE, _("“{name}” is not in the lists.", name=unknown[0]), field="keys")
        setup, struck = play.table.the(Setup), tuple(sorted(set(self.keys)))
        if struck != setup.struck:
            play.put(setup.but(struck=struck))
            play.note(ListsChanged(struck=len(struck)))
