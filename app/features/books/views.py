"""Books, studies and spells. A reader's view holds only what they have earned."""

from datetime import datetime
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.books.commands import MOST_STUDIES
from app.features.books.library import KnownSpell, Reading, Spell, Tome, known_spell, reading_of
from app.features.books.study import Books, State, Study, hindrance, why_not_finish
from app.features.sheets.views import party_dialog
from app.words import Term, Words


class SpellInBook(NamedTuple):
    id: str
    name: str
    known: bool
    can_learn: bool


class BookView(NamedTuple):
    # The tome's.
    id: str
    title: str
    tongue: str
    cover: str
    held: bool
    times_studied: int
    # What its reader may ask for, and what the keeper may begin at once or else queue.
    aims: tuple[Choice, ...]
    aims_now: tuple[Choice, ...]
    aims_next: tuple[Choice, ...]
    # Empty until it has been read.
    contents: str
    spells: tuple[SpellInBook, ...]
    left: tuple[Words, ...]


class StudyView(NamedTuple):
    id: str
    subject: str
    aim: str
    aim_name: Term
    state: State
    percent: int
    # How many results are waiting to be taken.
    due: int
    repeats: bool
    idle: bool
    done_at: datetime | None
    finished: bool
    lacks_its_book: bool
    # Whether the rules let it be taken up at once.
    can_begin: bool


class SpellView(NamedTuple):
    id: str
    key: str | None
    name: str
    effect: str
    costs: tuple[Words, ...]
    cast_before: bool
    hindrance: Words | None


class StudyDecision(NamedTuple):
    """For the keeper: a request to grant, or a result to take."""

    investigator: str
    name: str
    study: StudyView
    stakes: tuple[Words, ...]
    left: tuple[Words, ...]
    warning: Words | None
    # Why the rules would refuse the result, or the request.
    hindrance: Words | None
    busy: bool
    offers: tuple[tuple[str, tuple[Choice, ...]], ...]


def books_of(table: Table, reader: str) -> tuple[BookView, ...]:
    return tuple(_book(table, each, reader) for each in table.owned(Reading, reader) if each.held or each.understood)


def _book(table: Table, reading: Reading, reader: str) -> BookView:
    tome, rules = table.get(Tome, reading.tome), Books.of(table)
    aims = [Choice(aim, rules.aims[aim]) for aim in rules.open_aims(reading)]
    asked, now, later = (
        tuple(each for each in aims if _can_start(table, reading, when, each.key)) for when in ("asked", "now", "next")
    )
    spells = tuple(
        SpellInBook(
            id,
            tome.spell_name(table, id),
            known=known_spell(table, reader, id) is not None,
            can_learn=_can_start(table, reading, "now", "spell", id),
        )
        for id in (tome.spells if reading.understood else ())
    )
    left = tuple(rules.left(table, table.get(Investigator, reader), reading)) if reading.understood else ()
    contents = tome.contents if reading.understood else ""
    return BookView(
        id=tome.id,
        title=tome.title,
        tongue=tome.tongue,
        cover=tome.cover,
        held=reading.held,
        times_studied=reading.times_studied,
        aims=asked,
        aims_now=now,
        aims_next=tuple(each for each in later if each not in now),
        contents=contents,
        spells=spells,
        left=left,
    )


def _can_start(table: Table, reading: Reading, when: str, aim: str, spell: str | None = None) -> bool:
    wanted = Study(owner=reading.owner, tome=reading.tome, aim=aim, spell=spell)
    in_hand = table.owned(Study, wanted.reader)
    same = [each for each in in_hand if (each.tome, each.aim, each.spell) == (reading.tome, aim, spell)]
    # A study that they have already is not offered again, except to queue a second full study behind the first.
    again = when != "now" and aim == "study" and reading.understood
    if any(each.repeats or not (again and each.state == "under_way") for each in same):
        return False
    return reading.held and len(in_hand) < MOST_STUDIES and not hindrance(table, wanted, when)


def studies_of(table: Table, reader: str) -> tuple[StudyView, ...]:
    return tuple(
        _study(table, each) for each in sorted(table.owned(Study, reader), key=lambda s: s.state != "under_way")
    )


def _study(table: Table, study: Study) -> StudyView:
    clock = table.the(Clock)
    put_in, needed = study.put_in(clock.minute), study.needed or 1
    return StudyView(
        id=study.id,
        subject=study.subject(table),
        aim=study.aim,
        aim_name=Books.of(table).aims[study.aim],
        state=study.state,
        percent=min(100, 100 * put_in // needed),
        due=put_in // needed,
        repeats=study.repeats,
        idle=study.idle,
        done_at=None if study.due_at is None else clock.date_at(study.due_at),
        finished=Books.of(table).is_finished(table, study),
        lacks_its_book=study.lacks_its_book(table),
        can_begin=study.forced or not hindrance(table, study, "now"),
    )


def spells_of(table: Table, caster: str) -> tuple[SpellView, ...]:
    known = ((each, table.get(Spell, each.spell)) for each in table.owned(KnownSpell, caster))
    rules, sheet = Books.of(table), table.get(Investigator, caster)
    return tuple(
        SpellView(
            id=spell.id,
            key=spell.key,
            name=spell.name,
            effect=spell.effect,
            costs=tuple(rules.figures(spell)),
            cast_before=each.cast_before,
            hindrance=rules.why_not_cast(table, sheet),
        )
        for each, spell in known
    )


def study_decisions(table: Table) -> list[StudyDecision]:
    decisions = []
    for study in table.all(Study):
        sheet = table.get(Investigator, study.reader)
        if (study.state == "asked" or study.is_due(table.the(Clock).minute)) and not sheet.unable():
            busy = any(each.state == "under_way" for each in table.owned(Study, sheet.id))
            rules, reading = Books.of(table), reading_of(table, sheet.id, study.tome)
            view = _study(table, study)
            why_not = why_not_finish(sheet) if view.due else None if study.forced else hindrance(table, study, "next")
            decisions.append(
                StudyDecision(
                    investigator=sheet.id,
                    name=sheet.name,
                    study=view,
                    stakes=tuple(rules.stakes(table, sheet, study)),
                    left=tuple(rules.left(table, sheet, reading)) if reading else (),
                    warning=rules.warning(table, sheet, study),
                    hindrance=why_not,
                    busy=busy,
                    offers=tuple(rules.offers(table, sheet, study).items()),
                )
            )
    return decisions


def book_slots(viewer: Viewer) -> Screen:
    table, who = viewer.perceived, viewer.sheet.id
    return {
        "studies": [Region(f"study-{each.id}", "books/study.html", each) for each in studies_of(table, who)],
        "books": [Region(f"book-{each.id}", "books/book.html", each) for each in books_of(table, who)],
        "spells": [Region(f"spell-{each.id}", "books/spell.html", each) for each in spells_of(table, who)],
    }


def decision_slots(viewer: Viewer) -> Screen:
    decisions = study_decisions(viewer.table)
    return {"queue": [Region(f"decision-{each.study.id}", "books/decision.html", each) for each in decisions]}


def library_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    spells = {each.id: each for each in table.all(Spell)}
    return {
        **party_dialog(viewer),
        "tomes": {each.id: each for each in table.all(Tome)},
        "spells": spells,
        "held": {(each.owner, each.tome) for each in table.all(Reading) if each.held},
        "rules": Books.of(table),
    }
