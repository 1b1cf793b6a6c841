"""From bytes to text, however they were saved."""

import re

from bs4 import UnicodeDammit

from app.features.stat_blocks.layout.printable import printable
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

_DOCUMENTS = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


def decode(data: bytes, warnings: list[Phrase]) -> str:
    return printable(as_written(data, warnings))


def as_written(data: bytes, warnings: list[Phrase]) -> str:
    """With its own spaces and line ends."""
    if data.startswith(_DOCUMENTS):
        raise Refusal(
            Code.NOT_TEXT, _("That is a PDF, a formatted document or an archive. Open it, and paste its text.")
        )
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if len(_BINARY.findall(text[:1000])) > 3:
        reason = _("That file is not text that Lucid can read. If it is JSON or a stat block, save it as UTF-8.")
        raise Refusal(Code.NOT_TEXT, reason)
    if decoded.contains_replacement_characters or not (decoded.original_encoding or "utf").startswith("utf"):
        warnings.append(_("This file's encoding was guessed. If its letters look wrong, save it as UTF-8."))
    elif "\ufffd" in text:
        warnings.append(_("Some letters were damaged when this file was saved. Check the names."))
    return text
