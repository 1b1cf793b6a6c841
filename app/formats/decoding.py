"""From bytes to text, however they were saved."""

import re
import unicodedata

from bs4 import UnicodeDammit

from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

_DOCUMENTS = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_UNPRINTABLE = re.compile(
    # A terminal's colours first.
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_LINE_BREAK = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")


def decode(data: bytes, warnings: list[Phrase]) -> str:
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
    return printable(text)


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text))))
