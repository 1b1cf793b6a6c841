"""A book, in the layout of 2020 or of any later year."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from app.dice.loss import parse_cost
from app.features.imports.limits import HIGHEST_PERCENTAGE, HIGHEST_SCORE
from app.features.imports.preview import TomeRead
from app.features.imports.remarks import Remarks
from app.formats.documents import Node
from app.formats.foundry.records import payload, prose, type_of
from app.refusal import Refusal
from app.words import _

_WEEKS_IN = {"hour": Fraction(1, 168), "day": Fraction(1, 7), "week": Fraction(1), "month": Fraction(13, 3)}


def read_book(record: Node) -> TomeRead:
    remarks, book = Remarks(), payload(record)
    gains = book["gains"] or book["gain"]

    def gain(field: Node) -> int:
        return remarks.number(_("Skill gain"), field.text, most=HIGHEST_PERCENTAGE) or 0

    initial = gain(gains["cthulhuMythos.initial"] or gains["cthulhuMythos.CMI"])
    full = gain(gains["cthulhuMythos.final"] or gains["cthulhuMythos.CMF"])
    loss, weeks = _loss(book["sanityLoss"] or book["sanLoss"], remarks), _weeks(book, remarks)
    if book["type.mythos"].is_true and (loss == "0" or not weeks or not initial + full):
        remarks.guess(_("The Sanity loss, Mythos gain or study time is 0. It may never have been filled in."))
    if gains["others"]:
        remarks.leave_out(_("Gains in other skills were left out."))
    spells = [*book["spells"].members, *_embedded_spells(book["itemDocuments"], remarks)]
    if book["itemKeys"]:
        remarks.leave_out(_("Some spells are only links into Foundry, and were left out."))
    imprint = ", ".join(book[key].text for key in ("author", "date") if book[key])
    return TomeRead(
        title=remarks.name(record["name"].text),
        tongue=remarks.line(book["language"].text),
        cover=remarks.passage(f"{imprint}\n{prose(book['description.unidentified'])}"),
        contents=remarks.page(f"{prose(book['description'])}\n{prose(book['content'])}"),
        notes=remarks.page(prose(book["description.keeper"] or book["description.notes"])),
        loss=loss,
        mythos_initial=initial,
        mythos_full=full,
        rating=remarks.number(_("Mythos rating"), book["mythosRating"].text) or 0,
        weeks=weeks,
        occult=gain(gains["occult"]),
        spells=remarks.names(spell["name"].text for spell in spells),
        guessed=remarks.guessed,
        left_out=remarks.left_out,
    )


def _embedded_spells(documents: Node, remarks: Remarks) -> Iterator[Node]:
    for stored in remarks.few(documents.members):
        document = stored.unpacked
        if type_of(document) == "spell":
            yield document
        else:
            remarks.unread(_("Spells"), document["name"].text or stored.text)


def _loss(field: Node, remarks: Remarks) -> str:
    try:
        return str(parse_cost(remarks.dice(_("Sanity loss"), field.text) or "0", "loss"))
    except Refusal:
        remarks.unread(_("Sanity loss"), field.text)
        return "0"


def _weeks(book: Node, remarks: Remarks) -> int:
    time = remarks.number(_("Study time"), (book["study.necessary"] or book["weeksStudyTime"]).text) or 0
    units = book["study.units"].text or "weeks"
    unit = units.lower().removeprefix("coc7.").removesuffix("s")
    if unit not in _WEEKS_IN:
        remarks.unread(_("Study time"), f"{time} {units}")
        return 0
    if time and unit != "week":
        remarks.guess(_("The study time was rounded up to whole weeks."))
    return min(ceil(time * _WEEKS_IN[unit]), HIGHEST_SCORE)
