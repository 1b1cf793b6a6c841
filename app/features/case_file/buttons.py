"""A page as the keeper reads it: its text, with a button wherever the text asks for something."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.engine.commands import CueKind
from app.engine.table import Table
from app.features.books.library import Tome
from app.features.case_file.loose_clues import LooseClue, loose_clues
from app.features.case_file.marks import marked
from app.features.fights.creatures import Species
from app.features.pages.index import index_of
from app.features.pages.layout import Aloud, Ended, Link, Marked, Missing, Said, Span, laid_out
from app.features.pages.markdown import Target, opening_heading, readable, tokens_of
from app.features.pages.names import name_key
from app.features.pages.pages import Kind, Page, digest
from app.features.people.numbers import characters_on
from app.features.prose.orders import Order
from app.features.prose.reading import orders_in
from app.features.stat_blocks.reading import Found

# The command that gives a page of each kind to the players, and its field.
GIVING: dict[Kind, tuple[str, str]] = {
    "handout": ("show_handout", "handout"),
    "person": ("meet", "person"),
    "place": ("visit_place", "place"),
    "clue": ("reveal_clue", "clue"),
}
# In a sentence with one of these, a clue may not be what a success brings.
_HEDGED = re.compile(
    r"\b(?:fail\w*|fumbl\w*|miss\w*|otherwise|unless|without|not|even|already|after|once|échec|échou\w+|rat[eé]\w*"
    r"|maladresse|sinon|sans|pas|même|déjà|après)\b",
    re.IGNORECASE,
)


class Button(NamedTuple):
    # The same for as long as the page says the same thing, whatever is written around it.
    key: str
    kind: CueKind
    label: str
    order: Order
    used: bool
    # For a roll: the title of the clue that it finds.
    finds: str = ""
    # A clue that is written in the text. Its order names no page until it has one.
    loose: LooseClue | None = None


class Linked(NamedTuple):
    label: str
    target: Target
    # With no page, it may still name a book or a creature.
    page: Page | None
    button: Button | None
    is_missing: bool = False


class Quote(NamedTuple):
    key: str
    text: str
    used: bool


class Block(NamedTuple):
    """The buttons that follow a stat block."""

    found: Found
    button: Button


Piece = str | Missing | Button | Linked | Quote | Block


def giving(page: Page) -> Order | None:
    act, field = GIVING.get(page.kind, ("", ""))
    return Order(act, {field: page.id}) if act else None


def in_library(table: Table, name: str) -> Tome | Species | None:
    key = name_key(name)
    tome = next((each for each in table.all(Tome) if name_key(each.title) == key), None)
    return tome or next((each for each in table.all(Species) if name_key(each.name) == key), None)


def pieces_of(table: Table, page: Page) -> list[Piece]:
    """A string is HTML."""
    return list(_Reader(table, page).pieces())


def buttons_of(table: Table, page: Page) -> list[Button]:
    found = (each.button if isinstance(each, Linked | Block) else each for each in pieces_of(table, page))
    return [each for each in found if isinstance(each, Button)]


def _figures_at(block: Found) -> list[int]:
    """The lines that hold its numbers. Those around them are prose like any other."""
    lines = (line for line in block.character.source if any(each.mark != "text" for each in line.stretches))
    return [line.number for line in lines] or [block.last_line]


class _Reader:
    def __init__(self, table: Table, page: Page) -> None:
        self.table, self.page, self.index = table, page, index_of(table)
        self.blocks, self.used, self.met = characters_on(page), marked(table, page.id), Counter[str]()
        self.figures = {line for each in self.blocks for line in _figures_at(each)}
        # Where the writer has linked to a page, its name needs no other link.
        self.unmentioned = {page.id, *(each.id for each in self.index.links(page))}

    def pieces(self) -> Iterator[Piece]:
        tokens, waiting = tokens_of(readable(self.page.body)), list(self.blocks)
        # The title stands above the text already.
        skipped = 3 if name_key(opening_heading(tokens)) == name_key(self.page.title) else 0
        clues = {} if self.page.kind in ("clue", "handout") else dict(loose_clues(tokens))
        names_a_page = False
        for part in laid_out(tokens[skipped:], self.page.pictures, self.page.title, self._spans):
            if isinstance(part, Said):
                if part.line in clues and not names_a_page:
                    yield self._loose(clues[part.line])
                names_a_page = False
            elif isinstance(part, Ended):
                yield from (self._block(each) for each in waiting if max(_figures_at(each)) <= part.line)
                waiting = [each for each in waiting if max(_figures_at(each)) > part.line]
            elif isinstance(part, Marked | Link):
                yield (piece := self._linked(part) if isinstance(part, Link) else self._marked(part))
                if isinstance(piece, Linked) and piece.page and piece.page.kind in ("clue", "handout"):
                    # That page's own button gives the clue.
                    names_a_page = True
            elif isinstance(part, Aloud):
                yield Quote(key := self._key(part.text), part.text, key in self.used)
            else:
                yield part
        yield from map(self._block, waiting)

    def _spans(self, text: str, line: int) -> Sequence[Span[Order | Page]]:
        orders = self._orders(text, line)
        names = [
            each
            for each in self.index.mentions.within(text, self.page)
            if each.meaning.id not in self.unmentioned
            and not any(each.start < order.end and order.start < each.end for order in orders)
        ]
        return [*(Span[Order | Page](*each) for each in orders), *(Span[Order | Page](*each) for each in names)]

    def _orders(self, text: str, line: int) -> Sequence[Span[Order]]:
        """The buttons that a paragraph asks for. Dice in a stat block get none, since they are its character's."""
        spans = orders_in(self.table.rules, text)
        if not self.figures.isdisjoint(range(line, line + text.count("\n") + 1)):
            return [each for each in spans if self._kind(each.meaning) in ("roll", "horror")]
        return spans

    def _kind(self, order: Order) -> CueKind:
        kind = self.table.ruleset.commands[order.act].cue_kind
        assert kind
        return kind

    def _key(self, text: str) -> str:
        self.met[text] += 1
        return digest(f"{self.met[text]} {text}")

    def _button(self, label: str, order: Order) -> Button:
        key = self._key(repr(order))
        return Button(key, self._kind(order), label, order, key in self.used)

    def _loose(self, clue: LooseClue) -> Button:
        key, page = self._key(f"clue {clue.words}"), clue.page_in(self.table, self.page)
        order = Order("reveal_clue", {"clue": page.id} if page.id else {})
        return Button(key, "clue", clue.title, order, key in self.used, loose=clue)

    def _marked(self, part: Marked[Order | Page]) -> Button | Linked:
        if isinstance(part.meaning, Page):
            return self._linked(Link(Target(part.meaning.title), part.label), part.meaning)
        button = self._button(part.label, part.meaning)
        pages = (self.index.find(each, self.page) for each in part.links)
        clues = list({each.id: each for each in pages if each and each.kind == "clue"}.values())
        if button.kind != "roll" or len(clues) != 1 or _HEDGED.search(part.sentence):
            return button
        order = Order(button.order.act, {**button.order.fields, "clue": clues[0].id})
        return button._replace(order=order, finds=clues[0].title)

    def _linked(self, link: Link, named_page: Page | None = None) -> Linked:
        page, order = named_page or self.index.find(link.target, self.page), None
        if page:
            order = giving(page) if page.id != self.page.id else None
        elif named := in_library(self.table, link.target.name):
            creatures = Order("bring_creatures", {"species": named.id})
            order = Order("hand_tome", {"tome": named.id}) if isinstance(named, Tome) else creatures
        if order is None:
            return Linked(link.label, link.target, page, None, is_missing=page is None)
        # A name that comes up again and again has its button once.
        is_first = not self.met[repr(order)]
        button = self._button(page.title if page else link.target.name, order)
        return Linked(link.label, link.target, page, button if is_first else None)

    def _block(self, found: Found) -> Block:
        name = found.character.name
        return Block(found, self._button(name, Order("bring_from_page", {"page": self.page.id, "name": name})))
