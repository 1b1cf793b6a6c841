"""Text without what cannot be seen, so that it reads as it looks."""

import re
import unicodedata

_UNPRINTABLE = re.compile(
    # A terminal's colours first.
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_LINE_BREAK = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text))))
