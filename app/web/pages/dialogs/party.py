"""What the dialogs about the party are given."""

from app.engine.seats import Seat, lender, seat_of
from app.engine.steps import Choice
from app.features.belongings.belongings import Belonging
from app.features.clues.clues import Clue
from app.features.evenings.evenings import latest_evening
from app.features.fights.weapons import Weapon
from app.features.money.purses import purse_of, written
from app.features.presence.fallen import has_fallen
from app.features.presence.whereabouts import groups, party, whereabouts, witnesses
from app.views.books import books_of
from app.views.handouts import handouts_held
from app.views.keeper import player_seats
from app.views.party import clue_views, memorial
from app.web.addresses import links_for
from app.web.pages.dialogs.visit import Context, Visit


def menu(visit: Visit) -> Context:
    return {"evening": latest_evening(visit.table), "graves": len(memorial(visit.table))}


def attendance(visit: Visit) -> Context:
    table = visit.table
    rows = [
        (Choice(each.id, each.name), whereabouts(table, each.id), seat_of(table, each.id), lender(table, each.id))
        for each in party(table)
    ]
    together = [[Choice(each.id, each.name) for each in group] for group in groups(table)]
    return {"rows": rows, "groups": together, "seats": player_seats(table)}


def graves(visit: Visit) -> Context:
    return {"graves": memorial(visit.table)}


def burial(visit: Visit) -> Context:
    sheet = visit.investigator
    return {
        "who": Choice(sheet.id, sheet.name),
        "epitaph": next((each.epitaph for each in memorial(visit.table) if each.id == sheet.id), ""),
        "heirs": [Choice(each.id, each.name) for each in party(visit.table) if not has_fallen(each)],
    }


def giving(visit: Visit) -> Context:
    table, who = visit.table, visit.investigator.id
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


def purse(visit: Visit) -> Context:
    held = purse_of(visit.table, visit.investigator.id)
    return {"purse": held, "cash": written(held.cents)}


def folder(visit: Visit) -> Context:
    return {"clues": clue_views(visit.table, visit.table.all(Clue), None)}


def sharing(visit: Visit) -> Context:
    who = visit.investigator.id
    return {"who": who, "handouts": [Choice(each.id, each.title) for each in handouts_held(visit.table, who)]}


def shared_screen(visit: Visit) -> Context:
    seat = next((each for each in visit.table.all(Seat) if each.role == "screen"), None)
    return {"screen": seat, "links": links_for(visit.request, visit.campaign)}
