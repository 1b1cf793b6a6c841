"""A seat's view of its campaign, in the API's shapes."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any

from pydantic import BaseModel, create_model

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.journal import KEEPER, Line
from app.engine.perception import as_perceived
from app.engine.seats import Seat
from app.engine.setup import Setup
from app.engine.steps import Waiting
from app.engine.table import Table
from app.features.books.library import Spell, Tome
from app.features.downtime.downtime import Downtime
from app.features.fights.creatures import Species
from app.features.presence.whereabouts import Whereabouts
from app.features.reminders.reminders import Reminder
from app.rulesets.registry import RULESETS
from app.store.campaigns import Campaign
from app.views.delusions import delusions
from app.views.handouts import NoticeView, folder, notices
from app.views.journal import Marks, lines_for, marks_by_action, readers
from app.views.party import face_for
from app.views.player import notes_of
from app.views.prompts import Prompt, keeper_prompts, player_prompts
from app.views.shared_screen import public_lines
from app.views.sheet import Face, face, sheet_view
from app.web.api import fights, party, schemas
from app.web.languages import Locale, say

SHEETS: Mapping[str, type[BaseModel]] = {
    key: create_model(f"{key.title()}Investigator", __base__=(ruleset.api_sheet, schemas.WholeSheet))
    for key, ruleset in RULESETS.items()
}
_ANY_INVESTIGATOR: Any = reduce(or_, [*SHEETS.values(), schemas.PublicFace])


class View(schemas.CampaignView):
    investigators: list[_ANY_INVESTIGATOR]


def api_view(campaign: Campaign, seat: Seat, locale: Locale) -> BaseModel:
    table = as_perceived(campaign.table, seat)
    setup, mine, marks = table.the(Setup), readers(table, seat), marks_by_action(table)
    prompts = [each.prompt for each in keeper_prompts(table)] if seat.is_keeper else player_prompts(table, mine)
    hints = {each.id for each in table.all(Waiting) if each.is_hint}
    lines = public_lines(table, campaign.recent) if seat.role == "screen" else lines_for(campaign.recent, mine)
    on_paper = [each.owner or "" for each in table.all(Whereabouts) if each.on_paper]
    unread = [*notices(table, None), *notices(table, on_paper)] if seat.is_keeper else notices(table, mine)
    return View(
        id=campaign.id,
        name=setup.name,
        ruleset=table.ruleset.key,
        language=setup.language,
        options=setup.options.model_dump(),
        now=table.the(Clock).now,
        seat=_seat(table, seat.but(token=None)),
        seats=[_seat(table, each) for each in table.all(Seat) if seat.is_keeper],
        notes=notes_of(table, seat),
        **(_behind_the_screen(table, locale) if seat.is_keeper else {}),
        fight=fights.fight(campaign.table, table, seat, locale),
        **party.for_anyone(table, seat),
        notices=[_notice(each, locale) for each in unread],
        waiting=[_step(table, each, locale, seat) for each in prompts if each.id not in hints],
        hints=[_step(table, each, locale, seat) for each in prompts if each.id in hints],
        journal=[_line(each, marks[each.action], locale) for each in lines],
        investigators=[
            _sheet(table, each, locale, seat)
            if seat.is_keeper or each.id in mine
            else _face(_seen_from(table, each, seat), locale)
            for each in table.all(Investigator)
        ],
    )


def _behind_the_screen(table: Table, locale: Locale) -> dict[str, Any]:
    lists: dict[str, tuple[type[BaseModel], Sequence[object]]] = {
        "handouts": (schemas.HandoutOut, folder(table)),
        "tomes": (schemas.TomeOut, table.all(Tome)),
        "spells": (schemas.Named, table.all(Spell)),
        "bestiary": (schemas.Named, table.all(Species)),
        "reminders": (schemas.ReminderOut, table.all(Reminder)),
    }
    return {
        **{name: [out.model_validate(e, from_attributes=True) for e in some] for name, (out, some) in lists.items()},
        **party.for_the_keeper(table),
        "creatures": fights.creatures(table, locale),
        "downtime_until": next((table.the(Clock).date_at(each.end) for each in table.all(Downtime)), None),
    }


def _seat(table: Table, seat: Seat) -> schemas.SeatOut:
    return schemas.SeatOut(
        id=seat.id, role=seat.role, investigators=[each.id for each in seat.runs(table)], token=seat.token
    )


def _seen_from(table: Table, sheet: Investigator, seat: Seat) -> Face:
    view = face_for(table, sheet, seat.investigators)
    # Anybody may hold the invitation.
    return view._replace(signs=()) if seat.role == "invitation" else view


def _face(view: Face, locale: Locale) -> schemas.PublicFace:
    visible = [say(sign.text, locale) for sign in view.signs]
    return schemas.PublicFace(id=view.id, name=view.name, occupation=view.occupation, visible=visible)


def _sheet(table: Table, sheet: Investigator, locale: Locale, seat: Seat) -> BaseModel:
    view, campaign_language = sheet_view(table, sheet), table.the(Setup).language
    afflictions = [
        schemas.AfflictionOut(id=a.id, kind=a.kind, key=a.key, name=say(a.name, campaign_language), exposed=a.exposed)
        for a in view.afflictions
    ]
    fields = {
        **dict(_face(face(table, sheet), locale)),
        **dict(table.ruleset.api_sheet.of(sheet, table, campaign_language)),
        "age": sheet.age,
        "portrait": view.identity.portrait,
        "insanity": sheet.insanity,
        "afflictions": afflictions,
        "backstory": view.backstory,
        "belongings": view.belongings,
        "handouts": view.handouts,
        "books": view.books,
        "studies": view.studies,
        "spells": view.spells,
        "weapons": fights.weapons(table, sheet, seat.is_keeper, locale),
        "armour": sheet.armour,
        **party.on_a_sheet(table, sheet.id),
    }
    if seat.is_keeper:
        lies = [
            schemas.DelusionOut(id=d.id, kind=d.kind, state=d.state, claim=say(d.claim, locale), truth=d.truth)
            for d in delusions(table, sheet.id)
        ]
        fields["delusions"] = [each for each in lies if each.state == "active"]
        fields["dormant_delusions"] = [each for each in lies if each.state != "active"]
    return SHEETS[table.ruleset.key].model_validate(fields, from_attributes=True)


def _step(table: Table, prompt: Prompt, locale: Locale, seat: Seat) -> schemas.StepOut:
    waiting = table.get(Waiting, prompt.id)
    step, question = waiting.step, prompt.question
    choices, usable = (
        [schemas.ChoiceOut(key=each.key, label=say(each.label, locale)) for each in group]
        for group in ((*question.choices, *question.others), question.usable)
    )
    return schemas.StepOut(
        id=prompt.id,
        investigator=prompt.investigator,
        kind=_kind(step.tag),
        asks="keeper" if step.asks == "keeper" or not table.find(Investigator, step.investigator) else "player",
        title=say(question.title, locale),
        text=[say(each, locale) for each in question.text],
        rolls=[each.key for each in question.dice],
        choices=choices,
        usable=usable,
        seen=waiting.seen if seat.is_keeper else None,
    )


def _line(line: Line, marks: Marks, locale: Locale) -> schemas.LineOut:
    told = line.fact.told()
    return schemas.LineOut(
        id=line.id,
        at=line.at,
        investigator=line.about,
        kind=_kind(line.fact.tag),
        text=say(told.text, locale),
        why=[say(each, locale) for each in told.why],
        quote=say(told.quote, locale) or None,
        roll=told.roll,
        action=line.action if line.reader == KEEPER else None,
        mark=marks.on(line),
    )


def _notice(notice: NoticeView, locale: Locale) -> schemas.NoticeOut:
    told = notice.fact.told()
    return schemas.NoticeOut(
        id=notice.id,
        investigator=notice.investigator,
        kind=_kind(notice.fact.tag),
        text=say(told.text, locale),
        why=[say(each, locale) for each in told.why],
        quote=say(told.quote, locale) or None,
    )


def _kind(tag: str) -> str:
    return tag.rpartition(".")[2]
