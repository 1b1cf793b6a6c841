"""Cutting a page into its stat blocks, each with its name."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.features.imports.remarks import quoted
from app.features.stat_blocks.grids import Grid
from app.features.stat_blocks.headings import Heading, is_a_part, owners
from app.features.stat_blocks.labels import find_labels
from app.features.stat_blocks.page import Page
from app.features.stat_blocks.statements import NO_TEXT, Piece
from app.features.stat_blocks.text.fields import true_labels
from app.features.stat_blocks.titles import (
    FORM,
    Title,
    end_of_statistics,
    find_title,
    is_capitalised,
    lines_above,
    members,
    read_title,
)
from app.words import Phrase, _

_NEAR = 3000
_TITLE_FIELD = re.compile(r"(?i)tit(?:le|re) ?: ?[\"']?([^\"]+?)[\"']?")


@dataclass(frozen=True, slots=True)
class Block:
    grid: Grid
    title: Title
    end: int
    # A name or a number for each of its people, where no table gives them.
    members: Sequence[Piece] = ()
    doubt: Phrase | None = None

    @property
    def start(self) -> int:
        return self.title.start


@dataclass(frozen=True, slots=True)
class Cutter:
    page: Page
    headings: Sequence[Heading]
    french: bool

    def blocks(self, grids: Sequence[Grid]) -> list[Block]:
        """From the last, since each runs until the start of the next."""
        blocks, end = [], len(self.page.text)
        for at in reversed(range(len(grids))):
            next_grid = grids[at + 1].start if at + 1 < len(grids) else len(self.page.text)
            blocks.append(self._block(grids[at], min(grids[at - 1].end, grids[at].start) if at else 0, end, next_grid))
            end = blocks[-1].start
        return blocks[::-1]

    def headings_in(self, start: int, end: int) -> Sequence[Heading]:
        first, last = (
            bisect_left(self.headings, each, key=lambda heading: heading.line.start) for each in (start, end)
        )
        return self.headings[first:last]

    def _block(self, grid: Grid, floor: int, end: int, next_grid: int) -> Block:
        since = self.headings_in(floor, grid.start)
        top = end_of_statistics(self.page.piece(floor, grid.start), self.french) if floor else 0
        lines = lines_above(self.page, top, grid.start)
        heads = members(lines, grid.people) if grid.people > 1 and lines and not grid.is_table else ()
        written = find_title(lines, self._loss(grid.end, end), self.french)
        candidates = owners(since, next_grid)
        owner = candidates[0] if candidates else None
        doubt = None
        if owner and not (written and _outranks(written, owner, lines, next_grid)):
            title, end = read_title(owner.line), self._end_of(owner, grid, end)
            if rival := next((each for each in candidates[1:] if each.end <= next_grid), None):
                doubt = _named_rather(title.name, read_title(rival.line).name) if not owner.is_a_person else None
            elif written and written.start > owner.line.start and not owner.is_a_person:
                doubt = _named_rather(title.name, written.name) if is_capitalised(written.name.text) else None
            title = self._with_its_form(title, owner, since[-1], next_grid)
        else:
            title = written or self._untitled(since, grid, floor)
            end = self._end_of(since[-1], grid, end) if since and written and not since[-1].is_part else end
        starts = (title.start, *(each.start for each in heads), self._name_field(top, grid.start))
        is_first_on_page = not floor and self.page.lines[0].is_front_matter and next_grid == len(self.page.text)
        start = 0 if is_first_on_page else min(grid.start, *starts)
        return Block(grid, replace(title, start=self._line_start(start, floor)), max(end, grid.end), heads, doubt)

    def _line_start(self, start: int, floor: int) -> int:
        """A row is never cut in two."""
        index = self.page.line_at(start)
        return max(floor, self.page.starts[index]) if self.page.lines[index].cells else start

    def _loss(self, start: int, end: int) -> str:
        text = self.page.text[start : min(end, start + _NEAR)]
        return next((text[each.end :].partition("\n")[0] for each in find_labels(text) if each.kind == "loss"), "")

    def _name_field(self, start: int, end: int) -> int:
        text = self.page.piece(max(start, end - _NEAR), end)
        return next((text.start + each.start for each in true_labels(text, self.french) if each.kind == "name"), end)

    def _end_of(self, owner: Heading, grid: Grid, limit: int) -> int:
        """At the next heading that is neither under it nor a part of it."""
        level = owner.level if owner.end > grid.start else owner.level - 1
        others = (each for each in self.headings_in(grid.end, limit) if each.level <= level)
        return next((each.line.start for each in others if each.level < owner.level or not each.is_part), limit)

    def _with_its_form(self, title: Title, owner: Heading, nearest: Heading, next_grid: int) -> Title:
        """“Werewolf”, with one block under “Human form” and the next under “Wolf form”."""
        if nearest is owner or owner.end <= next_grid or not FORM.search(nearest.line.text):
            return title
        return replace(title, name=replace(title.name, text=f"{title.name.text} ({nearest.title.text})"))

    def _untitled(self, since: Sequence[Heading], grid: Grid, floor: int) -> Title:
        if not since:
            return Title(grid.start if floor or grid.start > _NEAR else 0, self._front_title(floor))
        nearest = since[-1]
        if shared := next((each for each in nearest.line_of_descent() if not each.is_part), None):
            name = read_title(shared.line).name
            return Title(nearest.line.start, replace(name, text=f"{name.text} ({nearest.title.text})"))
        # “Hester Quill Stats”, or a plain “The Creature”.
        start = min(each.line.start for each in nearest.line_of_descent() if each in since)
        name = read_title(nearest.line).name
        while name and is_a_part(name.text) and not re.fullmatch(r"(?i)(?:the|l[ae]) \w+", name.text):
            name = name.part(0, max(0, name.text.rfind(" ")))
        return Title(start, self._front_title(floor) or (name if " " in name.text else NO_TEXT))

    def _front_title(self, floor: int) -> Piece:
        for index, line in enumerate(self.page.lines):
            if floor or not line.is_front_matter:
                break
            if found := _TITLE_FIELD.fullmatch(line.text):
                return self.page.line(index).found(found, 1)
        return NO_TEXT


def _outranks(written: Title, owner: Heading, lines: Sequence[Piece], next_grid: int) -> bool:
    """Whether a line of text names the block, rather than the heading above it."""
    if written.start < owner.line.start:
        return False
    if owner.end > next_grid and not owner.children:
        return True
    if not is_capitalised(written.name.text):
        return False
    is_subtitle = not any(owner.line.end <= each.start < written.start for each in [*lines, *_lines_of(owner)])
    is_last = written.start == lines[-1].start
    return not owner.is_a_person and (written.states_age or (is_last and not is_subtitle))


def _lines_of(heading: Heading) -> list[Piece]:
    return [each.line for each in heading.children]


def _named_rather(name: Piece, other: Piece) -> Phrase:
    return _(
        "“{name}” was taken for the name, rather than “{other}”.", name=quoted(name.text), other=quoted(other.text)
    )
