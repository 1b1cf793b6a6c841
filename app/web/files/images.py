"""Re-encoding an uploaded picture: upright, of a size for a phone, and with nothing left but its pixels."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from app.features.pictures.pictures import Encoded
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

MOST_MEGABYTES = 50
LARGEST_UPLOAD = MOST_MEGABYTES * 1_000_000
MOST_MEGAPIXELS = 64
LONGEST_SIDE = 2400
PORTRAIT_SIDE = 600
MEDIA_TYPE = "image/webp"

TOO_LARGE = _(
    "That picture is too large: at most {megabytes} MB and {megapixels} megapixels.",
    megabytes=MOST_MEGABYTES,
    megapixels=MOST_MEGAPIXELS,
)
# Pillow refuses twice this before Lucid can ask for a JPEG at a fraction of its size. The limit above holds after.
Image.MAX_IMAGE_PIXELS = 260_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)


def re_encode(upload: bytes, side: int = LONGEST_SIDE) -> Encoded:
    with _opened(upload) as opened:
        image = _pixels(opened, side)
    encoded = BytesIO()
    # A new image, which knows nothing of where or when the old one was taken.
    Image.frombytes(image.mode, image.size, image.tobytes()).save(encoded, "WEBP", quality=85)
    return Encoded(encoded.getvalue(), *image.size)


def measured(upload: bytes) -> Encoded:
    """As it is, with only its header read."""
    with _opened(upload) as image:
        return Encoded(upload, *image.size)


def as_stored(upload: bytes) -> Encoded:
    same = measured(upload)
    return same if is_encoded(upload, same.width, same.height) else re_encode(upload)


@contextmanager
def _opened(upload: bytes) -> Iterator[Image.Image]:
    try:
        yield Image.open(BytesIO(upload), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise Refusal(Code.TOO_LARGE, TOO_LARGE) from None
    except _UNREADABLE:
        reason = _(
            "That file is not a picture that Lucid can read, or is cut short. Use JPEG, PNG, WebP, AVIF, GIF or BMP."
        )
        raise Refusal(Code.NOT_A_PICTURE, reason) from None


def is_encoded(data: bytes, width: int, height: int) -> bool:
    """Whether `re_encode` could have made it. Such a picture is kept as it is: encoding it again would wear it."""
    try:
        image = Image.open(BytesIO(data), formats=("WEBP",))
        if image.size != (width, height) or max(image.size) > LONGEST_SIDE:
            return False
        image.load()
    except (*_UNREADABLE, Image.DecompressionBombError):
        return False
    return not (getattr(image, "is_animated", False) or image.info.get("exif") or image.info.get("xmp"))


def _pixels(image: Image.Image, side: int) -> Image.Image:
    # A JPEG can be decoded at a fraction of its size, which is how the largest phone photos fit the limit.
    image.draft(None, (side, side))
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise Refusal(Code.TOO_LARGE, TOO_LARGE)
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        # Converted as it is, a 16-bit scan would be clipped to white.
        image = image.point(lambda value: value / 256)
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    return image.convert(mode)
