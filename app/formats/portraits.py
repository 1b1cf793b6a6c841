"""A portrait that travels inside a file."""

import base64
import re

from app.features.imports.remarks import Remarks
from app.words import _

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftypavi|BM", re.DOTALL)


def portrait(text: str, remarks: Remarks) -> str | None:
    """From base64, bare or in a `data:` address. Its bytes say what it is, whatever the address claims."""
    if not text:
        return None
    try:
        picture = base64.b64decode("".join(text.rpartition(",")[2].split()).rstrip("=") + "==")
    except ValueError:
        picture = b""
    if not _PICTURE.match(picture):
        remarks.leave_out(_("The portrait is not a picture that Lucid can read."))
        return None
    return base64.b64encode(picture).decode()
