"""What the reading pane shows, and the dialogs that its buttons open."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.board.finds import Find, FindView, find_view
from app.features.case_file.buttons import Block, giving, pieces_of
from app.features.case_file.holders import clues_by_source, holders
from app.features.case_file.pressing import button_on, quote_on
from app.features.case_file.writing import as_kind, blank_page
from app.features.chases.routes import route_on
from app.features.handouts.handouts import Handout, handout_view
from app.features.pages.asides import suspect_lines
from app.features.pages.front_matter import front_matter
from app.features.pages.index import index_of
from app.features.pages.pages import KINDS, Leaf, Page, digest
from app.features.pages.told import asides_in
from app.features.people.meeting import on_scene
from app.features.people.views import person_view
from app.features.presence.views import Pick
from app.features.presence.whereabouts import is_split, present
from app.features.prose.orders import Prose
from app.features.run_sheet.scenes import Scene
from app.features.run_sheet.views import scene_view
from app.features.stage.dialogs import can_be_staged
from app.features.stage.exhibits import has_screen
from app.refusal import NotFound
from app.words import _


@dataclass
class Folder:
    path: str
    pages: list[Page] = field(default_factory=list)
    folders: dict[str, "Folder"] = field(default_factory=dict)
    count: int = 0


def filed(pages: Iterable[Page]) -> Folder:
    root = Folder("")
    for page in pages:
        folder = root
        root.count += 1
        for name in filter(None, page.folder.split("/")):
            folder = folder.folders.setdefault(name, Folder(f"{folder.path}/{name}".lstrip("/")))
            folder.count += 1
        folder.pages.append(page)
    return root


def pins(table: Table) -> list[Page]:
    return [each for each in index_of(table).pages if each.pinned]


def contents(viewer: Viewer) -> Context:
    table, kind = viewer.table, viewer.asked.get("kind")
    pages, held = index_of(table).pages, holders(table)
    return {
        "kind": kind if kind in KINDS else None,
        "kinds": [each for each in KINDS if any(page.kind == each for page in pages) or each in (kind, "scene")],
        "tree": filed(each for each in pages if kind not in KINDS or each.kind == kind),
        "is_empty": not pages,
        "scenes": table.all(Scene) if kind == "scene" else (),
        "clues": clues_by_source(table) if kind == "clue" else (),
        "found": sum(bool(held[each.id]) for each in pages if each.kind == "clue"),
        "holders": held,
    }


def _card(page: Page | None) -> FindView | None:
    if isinstance(page, Leaf) and page.kind != "note":
        return find_view(page.id, Find(page=page.id, kind=page.kind).reading(page))
    return None


class Secrets(NamedTuple):
    withheld: list[str]
    # Lines that players would get, and that may be meant for the keeper.
    suspect: list[str]
    can_hide: bool = True


def _secrets(page: Page | None) -> Secrets | None:
    if isinstance(page, Handout):
        withheld = asides_in(page.title, page.text) if page.markdown else []
        return Secrets(withheld, suspect_lines(page.told.text), page.markdown)
    if page and page.kind == "clue" and (card := _card(page)):
        return Secrets(asides_in(page.title, page.body), suspect_lines(f"{card.title}\n{card.text}"))
    return None


def text_of(table: Table, page: Page) -> Context:
    """Its text, and what players would get of it."""
    return {
        "leaf": page,
        "pieces": pieces_of(table, page),
        "properties": front_matter(page.body).properties,
        "card": _card(page),
        "handout": handout_view(table, page.id, page) if isinstance(page, Handout) else None,
        "holders": holders(table),
        "is_split": is_split(table),
    }


def reading(viewer: Viewer) -> Context:
    table = viewer.table
    page = table.get(Page, viewer.asked.get("page"))
    return {
        **text_of(table, page),
        "backlinks": index_of(table).backlinks.get(page.id, ()),
        "clues": next((clues for source, clues in clues_by_source(table) if source is page), ()),
        "scene": scene_view(table, page) if isinstance(page, Scene) else None,
        "person": person_view(table, page) if isinstance(page, Leaf) and page.kind == "person" else None,
        # The button is shown only for a page with pictures, or where there is a shared screen.
        "has_stage": bool(any(page.pictures_shown) or (can_be_staged(page) and has_screen(table))),
        "has_route": bool(route_on(page)),
        "on_scene": bool(on_scene(table, page.id)),
    }


def writing(viewer: Viewer) -> Context:
    """A page to rewrite, one to copy, or a new one."""
    table, asked = viewer.table, viewer.asked
    if "page" in asked:
        page = table.get(Page, asked["page"])
    elif "like" in asked:
        page = table.get(Page, asked["like"]).but(id="")
    else:
        page = blank_page("note", asked.get("title", "")).but(folder=asked.get("folder", ""))
        page = as_kind(page, next((each for each in KINDS if each == asked.get("kind")), "note"))
    folders = sorted({each.folder for each in index_of(table).pages if each.folder})
    return {"leaf": page, "opened_on": digest(page.body), "folders": folders, "fields": dict(page)}


def _picks(table: Table, ticked: bool) -> list[Pick]:
    return [Pick(each.id, each.name, ticked and not each.unable()) for each in present(table)]


def button_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    page = table.get(Page, viewer.asked.get("page"))
    button = button_on(table, page, viewer.asked.get("button"))
    block = next((e for e in pieces_of(table, page) if isinstance(e, Block) and e.button == button), None)
    clue = button.loose.page_in(table, page) if button.loose else table.find(Page, str(button.order.fields.get("clue")))
    return {
        "leaf": page,
        "button": button,
        "card": _card(clue),
        "secrets": _secrets(clue),
        "difficulty": Prose.of(table).difficulty(button.order) if button.kind == "roll" else None,
        "character": block.found.character if block else None,
        "picks": _picks(table, button.kind not in ("blow", "book")),
        "switches": Prose.of(table).horror_switches,
    }


def quote_dialog(viewer: Viewer) -> Context:
    page = viewer.table.get(Page, viewer.asked.get("page"))
    quote = quote_on(viewer.table, page, viewer.asked.get("quote"))
    return {"leaf": page, "quote": quote, "picks": _picks(viewer.table, True), "has_screen": has_screen(viewer.table)}


def give_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    page = table.get(Page, viewer.asked.get("page"))
    if (order := giving(page)) is None:
        raise NotFound(_("There is nothing at this address."))
    return {
        **text_of(table, page),
        "order": order,
        "secrets": _secrets(page),
        "victims": [Choice(e.id, e.name) for e in sorted(present(table), key=lambda each: not each.insane)],
        "picks": _picks(table, True),
        "others": [(each.id, each.title) for each in index_of(table).pages if each.kind == page.kind and each != page],
        "roll": next(act for act, kind in table.ruleset.commands.items() if kind.cue_kind == "roll"),
    }
