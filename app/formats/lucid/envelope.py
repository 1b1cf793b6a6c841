"""What every export has: JSON that names its format, its version and its ruleset."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.engine.ruleset import Ruleset
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.registry import RULESETS
from app.words import Phrase, _

Document = dict[str, Any]

# UPGRADES[0] turns a document of version 1 into one of version 2, and so on. Add one with each database migration
# that renames or reshapes what is stored, and never change one that has been released.
UPGRADES: list[Callable[[Document], Document]] = []

# Parsed, a megabyte of `[],` takes thirty of memory, so size alone is no limit.
_MOST_VALUES = 12_000_000
_UNFINISHED = re.compile(r"[\w.+\\-]{0,30}\s*")

TOO_DEEP = _("That file is nested more deeply than any that Lucid writes.")


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    megabytes: int
    # For a file of this format that is offered where the other was expected.
    misplaced: Phrase

    @property
    def largest(self) -> int:
        return self.megabytes * 1_000_000

    @property
    def too_large(self) -> Phrase:
        return _("That file is too large: at most {megabytes} MB.", megabytes=self.megabytes)


CAMPAIGN = Format("lucid.campaign", 10_000, _("That file holds a whole campaign. Open it from the home page."))
CASE_FILE = Format("lucid.case_file", 20, _("That file is part of a scenario. Drop its whole folder on the case file."))
INVESTIGATOR = Format("lucid.investigator", 50, _("That file holds one investigator. Bring it in from a campaign."))


def seal(kind: Format, ruleset: Ruleset, parts: Mapping[str, Iterable[Any]]) -> bytes:
    return b"".join(sealed(kind, ruleset, parts))


def sealed(kind: Format, ruleset: Ruleset, parts: Mapping[str, Iterable[Any]]) -> Iterator[bytes]:
    """One entry to a line, so that the file can be searched, compared, and read a piece at a time."""
    write = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    head = write({"format": kind.name, "version": 1 + len(UPGRADES), "ruleset": ruleset.key})
    yield head.removesuffix("}").encode()
    for name, entries in parts.items():
        yield f',\n"{name}":[\n'.encode()
        for place, each in enumerate(entries):
            yield (",\n" * bool(place) + write(each)).encode()
        yield b"\n]"
    yield b"}\n"


def parsed(data: bytes) -> Any:
    return _parse(_decode(data))


def unseal(kind: Format, data: bytes, apart: Mapping[str, Sequence[Any]] = {}) -> tuple[Ruleset, Document]:
    """Its ruleset, and its other parts as the current version has them. Those `apart` were taken out of `data`."""
    document = parsed(data)
    name = document.get("format") if isinstance(document, dict) else None
    if name != kind.name:
        others = (each.misplaced for each in (CAMPAIGN, CASE_FILE, INVESTIGATOR) if each.name == name)
        raise Refusal(Code.WRONG_FORMAT, next(others, _("That file was not exported from Lucid.")))
    version, latest = document.get("version"), 1 + len(UPGRADES)
    if type(version) is not int or version < 1:
        raise Refusal(Code.WRONG_FORMAT, _("That file's “version” must be a whole number, such as 1."))
    if version > latest:
        reason = _(
            "That file comes from a newer Lucid: its format is version {version}, and this one reads up to {latest}. "
            "Update Lucid to open it.",
            version=version,
            latest=latest,
        )
        raise Refusal(Code.NEWER_VERSION, reason)
    document |= apart
    for upgrade in UPGRADES[version - 1 :]:
        document = upgrade(document)
    key = quoted(document.get("ruleset", ""))
    if key not in RULESETS:
        raise Refusal(
            Code.UNKNOWN_RULESET, _("That file is for rules that this Lucid does not have: “{name}”.", name=key)
        )
    return RULESETS[key], {
        name: part for name, part in document.items() if name not in ("format", "version", "ruleset")
    }


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if error.end == len(data):
            raise _cut_short() from None
        if not data.lstrip().startswith(b"{"):
            raise Refusal(Code.WRONG_FORMAT, _("That file was not exported from Lucid.")) from None
        # Which code page it is in can only be guessed, and a wrong guess would garble every name.
        raise Refusal(Code.WRONG_ENCODING, _("That file is not in UTF-8 or UTF-16. Save it again as UTF-8.")) from None


def _parse(text: str) -> Any:
    if not text.strip():
        raise Refusal(Code.NOT_JSON, _("That file is empty."))
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise Refusal(Code.TOO_LARGE, _("That file holds more entries than Lucid takes."))
    try:
        return json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise Refusal(Code.TOO_DEEP, TOO_DEEP) from None
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{") and '"lucid.' not in text:
            raise Refusal(Code.WRONG_FORMAT, _("That file was not exported from Lucid.")) from None
        if error.msg != "Extra data" and (
            error.msg.startswith("Unterminated") or _UNFINISHED.fullmatch(text, error.pos)
        ):
            raise _cut_short() from None
        reason = _(
            "That file is not valid JSON: see line {line}, column {column}.", line=error.lineno, column=error.colno
        )
        raise Refusal(Code.NOT_JSON, reason) from None
    except ValueError:
        raise Refusal(Code.UNSOUND_FILE, _("That file holds a number with far too many digits.")) from None


def _object(pairs: list[tuple[str, Any]]) -> Document:
    """Left alone, the second of two fields with one name would win in silence."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        name = next(name for name, _value in pairs if fields.pop(name, ...) is ...)
        raise Refusal(Code.NOT_JSON, _("That file gives “{name}” twice in one place.", name=quoted(name)))
    return fields


def _cut_short() -> Refusal:
    return Refusal(Code.CUT_SHORT, _("That file is cut short. Download or copy it again."))


def quoted(value: object) -> str:
    """A piece of a file, made fit to show in a refusal."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(value)[:60])
