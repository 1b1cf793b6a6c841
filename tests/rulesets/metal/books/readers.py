"""Readers and their books, for the tests of cursed books."""

from app.features.books.library import Tome
from app.features.books.views import books_of, spells_of, studies_of
from app.web.languages import say


def reader(game, name="Ada", mystic=21, **fields):
    """By default, four dice as a Mystic."""
    return game.add(name, skills={"mystic": mystic, **fields.pop("skills", {})}, **fields)


def book(game, key):
    return next(each for each in game.table.all(Tome) if each.key == key)


def own_book(game, **fields):
    return game.keeper("add_tome", **{"title": "Tide Tables", "complexity": "easy", "period_days": 1} | fields).made.id


def study(game, who, tome, days=0, **fields):
    made = game.keeper("start_study", investigator=who, tome=tome, **fields).made.id
    game.keeper("advance_time", days=days)
    return made


def read(game, who, faces, **fields):
    return game.keeper("resolve_study", investigator=who, rolls={"pool": faces}, **fields)


def due(game, who):
    return sum(each.due for each in studies_of(game.table, who))


def gains(game, who):
    """Mystic XP, Mythos XP and Tension boxes."""
    sheet = game.sheet(who)
    return sheet.xp("mystic"), sheet.xp("mythos"), sheet.tension.boxes


def aspects(game, who):
    return {each.name: each.xp for each in game.sheet(who).aspects}


def spells(game, who):
    return [each.key or each.name for each in spells_of(game.table, who)]


def english(words):
    return [say(each, "en") for each in words]


def left(game, who):
    return english(books_of(game.table, who)[0].left)
