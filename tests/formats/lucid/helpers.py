"""Campaigns worth exporting: played at random in memory, or by hand on a server."""

from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from random import Random

from PIL import Image
from pydantic import ValidationError

from app.engine.characters import Investigator
from app.engine.perform import perform
from app.engine.seats import Sender, seat_for
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.books.library import Spell, Tome
from app.features.pictures.pictures import Picture
from app.formats.lucid.archive import archived
from app.formats.lucid.campaign_file import campaign_pieces
from app.formats.lucid.intake import Import, Newcomer
from app.formats.lucid.traveller import read_traveller, write_traveller
from app.refusal import Refusal
from app.store.saving import Campaign
from app.web.files.rehearsal import rehearse
from tests.support.any_player import any_command, open_the_library
from tests.support.any_values import SHEETS
from tests.support.api import Keeper, Seat, client
from tests.support.game import Game


class ChartedGame(Game):
    """It keeps the chart too, as the store would."""

    chart = ()

    def _keep(self, outcome):
        placed = (replace(line, order=(self._version + 1 << 20) + line.order) for line in outcome.chart)
        redone = self.undone_chart if outcome.redone else ()
        if outcome.undone:
            self.undone_chart = [line for line in self.chart if line.action in outcome.undone]
        kept = (line for line in self.chart if line.action not in outcome.undone)
        self.chart = sorted([*kept, *redone, *placed], key=lambda line: line.order)
        return super()._keep(outcome)

    def archive(self):
        journal = sorted((line for lines in self.lines.values() for line in lines), key=lambda line: line.order)
        pictures = {each.id: webp(each.width, each.height) for each in self.table.all(Picture)}
        return archived(self.table, pictures, journal, self.chart)


def write_campaign(archive):
    return b"".join(campaign_pieces(archive))


def played(ruleset, seed, commands=50):
    game, chance, bookish = ChartedGame(ruleset, seed), Random(seed), seed % 2
    for name in ("Ada", "Ben"):
        game.add(name, **SHEETS[ruleset])
    if bookish:
        open_the_library(game)
    for _ in range(commands):
        send, arguments, sent = any_command(game, chance, bookish)
        with suppress(Refusal, ValidationError):
            send(*arguments, **sent)
    if not game.table.all(Investigator):
        game.add("Cy")
    return game


def png(colour="red"):
    file = BytesIO()
    Image.new("RGB", (30, 20), colour).save(file, "PNG")
    return file.getvalue()


def webp(width, height):
    file = BytesIO()
    Image.new("RGB", (width, height)).save(file, "WEBP")
    return file.getvalue()


def evening(server):
    """A little of everything. Whatever Céleste's player may not know has SECRET in it."""
    keeper = Keeper(server)
    ada, ben = keeper.player("Céleste <b>d'Arcy</b>", skills={"Listen": 55}), keeper.player("Ben")
    who = {"investigator": ada.investigator}
    keeper.do("advance_time", days=3)
    picture = keeper.api.post(f"{keeper.path}/pictures", content=png()).json()["id"]
    letter = keeper.do("write_handout", title="A letter", text="Come at once. 🐙", picture=picture)["id"]
    keeper.do("write_handout", title="SECRET plans", text="Not shown yet.")
    keeper.do("show_handout", handout=letter, **who)
    keeper.do("add_spell", name="Wither", effect="It withers.", notes="SECRET notes", magic_points="7")
    keeper.do("grant_spell", spell="Wither", **who)
    figures = {"loss": "2D8", "mythos_initial": 3, "mythos_full": 7, "rating": 31, "weeks": 17}
    book = keeper.do("add_tome", title="The Tides", contents="SECRET lore", spells=["SECRET call"], **figures)["id"]
    keeper.do("start_study", tome=book, aim="skim", **who)
    keeper.do("add_belonging", name="Torch", **who)
    keeper.do("add_affliction", kind="phobia", name="Eels", **who)
    rolls = {"check": 90, "loss": 5, "idea": 5, "duration": 3, "bout": 1, "rounds": 7}
    keeper.do("sanity_check", loss="1/1D6", source="SECRET thing", rolls=rolls, **who)
    keeper.do("plant_delusion", kind="number", track="sanity", by=9, truth="SECRET truth", **who)
    keeper.do("plant_delusion", kind="possession", name="A warm key", **who)
    keeper.do("whisper", investigator=ben.investigator, text="SECRET whisper")
    keeper.do("sanity_check", loss="0/1", ask=True, investigator=ben.investigator)
    keeper.do("write_notes", text="SECRET of the keeper")
    ada.do("write_notes", text="Trust nobody.")
    return keeper, ada, ben


def export(seat, investigator=None):
    address = f"{seat.path}/investigators/{investigator}/export" if investigator else f"{seat.path}/export"
    return seat.api.get(address).raise_for_status().content


def send_campaign(server, data, **options):
    return client(server).post("/api/v1/campaigns/import", content=data, **options)


def keeper_of(server, response):
    assert response.status_code == 201, response.text
    return Seat(server, response.json()["id"], response.json()["token"])


def bring(seat, data):
    return seat.api.post(f"{seat.path}/imports", files={"files": data})


def arrived(response):
    ((entry,),) = (file["entries"] for file in response.raise_for_status().json()["files"])
    return entry


def moved(game, things, **options):
    """Into a campaign with the same options and lists and an empty library, whose clock reads otherwise."""
    setup = game.table.the(Setup)
    there = Game(game.table.ruleset.key, 1, **setup.options.model_dump() | options)
    there.table = there.table.holding(there.table.the(Setup).but(lists=setup.lists))
    there.keeper("advance_time", days=400)
    there.table = Table.of(there.table.ruleset, [e for e in there.table if not isinstance(e, Tome | Spell)])
    traveller = read_traveller(write_traveller(game.table.ruleset, things, {}), there.table)
    keeper = Sender(seat_for(there.table, "keeper"))
    outcome = perform(there.table, keeper, Import(newcomers=(Newcomer(traveller),)), Random(2))
    sheet = outcome.table.get(Investigator, outcome.made.each[0].made.id)
    rehearse(Campaign("", 0, outcome.table, {}), outcome.table, [sheet])
    return outcome.table, sheet
