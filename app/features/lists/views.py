"""The dialogs in which the keeper looks after the lists."""

from typing import NamedTuple

from app.engine.lists import lists_of
from app.engine.setup import Setup
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.lists.lines import as_text, form_of
from app.features.lists.writing import list_named
from app.words import Term, Words


class Summary(NamedTuple):
    key: str
    title: Term
    size: int
    lines: str
    own: int
    struck: tuple[str, ...]


class Row(NamedTuple):
    key: str
    name: Term | str
    about: Words
    struck: bool


def summaries(table: Table) -> list[Summary]:
    found = []
    for kind in lists_of(table.rules).values():
        changes = kind.changes(table.the(Setup))
        size = len(kind.entries(table.rules).keys() - changes.struck)
        found.append(
            Summary(kind.key, kind.title, size, as_text(changes.written), len(changes.written), changes.struck)
        )
    return found


def worth_copying(source: Table, target: Table) -> list[Summary]:
    """The lists that the source has changed. Between two rulesets, only those that mean the same in both."""
    ours, same = lists_of(target.rules), source.ruleset is target.ruleset
    changed = (each for each in summaries(source) if each.own or each.struck)
    return [each for each in changed if each.key in ours and (same or ours[each.key].in_any_ruleset)]


def lists_dialog(viewer: Viewer) -> Context:
    return {"lists": summaries(viewer.table)}


def list_dialog(viewer: Viewer) -> Context:
    rules = viewer.table.rules
    kind = list_named(rules, viewer.asked.get("list", "skills"))
    changes, shipped = kind.changes(viewer.table.the(Setup)), kind.shipped(rules)
    rows = [Row(key, each.name, kind.about(rules, each), key in changes.struck) for key, each in shipped.items()]
    return {
        "kind": kind,
        "form": form_of(kind),
        "lines": as_text(changes.written),
        "rows": [each for each in rows if each.key not in kind.fixed],
    }
