"""The cards of the people on the scene."""

from typing import NamedTuple

from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.board.finds import page_of_kind
from app.features.pages.pages import Leaf
from app.features.people.meeting import OnScene
from app.features.people.rolling import talent_named
from app.features.people.talents import Talents
from app.features.presence.whereabouts import present


class PersonView(NamedTuple):
    id: str
    title: str
    seen_as: str
    picture: str | None
    skills: tuple[Choice, ...]
    basics: tuple[Choice, ...]


def person_view(table: Table, person: Leaf) -> PersonView:
    rules = Talents.of(table)
    talents = rules.of_person(table, person)
    skills, basics = (tuple(Choice(e.key, rules.shown(e)) for e in talents if e.is_basic == b) for b in (False, True))
    return PersonView(person.id, person.title, person.seen_as, person.picture, skills, basics)


def people_slots(viewer: Viewer) -> Screen:
    people = (viewer.table.get(Leaf, each.person) for each in viewer.table.all(OnScene))
    return {
        "people": [Region(f"person-{each.id}", "people/card.html", person_view(viewer.table, each)) for each in people]
    }


def oppose_dialog(viewer: Viewer) -> Context:
    table, rules = viewer.table, Talents.of(viewer.table)
    person = page_of_kind(table, "person", viewer.asked.get("person"))
    talent = talent_named(table, person, viewer.asked.get("talent", ""))
    return {
        "person": person_view(table, person),
        "talent": talent,
        "usual": rules.usual,
        "answers": [Choice(each.key, each.name) for each in rules.answers(table, talent)],
        "party": present(table),
    }
