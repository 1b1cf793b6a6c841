"""Making a campaign, reading it, and sending it commands."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request
from starlette.responses import Response

from app.features.handouts.api import PictureOut
from app.web.api.bearer import Visitor
from app.web.api.schemas import CampaignMade, CommandDone
from app.web.api.view import View, api_view
from app.web.chronicle.markdown import MARKDOWN, as_markdown
from app.web.chronicle.reading import Chronicle, Search
from app.web.commanding import NewCampaign, begin_campaign, delete_campaign, send_command
from app.web.files.exports import Duplicate, duplicate_campaign, export_campaign, import_campaign
from app.web.files.images import MEDIA_TYPE
from app.web.files.pictures import serve_picture, take_picture
from app.web.files.travellers import export_investigator
from app.web.gate.creation_key import CREATES
from app.web.gate.visitors import store_of
from app.web.languages import reader_locale

router = APIRouter(prefix="/campaigns")

_TAKES_A_FILE: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"application/json": {}, "application/zip": {}}}
}


@router.post("", status_code=201, dependencies=CREATES)
async def make_campaign(request: Request, wanted: NewCampaign) -> CampaignMade:
    """Make a campaign. The token is the keeper's, and is shown only this once."""
    campaign, made = await begin_campaign(request, wanted)
    assert made.token
    return CampaignMade(id=campaign.id, token=made.token)


@router.get("/{id}", response_model=View)
async def read_campaign(request: Request, id: str, credentials: Visitor) -> Response:
    """The campaign as this seat perceives it."""
    campaign = await store_of(request).read(id)
    view = api_view(campaign, credentials(campaign.table).seat, reader_locale(request))
    return Response(view.model_dump_json(), media_type="application/json")


@router.delete("/{id}", status_code=204)
async def remove_campaign(request: Request, id: str, credentials: Visitor) -> None:
    """Delete the campaign and all that is in it, for good: export it first. For the keeper only."""
    await delete_campaign(request, id, credentials)


@router.post("/{id}/commands", name="send_command")
async def command(
    request: Request, id: str, fields: Annotated[dict[str, Any], Body()], credentials: Visitor
) -> CommandDone:
    """Send one of the commands of the campaign's ruleset."""
    return CommandDone(**await send_command(request, id, credentials, fields))


@router.post(
    "/{id}/pictures",
    status_code=201,
    openapi_extra={"requestBody": {"required": True, "content": {"image/*": {}}}},
)
async def upload_picture(request: Request, id: str, credentials: Visitor) -> PictureOut:
    """Send a picture's bytes, for `write_handout`. For the keeper only."""
    return PictureOut.model_validate(await take_picture(request, id, credentials), from_attributes=True)


@router.post(
    "/{id}/portraits",
    status_code=201,
    openapi_extra={"requestBody": {"required": True, "content": {"image/*": {}}}},
)
async def upload_portrait(request: Request, id: str, credentials: Visitor) -> PictureOut:
    """Send a picture's bytes, to be the `portrait` of a new investigator or of `edit_sheet`."""
    return PictureOut.model_validate(await take_picture(request, id, credentials, portrait=True), from_attributes=True)


@router.get("/{id}/pictures/{picture}", response_class=Response, responses={200: {"content": {MEDIA_TYPE: {}}}})
async def read_picture(request: Request, id: str, picture: str, credentials: Visitor) -> Response:
    """A picture on one of this seat's handouts."""
    return await serve_picture(request, id, credentials, picture)


@router.get("/{id}/export")
async def download_campaign(request: Request, id: str, credentials: Visitor, zipped: bool = False) -> Response:
    """The whole campaign without its links, as JSON or as a zip with the pictures apart. For the keeper only."""
    return await export_campaign(request, id, credentials, zipped)


@router.post("/import", status_code=201, dependencies=CREATES, openapi_extra=_TAKES_A_FILE)
async def upload_campaign(request: Request) -> CampaignMade:
    """Make a campaign from an exported one. Every seat has a new link."""
    id, keeper = await import_campaign(request)
    return CampaignMade(id=id, token=keeper.token)


@router.post("/{id}/duplicate", name="duplicate_campaign", status_code=201, dependencies=CREATES)
async def duplicate(request: Request, id: str, credentials: Visitor, wanted: Duplicate | None = None) -> CampaignMade:
    """Copy the campaign as it stands for another group, with a free seat for each investigator. For the keeper only."""
    copy, keeper = await duplicate_campaign(request, id, credentials, wanted or Duplicate())
    return CampaignMade(id=copy, token=keeper.token)


@router.get("/{id}/investigators/{investigator}/export")
async def download_investigator(request: Request, id: str, investigator: str, credentials: Visitor) -> Response:
    """One investigator as a file: the truth for the keeper, and for their player only what they perceive."""
    return await export_investigator(request, id, credentials, investigator)


@router.get("/{id}/chronicle", response_class=Response, responses={200: {"content": {MARKDOWN: {}}}})
async def download_chronicle(
    request: Request, id: str, credentials: Visitor, search: Annotated[Search, Query()]
) -> Response:
    """This seat's journal by game day, as Markdown."""
    campaign = await store_of(request).read(id)
    return await as_markdown(Chronicle.open(request, campaign, credentials(campaign.table).seat, search))
