"""From bytes to text, however they were saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

CUT_SHORT = _("That file is cut short. Export or copy it again, to its very end.")

# UTF-32 first, since its mark begins like that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_SAMPLE = 100_000
_FRENCH = "àâçèéêëîïôùûœÉ’«»—–×\u00a0"
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_UNPRINTABLE = re.compile(
    # A terminal's colours first.
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_LINE_BREAK = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_ANOTHER_SCRIPT = re.compile("[\xc0-\xff]{4}")


def decode(data: bytes, warnings: list[Phrase]) -> str:
    if data.startswith(_DOCUMENTS):
        raise Refusal(
            Code.NOT_TEXT, _("That is a PDF, a formatted document or an archive. Open it, and paste its text.")
        )
    text = _wide(data) or _narrow(data.removeprefix(codecs.BOM_UTF8), warnings)
    if len(_BINARY.findall(text[:1000])) > 3:
        raise Refusal(Code.NOT_TEXT, _("That file is not text. Lucid reads JSON exports and pasted stat blocks."))
    if "\ufffd" in text:
        warnings.append(_("Some letters were damaged when this file was saved. Check the names."))
    return printable(_mended(text))


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text))))


def _wide(data: bytes) -> str | None:
    encoding = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None:
        # With no mark, UTF-16 shows by the empty half of each Latin letter.
        start = data[:2000]
        even, odd = start[::2].count(0), start[1::2].count(0)
        if abs(even - odd) * 8 <= len(start):
            return None
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    if len(data) % 2:
        raise Refusal(Code.CUT_SHORT, CUT_SHORT)
    return data.decode(encoding, errors="replace")


def _narrow(data: bytes, warnings: list[Phrase]) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    sample = data[:_SAMPLE]
    as_utf8 = sample.decode(errors="replace")
    damaged = as_utf8.count("\ufffd")
    if sum(not letter.isascii() for letter in as_utf8) > 2 * damaged:
        return data.decode(errors="replace")
    encoding = max(
        ("cp1252", "mac_roman", "cp850"),
        key=lambda encoding: sum(map(sample.decode(encoding, errors="replace").count, _FRENCH)),
    )
    text = data.decode(encoding, errors="replace")
    if _ANOTHER_SCRIPT.search(text):
        warnings.append(_("This file's encoding was guessed. If its letters look wrong, save it as UTF-8."))
    return text


def _mended(text: str) -> str:
    """UTF-8 that was opened as Windows-1252, and saved again. Hardly any other text survives the way back."""
    with suppress(UnicodeError):
        return text.encode("cp1252").decode()
    return text
