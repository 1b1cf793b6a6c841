"""Taking a handout's picture or a portrait, and serving it to the seats that may see it."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from app.engine.perform import Outcome
from app.engine.play import Play
from app.features.pictures.pictures import Picture, add_picture
from app.features.stage.map_views import masked_id
from app.features.stage.maps import Map
from app.refusal import NotFound
from app.store.pictures import load_picture, save_picture
from app.web.chance import CHANCE
from app.web.files.images import LONGEST_SIDE, MEDIA_TYPE, PORTRAIT_SIDE, re_encode
from app.web.files.masking import masked
from app.web.files.shown_pictures import pictures_for
from app.web.gate.visitors import Credentials, keeper_only, not_a_screen, store_of
from app.words import _


async def take_picture(request: Request, campaign: str, credentials: Credentials, portrait: bool = False) -> Picture:
    """The upload is not even read until the sender is known to be allowed it."""
    store = store_of(request)
    seat = credentials((await store.read(campaign)).table).seat
    (not_a_screen if portrait else keeper_only)(seat)
    encoded = await asyncio.to_thread(re_encode, await request.body(), PORTRAIT_SIDE if portrait else LONGEST_SIDE)
    async with store.change(campaign) as transaction:
        table = transaction.campaign.table
        play = Play(table, credentials(table), CHANCE)
        picture = add_picture(play, encoded.width, encoded.height, portrait)
        await transaction.save(Outcome.of(play))
        await save_picture(transaction.connection, campaign, picture.id, encoded.data)
    return picture


async def serve_picture(request: Request, campaign: str, credentials: Credentials, id: str) -> Response:
    found, data = await store_of(request).read(campaign), None
    plan = next((each for each in found.table.all(Map) if masked_id(each) == id), None)
    if id in pictures_for(found.table, credentials(found.table).seat):
        async with store_of(request).engine.connect() as connection:
            data = await load_picture(connection, campaign, plan.picture if plan else id)
    if data is None:
        raise NotFound(_("There is nothing at this address."))
    if plan:
        data = await masked(data, plan.areas)
    return Response(data, media_type=MEDIA_TYPE, headers={"Cache-Control": "private, max-age=86400"})
