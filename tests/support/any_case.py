"""Values for the case file's commands."""

from app.features.board.finds import Find
from app.features.case_file.buttons import Quote, buttons_of, pieces_of
from app.features.pages.pages import KINDS as PAGE_KINDS
from app.features.pages.pages import Leaf, Page
from tests.support.any_values import SECRET

PAGES = {
    "clue": f"> Wet boots.\n\n{SECRET}",
    "person": f"{SECRET}\n\nSTR 50 CON 60 SIZ 50 DEX 50 POW 50\nSkills: Listen 60%",
    "place": SECRET,
    "note": f"> Fog.\n\n{SECRET}: a Listen roll finds [[{SECRET} clue]], for 1/1D4 and 1D2 damage. [[{SECRET} person]]",
}


def case_values(table, name, chance):
    pages = {kind: [each.id for each in table.all(Leaf) if each.kind == kind] for kind in PAGES}
    values = {"person": pages["person"], "place": pages["place"], "page": [each.id for each in table.all(Page)]}
    values |= {"talent": ["detective" if table.ruleset.key == "metal" else "Listen"], "folder": ["A", "A/B"]}
    values |= {} if name == "remove_clue" else {"clue": pages["clue"]}
    if name == "write_page":
        # Every kind is given the same text, of which no player may get the secret.
        return values | {"kind": list(PAGE_KINDS), "text": [f"Fog %%{SECRET}%%"], "seen_as": ["Eels"]}
    if name == "plant_delusion" and chance.random() < 0.3:
        return values | {"kind": ["clue", "person"], "instead_of": [None, *pages["clue"], *pages["person"]]}
    return values


def case_needs(table, name, chance):
    """What must be sent, and must agree."""
    if name == "write_page":
        return {key: case_values(table, name, chance)[key] for key in ("text", "seen_as")} | {"markdown": [True]}
    if name in ("share_find", "take_find", "jot") and (finds := [each for each in table.all(Find) if each.owner]):
        find = chance.choice(finds)
        return {"investigator": [find.owner], "find": [find.id], "card": [find.id]}
    if name in ("use_button", "read_aloud") and table.all(Page):
        page = max(table.all(Page), key=lambda each: len(buttons_of(table, each)))
        quotes = [each.key for each in pieces_of(table, page) if isinstance(each, Quote)]
        return {"page": [page.id], "button": [each.key for each in buttons_of(table, page)], "quote": quotes}
    if name == "bring_from_page":
        return {"page": case_values(table, name, chance)["person"], "name": [None]}
    return {}
