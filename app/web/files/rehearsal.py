"""The last check on a file: all that would be shown of it is drawn once, before any of it is saved."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from app.engine.characters import Character, Investigator
from app.engine.journal import EVERYONE, KEEPER, Fact, Journal, Line
from app.engine.play import Play
from app.engine.seats import Seat, Sender, seat_for, seat_of
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.things import Thing
from app.features.books.library import Spell, Tome
from app.features.books.study import Books, Study
from app.features.pictures.pictures import Picture
from app.formats.lucid.archive import Archive
from app.formats.lucid.entries import Unsound, entry
from app.formats.lucid.pictures import Pictures, not_a_picture
from app.formats.lucid.soundness import check_dues
from app.refusal import Refusal
from app.refusal_codes import Code
from app.store.journal import extended
from app.store.saving import Campaign
from app.store.spool import in_batches
from app.web.api.view import api_view
from app.web.chance import CHANCE
from app.web.files.images import is_encoded
from app.web.languages import say
from app.web.screens import page_for, screen_for
from app.words import ENGLISH, Phrase, _

_CLEAR_ENOUGH = (Code.UNSOUND_FILE, Code.OTHER_RULESET, Code.CAMPAIGN_FULL)


def rehearse_campaign(archive: Archive) -> None:
    table = archive.table
    recent: Journal = {each: [] for each in (KEEPER, EVERYONE, *(sheet.id for sheet in table.all(Investigator)))}
    for lines in in_batches(archive.journal):
        _put_into_words("journal", lines)
        recent = extended(recent, (line for line in lines if line.reader in recent))
    for lines in in_batches(archive.chart):
        _put_into_words("chart", lines)
    campaign = Campaign("", 0, table, recent)
    rehearse(campaign, table, table.all(Investigator))
    check_pictures(table, archive.pictures)


def rehearse(campaign: Campaign, things: Iterable[Thing], sheets: Sequence[Investigator]) -> None:
    """From the smallest part to the largest, so that a refusal names the nearest cause."""
    table = campaign.table
    keeper = seat_for(table, "keeper")
    for thing in things:
        with refusing(
            _("The “{name}” with the id {id} does not fit the rest of the file.", name=thing.tag, id=thing.id)
        ):
            _try_out(table, keeper, thing)
    for sheet in sheets:
        with refusing(unsound_sheet(sheet)):
            check_dues(table, sheet)
            for seat in filter(None, (keeper, seat_of(table, sheet.id))):
                _draw(campaign, seat, sheet.id)
    with refusing(_("The keeper's dashboard cannot be shown: something in that file is unsound.")):
        for seat in (keeper, seat_for(table, "invitation")):
            _draw(campaign, seat, None)


def unsound_sheet(sheet: Investigator) -> Phrase:
    return _("The sheet of {name} cannot be shown: something on it, or that they own, is unsound.", name=sheet.name)


def check_pictures(things: Iterable[Thing], pictures: Pictures) -> None:
    for thing in things:
        if isinstance(thing, Picture) and not is_encoded(pictures[thing.id], thing.width, thing.height):
            raise not_a_picture(thing.id)


@contextmanager
def refusing(reason: Phrase) -> Iterator[None]:
    """The rules and the views trust what is on the table, so what is unsound may break them in any way at all."""
    try:
        yield
    except Exception as error:
        if isinstance(error, Refusal) and error.code in _CLEAR_ENOUGH:
            raise
        raise Unsound(reason) from error


def _try_out(table: Table, keeper: Seat, thing: Thing) -> None:
    """What it will meet at the next command, in the library, or once it falls due."""
    thing.settle(Play(table, Sender(keeper), CHANCE))
    if isinstance(thing, Tome | Spell):
        say(Books.of(table).figures(thing), ENGLISH)
    if isinstance(thing, Tome):
        say([thing.spell_name(table, spell) for spell in thing.spells], ENGLISH)
    if isinstance(thing, Study):
        say((Books.of(table).aims[thing.aim], thing.subject(table)), ENGLISH)
        say(Books.of(table).stakes(table, table.get(Investigator, thing.owner), thing), ENGLISH)
    if isinstance(thing, Waiting):
        table.get(Character, thing.step.investigator)


def _draw(campaign: Campaign, seat: Seat, shown: str | None) -> None:
    page = page_for(campaign.table, seat, ENGLISH, shown)
    for regions in screen_for(campaign, seat, page, ()).values():
        page.regions(regions)
    if not (seat.is_keeper and shown):
        api_view(campaign, seat, ENGLISH).model_dump_json()


def _put_into_words(part: str, lines: Sequence[Line]) -> None:
    facts: dict[int, tuple[Fact, int]] = {id(line.fact): (line.fact, line.order) for line in lines}
    for fact, order in facts.values():
        with entry(part, order), refusing(_("This “{name}” cannot be put into words.", name=fact.tag)):
            told = fact.told()
            say((told.text, told.why, told.quote), ENGLISH)
