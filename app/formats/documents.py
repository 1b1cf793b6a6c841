"""JSON as other tools write it: one document, an array or one to a line, with values of no dependable type."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from app.features.imports.limits import DEEPEST, MOST_DOCUMENTS, MOST_VALUES
from app.features.stat_blocks.layout.printable import printable
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

# A title or a Markdown fence may come first.
_START = re.compile(r'^[ \t]*+(?:\{\s*+["\'“]|\[\s*+(?:\{|\[\s*+[\[{]))', re.MULTILINE)
_LONGEST_TITLE = 5000
_BETWEEN = re.compile(r"[\s,`]*+")
_LAST_WORD = re.compile(r"[\w.\\+-]{0,10}")
_EMPTY = frozenset({"", "-", "—", "–", "none", "null", "n/a"})
_CUT_SHORT = _("That file is cut short. Export or copy it again, to its very end.")
_TOO_DEEP = _("That file is nested too deeply: {most} levels at most.", most=DEEPEST)


@dataclass(frozen=True, slots=True)
class Node:
    """Any value. What is missing, or of another shape than was asked for, is empty."""

    value: object = None

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for key in path.lower().split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key.lower() in self.value

    def __bool__(self) -> bool:
        return bool(self.value) if isinstance(self.value, dict | list) else bool(self.text)

    def __iter__(self) -> Iterator["Node"]:
        """A list of one is often written bare."""
        return filter(None, map(Node, self.value if isinstance(self.value, list) else [self.value]))

    @property
    def members(self) -> list["Node"]:
        """Foundry's forms turn a list into an object with numbered keys."""
        return list(Node(list(self.value.values())) if isinstance(self.value, dict) else self)

    @property
    def unpacked(self) -> "Node":
        """Foundry stores some documents as a string of JSON inside another."""
        if not isinstance(self.value, str):
            return self
        try:
            return next(iter(find_documents(self.value, []) or ()), Node())
        except Refusal:
            return Node()

    @property
    def text(self) -> str:
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            return ""
        is_whole = isinstance(self.value, float) and self.value.is_integer()
        text = printable(str(int(self.value) if is_whole else self.value)).strip()
        return "" if text.lower() in _EMPTY else text

    @property
    def is_true(self) -> bool:
        return self.value is True or self.text.lower() == "true"


def find_documents(text: str, warnings: list[Phrase]) -> list[Node] | None:
    """None for a text that is not JSON."""
    start = _START.search(text, 0, _LONGEST_TITLE)
    if not start:
        return None
    if sum(map(text.count, ",{[")) > MOST_VALUES:
        raise Refusal(Code.TOO_LARGE, _("That file holds too much: {most} values at most.", most=MOST_VALUES))
    decoder = json.JSONDecoder(object_pairs_hook=_object, strict=False)
    values: list[object] = []
    at = _skip(text, start.start())
    while text.startswith(("{", "["), at):
        value, at = _next_value(decoder, text, at)
        values += value if isinstance(value, list) else [value]
        at = _skip(text, at)
        if len(values) > MOST_DOCUMENTS:
            raise Refusal(Code.TOO_LARGE, _("That pack holds too much: {most} entries at most.", most=MOST_DOCUMENTS))
    if text.startswith(('"', "}", "]"), at) or text.find("{", at) >= 0:
        raise _damaged(text, at)
    if at < len(text):
        warnings.append(_("The text after the JSON was left out."))
    _check_depth(values)
    return [Node(value) for value in values]


def _skip(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    return between.end() if between else at


def _next_value(decoder: json.JSONDecoder, text: str, at: int) -> tuple[object, int]:
    try:
        return decoder.raw_decode(text, at)
    except RecursionError:
        raise Refusal(Code.TOO_DEEP, _TOO_DEEP) from None
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or _LAST_WORD.fullmatch(text[error.pos :].strip()):
            raise Refusal(Code.CUT_SHORT, _CUT_SHORT) from None
        raise _damaged(text, error.pos) from None
    except ValueError:
        # A number with thousands of digits.
        raise _damaged(text, at) from None


def _damaged(text: str, at: int) -> Refusal:
    line, near = text.count("\n", 0, at) + 1, " ".join(text[at : at + 20].split())
    return Refusal(Code.NOT_JSON, _("That JSON is damaged on line {line}, at “{text}”.", line=line, text=near))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    seen: dict[str, object] = {}
    for key, value in pairs:
        if key in seen and seen[key] != value:
            raise Refusal(Code.NOT_JSON, _("That JSON gives two values for “{text}”.", text=printable(key[:40])))
        seen[key] = value
    return {key.strip().lower(): value for key, value in pairs}


def _check_depth(level: list[object]) -> None:
    for _depth in range(DEEPEST + 1):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [value for values in inside for value in values]
    if level:
        raise Refusal(Code.TOO_DEEP, _TOO_DEEP)
