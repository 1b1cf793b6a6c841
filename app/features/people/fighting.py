"""From a page to the bestiary, at the moment when one of its characters is needed there."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import GroupCommand, Made
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.features.fights.bestiary import BringCreatures, Count, ShowCreature, join_fight
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter
from app.features.imports.library import species_fields
from app.features.imports.preview import CharacterRead
from app.features.imports.remarks import Remarks
from app.features.pages.pages import Leaf, Page, digest
from app.features.people.numbers import characters_on, own_block
from app.refusal import NotFound
from app.refusal_codes import Code
from app.words import Phrase, _, fold


def species_for(play: Play, page: Page, name: str | None) -> Species:
    """It is written again only when its block has changed, so that what the keeper mended in the bestiary stays."""
    block = _block(page, name)
    fields = species_fields(play.table, block, Remarks()) if block else {"name": page.title}
    if isinstance(page, Leaf) and fields["name"] == page.title:
        fields["seen_as"] = page.seen_as
    source = digest(repr(fields))
    old = next((e for e in play.table.all(Species) if e.page == page.id and e.name == fields["name"]), None)
    if old and old.source == source:
        return old
    command = play.table.ruleset.commands["add_species"]
    made = command.model_validate({**fields, "species": old and old.id, "whole": True}).apply(play)
    assert made
    return play.put(play.get(Species, made.id).but(page=page.id, source=source))


def _block(page: Page, name: str | None) -> CharacterRead | None:
    if name is None and page.kind == "person":
        return own_block(page)
    blocks = (each.character for each in characters_on(page))
    if block := next((each for each in blocks if name is None or fold(each.name) == fold(name)), None):
        return block
    raise NotFound(_("That stat block is no longer on this page."), field="name")


class BringFromPage(GroupCommand):
    """Bring on a person as they are, or a character from any page's stat block. `investigators` are whom they face."""

    label: ClassVar[Phrase] = _("Bringing creatures on")
    cue_kind: ClassVar = "creature"
    cue_label: ClassVar = ("name",)

    type: Literal["bring_from_page"] = "bring_from_page"
    page: Id
    name: Name | None = Field(default=None, description="Of a stat block, if the page has several.")
    count: Count = 1
    how: Literal["fight", "scene", "sight"] = Field(
        default="fight", description="Into the fight, on the scene, or only seen, for the horror that it is."
    )

    def apply(self, play: Play) -> Made | None:
        page = play.get(Page, self.page)
        species = species_for(play, page, self.name)
        if self.how == "sight":
            shared = self.model_dump(include={"investigator", "investigators", "force"})
            ShowCreature(species=species.id, **shared).apply(play)
            return None
        there = next((e for e in play.table.all(Creature) if e.species == species.id and not e.figment), None)
        if there and page.kind == "person" and species.name == page.title and self.count == 1:
            # There is only one of them, and they keep their wounds.
            if self.how == "fight" and not any(each.who == there.id for each in play.table.all(Fighter)):
                join_fight(play, [there], self._against())
                return Made(there.id)
            play.forbid(Code.ON_THE_SCENE, _("{name} is already on the scene.", name=there.name))
        fight = self.how == "fight"
        return BringCreatures(species=species.id, count=self.count, fight=fight, against=self._against()).apply(play)

    def _against(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.investigator, *(self.investigators or ()))))
