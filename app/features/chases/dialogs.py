"""What the keeper's dialogs about a chase are given."""

from app.engine.characters import Character, Investigator
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.chases.chasing import Chasing
from app.features.chases.obstacles import first_free_gap
from app.features.chases.routes import route_on
from app.features.chases.track import KINDS, Chase, Obstacle, Runner, obstacles_in, runners_in, running
from app.features.fights.creatures import Creature, Species
from app.features.fights.dialogs import named
from app.features.pages.index import index_of, once_each
from app.features.pages.pages import Page
from app.features.people.numbers import characters_on
from app.features.presence.whereabouts import present
from app.refusal import NotFound
from app.words import Words, _


def _candidates(table: Table, page: Page | None = None) -> Context:
    """Who is on the scene, and who could be brought on. Those on `page`, and on the pages it links to, come first."""
    busy, creatures = {each.who for each in table.all(Runner)}, table.all(Creature)
    here: list[Character] = [each for each in (*present(table), *creatures) if not (each.dead or each.id in busy)]
    brought = {table.get(Species, each.species).page for each in creatures}
    pages = {
        each.id: each for each in (*([page, *index_of(table).links(page)] if page else ()), *index_of(table).pages)
    }
    names = {id: name for id, each in pages.items() if (name := _character_on(each))}
    written = [Choice(id, name) for id, name in names.items() if pages[id].kind != "person" or id not in brought]
    others = [Choice(e.id, e.name) for e in table.all(Species) if names.get(e.page or "") != e.name]
    return {
        "here": [Choice(each.id, _label(table, each)) for each in here],
        "party": [each.id for each in here if isinstance(each, Investigator) and not each.unable()],
        "others": [*written, *others] if page else [*others, *written],
        **Chasing.of(table).lists(table),
    }


def _label(table: Table, who: Character) -> Words:
    if not who.figment:
        return who.name
    return _("{name} (seen only by {victim})", name=who.name, victim=table.get(Character, who.figment.victim).name)


@once_each
def _character_on(page: Page) -> str | None:
    """The name of the person that the page is about, or else of its first stat block."""
    if page.kind == "person":
        return page.title
    return next((each.character.name for each in characters_on(page)), None)


def _page(viewer: Viewer) -> Page | None:
    return viewer.table.find(Page, viewer.asked.get("page"))


def _routes(viewer: Viewer) -> Context:
    routes = [(each, route) for each in index_of(viewer.table).pages if (route := route_on(each))]
    page = _page(viewer)
    return {"routes": [(route, each.title) for each, route in routes], "route": route_on(page) if page else ""}


def start_dialog(viewer: Viewer) -> Context:
    fleeing = viewer.table.find(Investigator, viewer.shown)
    return {**_candidates(viewer.table, _page(viewer)), **_routes(viewer), "fleeing": fleeing and fleeing.id}


def _chase(viewer: Viewer) -> Chase:
    return viewer.table.get(Chase, viewer.asked.get("chase"))


def ground_dialog(viewer: Viewer) -> Context:
    table, chase = viewer.table, _chase(viewer)
    return {
        **_routes(viewer),
        **Chasing.of(table).lists(table),
        "chase": chase,
        "after": first_free_gap(table, chase.id),
    }


def obstacle_dialog(viewer: Viewer) -> Context:
    table, chase, after = viewer.table, _chase(viewer), viewer.asked.get("after", "")
    if not (after.isascii() and after.isdecimal() and len(after) < 4):
        raise NotFound(_("There is nothing at this address."))
    obstacle = obstacles_in(table, Obstacle, chase.id).get(int(after))
    return {**Chasing.of(table).lists(table), "chase": chase, "after": int(after), "obstacle": obstacle, "kinds": KINDS}


def runners_dialog(viewer: Viewer) -> Context:
    table, chase = viewer.table, _chase(viewer)
    runners = [table.get(Character, each.who) for each in runners_in(table, Runner, chase.id) if not each.rides_with]
    return {**_candidates(table), "chase": chase, "runners": named(runners)}


def runner_dialog(viewer: Viewer) -> Context:
    table, who = viewer.table, viewer.character
    runner, rules = running(table, Runner, who.id), Chasing.of(viewer.table)
    drivers = [each for each in runners_in(table, Runner, runner.chase) if each.vehicle_name and each != runner]

    return {
        **rules.lists(table),
        "who": Choice(who.id, who.name),
        "is_creature": isinstance(who, Creature),
        "runner": runner,
        "options": rules.options(table, runner, keeper=True),
        "drivers": named([table.get(Character, each.who) for each in drivers if each.side == runner.side]),
        "foes": named([table.get(Character, each.who) for each in drivers if each.side != runner.side]),
    }
