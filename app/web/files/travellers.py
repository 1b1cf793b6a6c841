"""Taking one investigator out of a campaign, and checking the file of one who comes in."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from app.engine.characters import Investigator
from app.engine.table import Table
from app.features.pictures.pictures import Picture
from app.formats.lucid.own_copy import own_copy
from app.formats.lucid.traveller import Traveller, packed, read_traveller, write_traveller
from app.store.pictures import load_pictures
from app.web.chance import CHANCE
from app.web.files.downloads import attachment
from app.web.files.rehearsal import check_pictures
from app.web.gate.visitors import Credentials, store_of


async def export_investigator(request: Request, campaign: str, credentials: Credentials, id: str) -> Response:
    store = store_of(request)
    table = (await store.read(campaign)).table
    seat = credentials(table).seat
    seat.require(id)
    sheet = table.get(Investigator, id)
    things = packed(table, sheet) if seat.is_keeper else own_copy(table, seat, id, CHANCE)
    async with store.engine.connect() as connection:
        pictures = await load_pictures(connection, campaign, [e.id for e in things if isinstance(e, Picture)])
    data = await asyncio.to_thread(write_traveller, table.ruleset, things, pictures)
    return Response(data, media_type="application/json", headers=attachment(sheet.name, ".investigator.json"))


def checked_traveller(data: bytes, destination: Table) -> Traveller:
    traveller = read_traveller(data, destination)
    check_pictures(traveller.luggage, traveller.pictures)
    return traveller
