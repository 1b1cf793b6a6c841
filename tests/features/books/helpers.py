"""A small library, and short ways to read it."""

from app.features.books.views import spells_of, studies_of
from app.features.downtime.downtime import Digest
from app.features.notices.notices import Notice
from app.web.languages import say

LEDGER = {"title": "The Ledger", "loss": "1D10", "mythos_initial": 2, "mythos_full": 5, "rating": 20, "weeks": 2}
LEDGER |= {"cover": "Damp calfskin", "contents": "Singers on the reef", "spells": ["Still Water"]}


def write(game, **fields):
    return game.keeper("add_tome", **LEDGER | fields).made.id


def start(game, who, tome, aim="skim", **fields):
    return game.keeper("start_study", investigator=who, tome=tome, aim=aim, **fields).made.id


def resolve(game, who, fields=None, /, **rolls):
    """By default one point is lost."""
    return game.keeper("resolve_study", investigator=who, rolls={"loss": 1, **rolls}, **fields or {})


def read(game, who, tome, aim="skim", fields=None, /, **rolls):
    """From the first page to the last, in an hour."""
    start(game, who, tome, aim, hours=1)
    game.keeper("advance_time", hours=1)
    resolve(game, who, fields, **rolls)
    return game.sheet(who)


def madden(game, who):
    """Five points lost, ten hours of temporary insanity and a bout."""
    rolls = {"check": 95, "idea": 1, "duration": 10, "bout": 1, "rounds": 5}
    game.keeper("sanity_check", investigator=who, loss="0/5", rolls=rolls)


def studies(game, who):
    return studies_of(game.table, who)


def progress(game, who):
    return [(each.aim, each.state, each.percent) for each in studies(game, who)]


def time_left(game, who):
    return studies(game, who)[0].done_at - game.clock.now


def spells(game, who):
    return [each.name for each in spells_of(game.table, who)]


def digests(game):
    return [each.fact for each in game.table.all(Notice) if isinstance(each.fact, Digest)]


def events(game):
    """Those of the one digest."""
    (digest,) = digests(game)
    return [(each.at, each.name, say(each.fact.told().text, "en")) for each in digest.events]


def shown(game, who):
    """All that reaches a player."""
    return f"{game.screen(who)}\n{game.journal(who)}"
