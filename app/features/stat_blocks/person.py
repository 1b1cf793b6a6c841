"""One character's share of a block's statements."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.features.imports.limits import HIGHEST_POINTS, HIGHEST_SCORE
from app.features.imports.preview import Points
from app.features.imports.remarks import NOTHING
from app.features.stat_blocks.cells import PAIR, cells_at, numbers_in, qualified
from app.features.stat_blocks.figures import figures_in, read_number, value_of
from app.features.stat_blocks.ledger import Ledger
from app.features.stat_blocks.statements import NO_TEXT, Piece, Role, Roles, Statement
from app.words import Phrase, _, fold


class Said(NamedTuple):
    statement: Statement
    roles: Roles


class Person:
    def __init__(self, statements: Sequence[Statement], place: int, people: int, ledger: Ledger) -> None:
        self.place, self.people, self.ledger, self.remarks = place, people, ledger, ledger.remarks
        names = next((each.people for each in statements if len(each.people) == people), ())
        self._name = fold(names[place]) if names and len(set(names)) == people else ""
        self._everybody = set(map(fold, names))
        self._said = defaultdict[str, list[Said]](list)
        for statement in statements:
            self._take_share(statement)

    def _take_share(self, statement: Statement) -> None:
        values, names = statement.values, [fold(each) for each in statement.people]
        if self._name and names and set(names) <= self._everybody:
            # A second table may list them in another order, or only some of them.
            own = names.index(self._name) if self._name in names else None
        elif len(values) in (1, self.people):
            own = self.place % len(values)
        else:
            return self._said[statement.kind].append(Said(statement, {}))
        mine = values[own] if own is not None else {}
        for piece in (piece for roles in values for piece in roles.values() if piece not in mine.values()):
            self.ledger.belongs_to_another(piece)
        return self._said[statement.kind].append(Said(statement, mine)) if own is not None else None

    def all(self, kind: str) -> Sequence[Said]:
        return self._said[kind]

    def take(self, said: Said) -> Roles:
        self.ledger.use(said.statement.label)
        if said.statement.doubt:
            self.remarks.doubt(said.statement.doubt)
        return said.roles

    def first(self, kind: str) -> Roles:
        """The first that has figures, for the same word may start a line of prose."""
        given = [each for each in self.all(kind) if any(each.roles.values())]
        said = next((each for each in given if any(map(cells_at, each.roles.values()))), None) or next(
            iter(given), None
        )
        if not said:
            return {}
        # To say the same thing twice loses nothing.
        for again in (each for each in given if value_of(each.roles).text == value_of(said.roles).text):
            self.ledger.use(*[again.statement.label, value_of(again.roles)] * (again is not said))
        return self.take(said)

    def number(self, kind: str, what: Phrase, least: int = 0) -> int | None:
        if kind == "luck" and len(roles := self._roles(kind)) > 1:
            return read_number(roles, what, self.ledger)
        return read_number(self.first(kind), what, self.ledger, least, HIGHEST_SCORE)

    def words(self, kind: str) -> Piece:
        piece = value_of(self.first(kind))
        return piece.strip(' |\n"') if not NOTHING.fullmatch(piece.text) or kind == "armour" else NO_TEXT

    def text(self, kind: str) -> str:
        piece = self.words(kind)
        self.ledger.keep(piece)
        return " ".join(piece.text.split())

    def _roles(self, kind: str) -> dict[Role, Piece]:
        """“HP 12” and “Current HP 7” say one thing between them."""
        roles: dict[Role, Piece] = {}
        for said in self.all(kind):
            for role, piece in _apart(said.roles):
                if not figures_in(piece) or NOTHING.fullmatch(piece.text):
                    continue
                if role not in roles:
                    roles[role] = piece
                    self.take(said)
                elif roles[role].text == piece.text:
                    self.ledger.use(said.statement.label, piece)
        return roles

    def points(self, kind: str, what: Phrase, usual_most: int = 0) -> Points | None:
        """`usual_most` is for Sanity, whose maximum is not where it starts."""
        roles = self._roles(kind)
        now = next((role for role in ("current", "value", "total", "base", "percent") if role in roles), None)
        tops = ("most",) if usual_most else ("most", "total", "value", "base")
        top = next((role for role in tops if role in roles), None)
        if not now and (usual_most or not top):
            self._note_unread(kind, what)
            return None
        beside: Roles = {role: piece for role, piece in roles.items() if role in ("half", "fifth")}
        given = {role: roles[role] for role in roles if role in (now, top)}
        numbers = {role: self._one_or_two(piece, beside if role == now else {}, what) for role, piece in given.items()}
        known = [each for role in (now, top) for key, both in numbers.items() if key == role for each in both]
        if not known:
            return None
        has_top = top in numbers or len(set(known)) > 1
        return Points(current=known[0], max=max(known) if has_top else max(*known, usual_most))

    def _one_or_two(self, piece: Piece, beside: Roles, what: Phrase) -> list[int]:
        """“7/12” is what is left and the most, in that order whichever way it is written."""
        cell = figures_in(piece)[0]
        if cell.kind == "number" and len(both := cell.numbers) == 2 and max(both) <= HIGHEST_POINTS:
            self.ledger.use(cell.piece)
            if both[0] > both[1]:
                self.remarks.guess(
                    _("{what}: “{text}” was read as {number}.", what=what, text=cell.piece.text, number=both[1])
                )
            return sorted(both)
        number = read_number({**beside, "value": piece}, what, self.ledger, most=HIGHEST_POINTS)
        return [] if number is None else [number]

    def _note_unread(self, kind: str, what: Phrase) -> None:
        roles = self.first(kind)
        if "most" not in roles:
            read_number(roles, what, self.ledger)

    def damage_bonus(self) -> str | None:
        piece = value_of(self.first("damage_bonus"))
        cell = next(iter(cells_at(piece)), None)
        bonus = self.remarks.damage_bonus(cell.piece.text if cell else piece.text)
        self.ledger.use(cell.piece if cell and bonus else NO_TEXT)
        return bonus

    def loss(self) -> str | None:
        said = next((each for each in self.all("loss") if PAIR.search(value_of(each.roles).text)), None)
        piece = value_of(self.take(said) if said else self.first("loss"))
        pairs = [piece.found(each) for each in PAIR.finditer(piece.text)]
        if not pairs:
            if piece and not NOTHING.match(piece.text) and numbers_in(piece.text) != [0]:
                self.ledger.unread(_("Sanity loss"), piece)
            return None
        loss = self.remarks.loss(re.sub(r"\.$", "", piece.text[pairs[0].start - piece.start :]))
        self.ledger.use(pairs[0] if loss else NO_TEXT)
        if loss and len(pairs) > 1:
            self.remarks.guess(_("Several Sanity losses are given. The first was kept."))
        return loss


def _apart(roles: Roles) -> Iterator[tuple[Role, Piece]]:
    for role, piece in roles.items():
        inner = qualified(piece)
        yield from (
            ((role if each == "value" else each, part) for each, part in inner.items()) if inner else [(role, piece)]
        )
