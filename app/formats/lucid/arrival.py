"""An investigator from another campaign joins this one."""

from dataclasses import replace

from pydantic import InstanceOf

from app.engine.characters import Investigator
from app.engine.commands import Made
from app.engine.models.rewriting import ids_within, mentions, renamed, shifted
from app.engine.play import Play, campaign_full
from app.engine.table import Table
from app.engine.things import Thing
from app.features.handouts.handouts import Handout
from app.features.scenarios.library import namesake
from app.features.sheets.sheets import AddInvestigator
from app.formats.lucid.pictures import Pictures
from app.formats.lucid.traveller import Traveller, reached
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _


class _Arrival(AddInvestigator):
    """To the journal, the seats and undo, it is a new investigator like any other."""

    traveller: InstanceOf[Traveller]

    def new_sheet(self, play: Play) -> Investigator:
        return self.traveller.sheet

    def apply(self, play: Play) -> Made:
        made, left_as = super().apply(play), self.traveller.sheet.id
        rank, minute = play.get(Investigator, made.id).rank, play.clock.minute
        for place, thing in enumerate([self.traveller.sheet, *self.traveller.luggage]):
            if place and len(play.table.shelves.get(thing.shelf, ())) >= thing.most:
                raise campaign_full(thing)
            play.put(shifted(renamed(thing, {left_as: made.id or ""}), minute).but(rank=rank + place))
        return made


def settle_in(play: Play, traveller: Traveller) -> tuple[Made, Pictures]:
    """With the pictures to save, under their new ids."""
    traveller = _renumbered(play, traveller)
    return _Arrival(name="?", traveller=traveller).apply(play), traveller.pictures


def _check_ruleset(table: Table, traveller: Traveller) -> None:
    if traveller.ruleset is not table.ruleset:
        reason = _(
            "That investigator was made for {theirs}, and this campaign plays {ours}.",
            theirs=traveller.ruleset.name,
            ours=table.ruleset.name,
        )
        raise Refusal(Code.OTHER_RULESET, reason)


def _renumbered(play: Play, traveller: Traveller) -> Traveller:
    """With new ids, and without what the campaign has already."""
    _check_ruleset(play.table, traveller)
    things, here = [traveller.sheet, *traveller.luggage], {each.id for each in play.table}
    # An id of this campaign, written into the file, must not lead to the thing that has it.
    old = (id for thing in things for id in (*ids_within(thing), *here.intersection(mentions(thing))))
    # Nor may a player open the keeper's copy of a book by naming it: they bring their own.
    met = _already_here(play.table, traveller) if play.by_keeper else {}
    ids = {id: play.new_id() for id in old} | met
    sheet = renamed(traveller.sheet, ids)
    luggage = {ids[each.id]: renamed(each, ids) for each in traveller.luggage if each.id not in met}
    needed = reached([sheet, *(each for each in luggage.values() if each.owner)], luggage)
    pictures = {ids[id]: data for id, data in traveller.pictures.items() if ids[id] in needed}
    return replace(traveller, sheet=sheet, luggage=[e for e in luggage.values() if e.id in needed], pictures=pictures)


def _already_here(table: Table, traveller: Traveller) -> dict[str, str]:
    """Ids in the campaign, by ids in the file. No two things are taken for the same one."""
    theirs = {same.id: each.id for each in reversed(traveller.luggage) if (same := _namesake(table, each))}
    return {old: new for new, old in theirs.items()}


def _namesake(table: Table, thing: Thing) -> Thing | None:
    if isinstance(thing, Handout):
        return next((each for each in table.all(Handout) if each.but(id=thing.id, rank=thing.rank) == thing), None)
    return namesake(table, thing)
