"""Handing something to another investigator."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.perception import echo, give_up_imagined, perceived_by_player_of
from app.engine.play import Play
from app.engine.seats import Role, seat_of
from app.features.belongings.belongings import Belonging, BelongingGained, PassedOnNothing
from app.features.books.library import Reading, Tome, hand_book, reading_of
from app.features.fights.weapons import Weapon
from app.features.money.purses import Money, in_cents, pay, purse_of, written
from app.features.notices.notices import alert_keeper
from app.features.presence.fallen import has_fallen
from app.features.presence.whereabouts import party, witnesses
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, Words, _


class Gave(Fact, tag="gave"):
    to: str
    item: Term | str | None = None
    cents: int = 0
    currency: str = ""

    def told(self) -> Telling:
        item: Words = self.item or written(self.cents, self.currency)
        return Telling(_("Gives to {name}: {item}", name=self.to, item=item))


def hand_on(play: Play, item: Belonging | Weapon, to: Investigator) -> None:
    # A new id, so that no lie that was told about it follows it.
    play.remove(item)
    play.add(item.but(owner=to.id))
    play.tell_player(to, _gained(item))


def _gained(item: Belonging | Weapon) -> Fact:
    return BelongingGained(name=item.name, note=item.note if isinstance(item, Belonging) else "")


class Give(Command):
    """Hand a belonging, a weapon, a book or cash to an investigator who is there."""

    label: ClassVar[Phrase] = _("Giving an item")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["give"] = "give"
    investigator: Id
    to: Id
    item: Id | None = Field(default=None, description="The id of a belonging, a weapon or a tome.")
    cash: Annotated[Money, Field(gt=0)] | None = None

    def apply(self, play: Play) -> None:
        giver, to = play.sheet(Investigator, self.investigator), play.get(Investigator, self.to)
        if has_fallen(giver) and not play.by_keeper:
            raise Refusal(Code.UNABLE, _("It is for the keeper to pass on what {name} left.", name=giver.name))
        if to.id == giver.id or to not in party(play.table):
            raise Refusal(Code.INVALID, _("Choose someone else."), field="to")
        if to.id not in witnesses(play.table, giver.id):
            play.forbid(Code.APART, _("{name} is not there.", name=to.name))
        if not (self.item or self.cash):
            raise Refusal(Code.INVALID, _("Choose an item, or type a sum."), field="item")
        if self.item:
            self._give_item(play, giver, to)
        if self.cash:
            self._give_cash(play, giver, to, in_cents(self.cash))

    def _give_item(self, play: Play, giver: Investigator, to: Investigator) -> None:
        seen = perceived_by_player_of(play.table, giver.id)
        reading: Reading | None = reading_of(seen, giver.id, self.item)
        if reading and reading.held:
            tome = play.get(Tome, reading.tome)
            play.put(reading.but(held=False))
            play.tell_player(giver, Gave(to=to.name, item=tome.title))
            hand_book(play, to, tome)
            return
        item = seen.find(Belonging, self.item) or seen.find(Weapon, self.item)
        if item is None or item.owner != giver.id:
            raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=giver.name), field="item")
        fact = Gave(to=to.name, item=item.name)
        # A player who runs both must see it arrive.
        arrives = seat_of(play.table, to.id) == seat_of(play.table, giver.id) and isinstance(item, Belonging)
        if arrives:
            echo(play, item, play.numbered(item.but(owner=to.id)))
        if give_up_imagined(play, item):
            play.tell(giver, None, fact)
            play.tell(to, None, _gained(item) if arrives else None)
            alert_keeper(play, PassedOnNothing(giver=giver.name, item=item.name, to=to.name))
        else:
            play.tell_player(giver, fact)
            hand_on(play, item, to)

    def _give_cash(self, play: Play, giver: Investigator, to: Investigator, cents: int) -> None:
        purse = purse_of(play.table, giver.id)
        if cents > purse.cents:
            play.forbid(
                Code.TOO_POOR, _("{name} has only {sum}.", name=giver.name, sum=written(purse.cents, purse.currency))
            )
        play.tell_player(giver, Gave(to=to.name, cents=cents, currency=purse.currency))
        pay(play, giver.id, to.id, cents)
