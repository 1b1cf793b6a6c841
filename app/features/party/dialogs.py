"""What the dialogs about the party are given."""

from app.engine.seats import lender, seat_of
from app.engine.steps import Choice
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.belongings.belongings import Belonging
from app.features.books.views import books_of
from app.features.fights.weapons import Weapon
from app.features.party.views import memorial
from app.features.presence.fallen import has_fallen
from app.features.presence.whereabouts import groups, party, whereabouts, witnesses
from app.features.seating.views import player_seats


def attendance_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    rows = [
        (Choice(each.id, each.name), whereabouts(table, each.id), seat_of(table, each.id), lender(table, each.id))
        for each in party(table)
    ]
    together = [[Choice(each.id, each.name) for each in group] for group in groups(table)]
    return {"rows": rows, "groups": together, "seats": player_seats(table)}


def memorial_dialog(viewer: Viewer) -> Context:
    return {"graves": memorial(viewer.perceived)}


def burial_dialog(viewer: Viewer) -> Context:
    sheet = viewer.sheet
    return {
        "who": Choice(sheet.id, sheet.name),
        "epitaph": next((each.epitaph for each in memorial(viewer.table) if each.id == sheet.id), ""),
        "heirs": [Choice(each.id, each.name) for each in party(viewer.table) if not has_fallen(each)],
    }


def give_dialog(viewer: Viewer) -> Context:
    table, who = viewer.perceived, viewer.sheet.id
    near = witnesses(table, who) - {who}
    return {
        "who": who,
        "near": [Choice(each.id, each.name) for each in party(table) if each.id in near],
        "items": [
            *(Choice(each.id, each.name) for each in table.owned(Belonging, who)),
            *(Choice(each.id, each.name) for each in table.owned(Weapon, who)),
            *(Choice(each.id, each.title) for each in books_of(table, who) if each.held),
        ],
    }
