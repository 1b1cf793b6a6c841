"""The dead and the lost: their place in the memorial, and what they leave."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Remark
from app.engine.perception import perceive
from app.engine.play import Play
from app.features.belongings.belongings import Belonging
from app.features.board.finds import Find, find_held
from app.features.books.library import Reading, Tome, hand_book
from app.features.books.study import Study
from app.features.fights.order import Fighter
from app.features.fights.weapons import Weapon
from app.features.handouts.handouts import Copy, Handout, HandoutReceived, copy_held, new_copy
from app.features.money.purses import pay, purse_of
from app.features.party.giving import hand_on
from app.features.presence.fallen import Epitaph, has_fallen
from app.features.presence.tonight import tonight
from app.features.presence.whereabouts import is_split
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Mourned(Fact, tag="mourned"):
    notable: ClassVar = True

    name: str
    text: str

    def told(self) -> Telling:
        return Telling(_("{name} enters the memorial", name=self.name), quote=self.text or None)


class Inherited(Fact, tag="inherited"):
    name: str

    def told(self) -> Telling:
        return Telling(_("Takes up what {name} left", name=self.name))


class LayToRest(Command):
    """Move a dead or lost investigator to the memorial, which every player sees. Sent again, it names an heir."""

    label: ClassVar[Phrase] = _("The memorial")

    type: Literal["lay_to_rest"] = "lay_to_rest"
    investigator: Id
    epitaph: Remark | None = None
    heir: Id | None = Field(
        default=None, description="Who gets their clues, handouts, books, belongings, weapons and cash."
    )

    @property
    def may_be_long(self) -> bool:
        return self.heir is not None

    def apply(self, play: Play) -> None:
        sheet = play.get(Investigator, self.investigator)
        if not has_fallen(sheet):
            raise Refusal(Code.ALIVE, _("{name} is neither dead nor lost.", name=sheet.name))
        if earlier := play.table.owned(Epitaph, sheet.id):
            play.put(earlier[0].but(text=earlier[0].text if self.epitaph is None else self.epitaph))
        else:
            if is_split(play.table):
                play.forbid(
                    Code.SPLIT,
                    _(
                        "The party is split, and the memorial would tell everyone what became of {name}.",
                        name=sheet.name,
                    ),
                )
            play.add(Epitaph(owner=sheet.id, date=play.clock.now, text=self.epitaph or ""))
            play.announce(Mourned(name=sheet.name, text=self.epitaph or ""))
        for unfinished in (*play.table.owned(Fighter, sheet.id), *play.table.owned(Study, sheet.id)):
            play.remove(unfinished)
        if self.heir:
            _bequeath(play, sheet, play.get(Investigator, self.heir))


def _bequeath(play: Play, dead: Investigator, heir: Investigator) -> None:
    """Only what was really there."""
    if has_fallen(heir):
        raise Refusal(Code.INVALID, _("Choose someone else."), field="heir")
    play.tell_player(heir, Inherited(name=dead.name))
    items: list[Belonging | Weapon] = [*play.table.owned(Belonging, dead.id), *play.table.owned(Weapon, dead.id)]
    for item in items:
        hand_on(play, item, heir)
    for reading in (each for each in play.table.owned(Reading, dead.id) if each.held):
        play.put(reading.but(held=False))
        hand_book(play, heir, play.get(Tome, reading.tome))
    for copy in (each for each in play.table.owned(Copy, dead.id) if not copy_held(play, heir.id, each.handout)):
        new = play.add(new_copy(play, heir, copy.handout))
        if seen := perceive(play.table, [heir.id]).find(Copy, new.id):
            play.tell(heir, None, HandoutReceived(title=play.get(Handout, seen.handout).title, handout_copy=new.id))
    for find in play.table.owned(Find, dead.id):
        if find.kind == "clue" and not find_held(play.table, heir.id, find.page):
            play.add(find.but(owner=heir.id, evening=tonight(play.table)))
    if (cents := purse_of(play.table, dead.id).cents) > 0:
        pay(play, dead.id, heir.id, cents)
