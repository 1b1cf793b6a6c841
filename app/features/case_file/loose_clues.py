"""Clues that are written in a scene, with no page of their own. One gets its page when it is first revealed."""

import re
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from markdown_it.token import Token

from app.engine.table import Table
from app.features.imports.skill_names import is_known_skill
from app.features.pages.asides import parted
from app.features.pages.markdown import PARSER, plain
from app.features.pages.names import one_line
from app.features.pages.pages import Leaf, Page
from app.features.pages.saving import as_link
from app.features.pages.told import told

_ONE = re.compile(
    r"(?:(?:core|key|obvious) )?(?:clue|indice)(?:\s(?:#|n°\s?)?[0-9]{1,3})?\s?(?:\([^()]*\)\s?)?:\s*", re.IGNORECASE
)
_SEVERAL = re.compile(r"(?:the |les )?(?:clues|indices)\s?:?", re.IGNORECASE)
_BRACKETS = re.compile(r"\s*\(([^()]{1,60})\)")
_MARKUP = re.compile(r"[\\*_`\[\]<>&~|#]")
_LONGEST_TITLE = 80


class LooseClue(NamedTuple):
    words: str

    @property
    def title(self) -> str:
        return one_line(shorten(self.words, _LONGEST_TITLE, placeholder="…")).removesuffix(".")

    @property
    def quote(self) -> str:
        """Nothing, if its title says it all."""
        escaped = _MARKUP.sub(r"\\\g<0>", self.words)
        return f"> {escaped}\n\n" if len(self.words) > _LONGEST_TITLE else ""

    def page_in(self, table: Table, source: Page) -> Leaf:
        """The page that it has, or else one with no id yet."""
        clues = (each for each in table.all(Leaf) if each.kind == "clue" and each.title == self.title)
        # The link files it under its scene, and the callout keeps the link from the players.
        text = f"{self.quote}> [!note]\n> [[{as_link(source.title)}]]\n"
        new = Leaf(title=self.title, filed_as="clue", folder=source.folder, text=text)
        return next((each for each in clues if each.folder == source.folder and self.quote in each.text), new)


def loose_clues(tokens: Sequence[Token]) -> Iterator[tuple[int, LooseClue]]:
    """After `Clue:`, and in a list under `Clues`. Each comes with the number of its paragraph's first line."""
    is_announced = is_listed = False
    for at, token in enumerate(tokens):
        if token.type.endswith("list_open") and not token.level:
            is_listed, is_announced = is_announced, False
        elif token.type.endswith("list_close") and not token.level:
            is_listed = False
        elif token.type == "inline" and token.map:
            words = plain(token.children)
            is_announced = token.level == 1 and bool(_SEVERAL.fullmatch(words))
            is_item = is_listed and token.level == 3 and tokens[at - 2].type == "list_item_open"
            is_clue = tokens[at - 1].type == "paragraph_open" and (is_item or _ONE.match(words))
            if is_clue and (public := _for_players(token.content)):
                yield token.map[0] + 1, LooseClue(public)


def _for_players(paragraph: str) -> str:
    """Without its label, its asides, or the skill that finds it."""
    public = told("", parted(paragraph).public, {}).text
    words = " ".join(plain(PARSER.parseInline(public)[0].children).split())
    words = words[label.end() :] if (label := _ONE.match(words)) else words
    words = _BRACKETS.sub(lambda found: "" if is_known_skill(found[1]) else found[0], words).strip()
    return words if any(map(str.isalnum, words)) else ""
