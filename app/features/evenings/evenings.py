"""The start and the end of an evening's play."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable
from typing import ClassVar, Literal

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.seats import seat_of
from app.engine.table import Table
from app.engine.things import THE_ONLY_ONE, Thing, Visibility
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.delusions.delusion import Delusion, active_delusions
from app.features.evenings.recaps import Fortunes, Recap, Stock
from app.features.notices.notices import Notice, alert_keeper, deliver
from app.features.party.attendance import end_loans
from app.features.party.views import memorial
from app.features.presence.fallen import Epitaph
from app.features.presence.tonight import Tonight
from app.features.presence.whereabouts import Whereabouts, party
from app.features.reminders.reminders import Reminder
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, _

REMINDERS_RECALLED = 5


class Evening(Thing, tag="evening"):
    """The latest one."""

    shelf: ClassVar[str] = "evenings"
    counted_as: ClassVar = _("evenings")
    visibility: ClassVar = Visibility(everyone="all")

    number: int
    over: bool = False

    def settle(self, play: Play) -> None:
        """A newcomer's recap counts from their arrival."""
        counted = {each.owner for each in play.table.all(EveningStock)}
        for sheet in (each for each in play.table.all(Investigator) if each.id not in counted):
            _take_stock(play, sheet.id)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


class EveningStock(Thing, tag="evening_stock"):
    """An investigator as the latest evening began: in truth, and as their player had it."""

    shelf: ClassVar[str] = "evening_stocks"

    truth: Stock
    belief: Stock

    def settle(self, play: Play) -> None:
        # It may have been taken during a command that no undo knows of.
        if not (latest_evening(play.table) and play.table.find(Investigator, self.owner)):
            play.remove(self)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


def latest_evening(table: Table) -> Evening | None:
    return next(iter(table.all(Evening)), None)


class Evenings(Tonight):
    def number(self, table: Table) -> int:
        return evening.number if (evening := latest_evening(table)) else 0


def _take_stock(play: Play, who: str) -> None:
    table = play.table
    new = EveningStock(
        owner=play.get(Investigator, who).id, truth=Stock.of(table, who), belief=Stock.of(perceive(table, [who]), who)
    )
    old = next(iter(table.owned(EveningStock, who)), None)
    play.save(new.but(id=old.id, rank=old.rank) if old else new)


class EveningChanged(Fact, tag="evening_changed"):
    number: int
    over: bool

    def told(self) -> Telling:
        return Telling(_("Evening {n} is over", n=self.number) if self.over else _("Evening {n} begins", n=self.number))


class EveningRules(Part, ABC):
    """For a ruleset in which something happens as an evening starts."""

    @abstractmethod
    def start(self, play: Play) -> None: ...


class StartEvening(Command):
    """Begin an evening. From the second on, each seat gets a recap of all that has happened since the last began."""

    label: ClassVar[Phrase] = _("Starting the evening")
    wears_illusions: ClassVar[bool] = False

    type: Literal["start_evening"] = "start_evening"

    def apply(self, play: Play) -> None:
        last = latest_evening(play.table)
        if last and not last.over:
            raise Conflict(Code.EVENING_UNDER_WAY, _("An evening is under way. End it first."))
        evening = play.put(last.but(number=last.number + 1, over=False)) if last else play.add(Evening(number=1))
        play.announce(EveningChanged(number=evening.number, over=False))
        if last:
            _recap(play)
        for sheet in play.table.all(Investigator):
            _take_stock(play, sheet.id)
        if play.table.rules.has(EveningRules):
            EveningRules.of(play.table).start(play)


def _recap(play: Play) -> None:
    table, now, fortunes = play.table, play.clock.now, []
    for stale in [each for each in table.all(Notice) if isinstance(each.fact, Recap)]:
        play.remove(stale)
    mourned = _newly_buried(table)
    for sheet in (*party(table), *mourned):
        truth, belief = next(((each.truth, each.belief) for each in table.owned(EveningStock, sheet.id)), (None, None))
        own = Recap(
            date=now,
            fortunes=(Fortunes.since(belief, perceive(table, [sheet.id]), sheet.id),),
            mourned=tuple(each.name for each in mourned if each.id != sheet.id),
        )
        play.tell(sheet, None, own)
        # A player who has taken up someone else hears of the death in that one's recap.
        if sheet not in mourned or not _is_replaced(table, sheet):
            deliver(play, sheet, own)
        true = Fortunes.since(truth, table, sheet.id)
        fortunes.append(true.but(delusions=len(active_delusions(table, sheet.id))))
    reminders = sorted((each.date, each.text) for each in table.all(Reminder))[:REMINDERS_RECALLED]
    alert_keeper(play, Recap(date=now, fortunes=tuple(fortunes), for_keeper=True, reminders=tuple(reminders)))


def _newly_buried(table: Table) -> list[Investigator]:
    earlier = {each.owner for each in table.all(EveningStock) if each.truth.buried}
    return [table.get(Investigator, each.owner) for each in table.all(Epitaph) if each.owner not in earlier]


def _is_replaced(table: Table, sheet: Investigator) -> bool:
    seat = seat_of(table, sheet.id)
    return seat is not None and any(each.id in seat.investigators for each in party(table))


class EndEvening(Command):
    """End the evening. Those who were away are expected next time, and those who were lent go back to their players."""

    label: ClassVar[Phrase] = _("Ending the evening")

    type: Literal["end_evening"] = "end_evening"

    def apply(self, play: Play) -> None:
        evening = latest_evening(play.table)
        if evening is None or evening.over:
            raise Conflict(Code.NO_EVENING, _("No evening is under way."))
        play.announce(EveningChanged(number=play.put(evening.but(over=True)).number, over=True))
        end_loans(play)
        for absent in (each for each in play.table.all(Whereabouts) if each.away):
            play.put(absent.but(away=False))


def menu_dialog(viewer: Viewer) -> Context:
    has_lied = any(each.state != "draft" for each in viewer.table.all(Delusion))
    return {"evening": latest_evening(viewer.table), "graves": len(memorial(viewer.table)), "has_lied": has_lied}
