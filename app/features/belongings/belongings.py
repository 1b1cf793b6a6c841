"""What an investigator carries."""

from typing import ClassVar, Literal

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name, Remark
from app.engine.perception import give_up_imagined, perceived_by_player_of
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.things import Thing, Visibility
from app.words import Phrase, Term, _


class Belonging(Thing, tag="belonging"):
    shelf: ClassVar[str] = "belongings"
    counted_as: ClassVar = _("belongings")
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner="all")

    name: str
    note: str = ""


class BelongingGained(Fact, tag="belonging_gained"):
    name: Term | str
    note: str

    def told(self) -> Telling:
        return Telling(_("Gains: {item}", item=self.name), quote=self.note or None)


class BelongingLost(Fact, tag="belonging_lost"):
    name: Term | str
    imagined: bool = False

    def told(self) -> Telling:
        return Telling(_("No longer has: {item}", item=self.name), (_("it was a delusion"),) if self.imagined else ())


class AddBelonging(Command):
    """Give an item, or note one down."""

    label: ClassVar[Phrase] = _("Giving an item")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["add_belonging"] = "add_belonging"
    investigator: Id
    name: Name
    note: Remark = ""

    def apply(self, play: Play) -> Made:
        sheet = play.sheet(Investigator, self.investigator)
        belonging = play.add(Belonging(owner=sheet.id, name=self.name, note=self.note))
        fact = BelongingGained(name=self.name, note=self.note)
        play.tell_player(sheet, fact)
        return Made(belonging.id)


class RemoveBelonging(Command):
    """Take an item away, or drop it."""

    label: ClassVar[Phrase] = _("Taking an item")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["remove_belonging"] = "remove_belonging"
    belonging: Id

    def apply(self, play: Play) -> None:
        belonging = play.perceived.get(Belonging, self.belonging)
        play.act_for(belonging.owner)
        sheet, fact = play.get(Investigator, belonging.owner), BelongingLost(name=belonging.name)
        noticed = perceived_by_player_of(play.table, sheet.id).find(Belonging, belonging.id)
        if not (imagined := give_up_imagined(play, belonging)):
            play.remove(belonging)
        play.tell(sheet, fact.but(imagined=imagined), fact if noticed else None)


class PassedOnNothing(Fact, tag="passed_on_nothing"):
    """Tells the keeper that someone has handed over an item that is not real."""

    giver: str
    item: Term | str
    to: str | None = None

    def told(self) -> Telling:
        why = _("{name} gets nothing", name=self.to) if self.to else _("the others see nothing new in the folder")
        return Telling(_("{name} hands over what is not there: {item}", name=self.giver, item=self.item), (why,), "mad")
