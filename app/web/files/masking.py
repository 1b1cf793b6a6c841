"""Blacking out what is still hidden of a map, before it leaves the server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from app.features.stage.maps import SIDE, Area

_DARK = "#0b0806"
# One at a time: a whole table asks for the same map at once, and all but the first find it made.
_WORKER = ThreadPoolExecutor(1, "masking")


async def masked(picture: bytes, areas: tuple[Area, ...]) -> bytes:
    return await asyncio.wrap_future(_WORKER.submit(_masked, picture, areas))


@lru_cache(maxsize=8)
def _masked(picture: bytes, areas: tuple[Area, ...]) -> bytes:
    whole = Image.open(BytesIO(picture)).convert("RGBA")
    # A map drawn in black on nothing needs paper under it.
    whole = Image.alpha_composite(Image.new("RGBA", whole.size, "#efe4c8"), whole).convert("RGB")
    mask = Image.new("L", whole.size)
    for area in areas:
        corners = [(x * whole.width / SIDE, y * whole.height / SIDE) for x, y in area.corners]
        ImageDraw.Draw(mask).polygon(corners, fill=0 if area.hidden else 255)
    # The dark creeps inwards only.
    soft = mask.filter(ImageFilter.BoxBlur(max(whole.size) / 200)).point(lambda value: max(0, 2 * value - 255))
    shown = Image.composite(whole, Image.new("RGB", whole.size, _DARK), ImageChops.darker(mask, soft))
    encoded = BytesIO()
    shown.save(encoded, "WEBP", quality=85, method=1)
    return encoded.getvalue()
