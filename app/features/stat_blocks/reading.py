"""From a text to its characters."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.features.imports.limits import LONGEST_PASTE, MOST_SHARED, count_entries
from app.features.imports.preview import CharacterRead
from app.features.imports.remarks import Remarks
from app.features.stat_blocks.blocks import Block, Cutter
from app.features.stat_blocks.cells import PAIR
from app.features.stat_blocks.characters import read_character
from app.features.stat_blocks.grids import find_grids
from app.features.stat_blocks.headings import outline
from app.features.stat_blocks.labels import SANITY, is_french
from app.features.stat_blocks.layout.lines import Line
from app.features.stat_blocks.layout.markdown import Markdown, markdown_lines, text_lines
from app.features.stat_blocks.ledger import STATISTIC, Ledger
from app.features.stat_blocks.page import Page, without
from app.features.stat_blocks.person import Person
from app.features.stat_blocks.statements import NO_TEXT, Piece, Section, Statement, stating
from app.features.stat_blocks.tables.finding import find_tables, with_typed_tables
from app.features.stat_blocks.tables.heads import role_under
from app.features.stat_blocks.tables.reading import read_table
from app.features.stat_blocks.tables.streams import find_streams
from app.features.stat_blocks.text.entries import read_entries
from app.features.stat_blocks.text.fields import cut
from app.features.stat_blocks.text.rows import find_chains
from app.features.stat_blocks.tidying import is_rule, tidy
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

_LOSS_IN_PROSE = re.compile(rf"({PAIR.pattern}) (?:points? )?(?:of |de )?{SANITY}\b", re.IGNORECASE)
_MOST_LINES_NAMED = 10


@dataclass(frozen=True, slots=True)
class Found:
    character: CharacterRead
    # Of its block in the text, from 1. The people of one table share them.
    first_line: int
    last_line: int


def read_stat_blocks(text: str, warnings: list[Phrase]) -> tuple[CharacterRead, ...]:
    """Of plain text, Markdown or a web page."""
    _check_length(len(text))
    reader = _Reader(text_lines(text))
    if strays := reader.stray_lines():
        reason = _("Some values lie outside every stat block, and were left out. See line {lines}.", lines=strays)
        warnings.append(reason)
    return tuple(each.character for each in reader.characters())


def characters_in(markdown: Markdown) -> list[Found]:
    """For a text that is parsed already, and of which stat blocks are only a part."""
    _check_length(sum(map(len, markdown.source)))
    return list(_Reader(markdown_lines(markdown)).characters())


def _check_length(length: int) -> None:
    if length > LONGEST_PASTE:
        reason = _("That text is too long: {most} characters at most. Paste only the stat blocks.", most=LONGEST_PASTE)
        raise Refusal(Code.TOO_LARGE, reason)


class _Reader:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.page = page = Page(tidy(list(with_typed_tables([line for line in lines if not is_rule(line)]))))
        _check_length(len(page.text) // 2)
        self.french = is_french(page.text)
        tables = list(find_tables(page))
        read = [read_table(page, table) for table in tables]
        text = without(page.piece(0, len(page.text)), (cell for each in read for cell in each.cells))
        streams = [read_table(page, table) for table in find_streams(text, self.french)]
        # What is left to be read as running text.
        self.text = without(text, (cell for each in streams for cell in each.cells))
        statements = (statement for each in (*read, *streams) for statement in each.statements)
        self.tabled = sorted(statements, key=lambda each: each.label.start)
        known = [table for table, each in zip(tables, read, strict=True) if each.has_heads]
        self.heads = {
            cell.start: head
            for each in known
            for cells in each.rows[1:]
            for head, cell in zip(each.rows[0], cells, strict=False)
        }
        grids = find_grids(self.text, [*read, *streams], self.french)
        count_entries(sum(grid.people for grid in grids))
        self.cutter = Cutter(page, outline(page), self.french)
        self.blocks = self.cutter.blocks(grids)
        if sum((each.grid.people - 1) * (each.end - each.start) for each in self.blocks) > MOST_SHARED:
            reason = _("That table has too many people for the text that goes with it. Paste fewer at a time.")
            raise Refusal(Code.TOO_LARGE, reason)

    def characters(self) -> Iterator[Found]:
        for block in self.blocks:
            statements, lines = self._statements(block), self.page.between(block.start, block.end)
            first, last = (self.page.lines[index].number for index in (lines[0], lines[-1]))
            for place in range(block.grid.people):
                yield Found(self._character(block, statements, place), first, last)

    def stray_lines(self) -> tuple[str, ...]:
        """Outside every block, with what looks like a value."""
        if not self.blocks:
            return ()
        outside = without(self.page.piece(0, len(self.page.text)), (Piece("", b.start, b.end) for b in self.blocks))
        places = [each.start() for each in STATISTIC.finditer(outside.text)]
        places += [rows[0].label.start for rows in find_chains(outside, self.french)]
        places += [each.label.start for each in self.tabled if each.label and outside.text[each.label.start] != "\n"]
        numbers = sorted({self.page.lines[self.page.line_at(place)].number for place in places})
        return (*map(str, numbers[:_MOST_LINES_NAMED]), *["…"] * (len(numbers) > _MOST_LINES_NAMED))

    def _statements(self, block: Block) -> list[Statement]:
        """Those from the characteristics on come first, since what stands above is more often prose."""
        grid, title = block.grid, block.title
        read = [title.name, *title.occupation, *block.members]
        read += [piece for each in grid.statements for roles in each.values for piece in (each.label, *roles.values())]
        text = without(self.text.part(block.start, block.end), read)
        sections: dict[int, Section] = {block.start: "prose"}
        sections |= {each.line.start: each.section for each in self.cutter.headings_in(block.start, block.end)}
        fields = cut(text, sections | {grid.start: "open"}, grid.people, self.french)
        found = [*grid.statements, *fields.statements]
        found += [entry for run in fields.runs for entry in read_entries(run, grid.people)]
        first, last = (
            bisect_left(self.tabled, at, key=lambda each: each.label.start) for at in (block.start, block.end)
        )
        for each in self.tabled[first:last]:
            run = fields.runs[max(0, bisect_right(fields.runs, each.label.start, key=lambda run: run.text.start) - 1)]
            found.append(replace(each, section=each.section or run.section) if each.kind == "entry" else each)
        found += [stating("name", NO_TEXT, *block.members)] if block.members else []
        found.sort(key=lambda each: (each.label.start < grid.start and each.kind != "name", each.label.start))
        return found + _loss_in_prose(text, found)

    def _character(self, block: Block, statements: Sequence[Statement], place: int) -> CharacterRead:
        remarks = Remarks()
        ledger = Ledger(self.page, block.start, block.end, remarks)
        character = read_character(block, Person(statements, place, block.grid.people, ledger))
        lines = self.page.between(block.start, block.end)
        ledger.use(*(cell for index in lines for cell in self.page.cells(index) if _is_share_head(cell)))
        notes, source = remarks.page(ledger.text()), ledger.close(self.heads)
        said = {"doubts": remarks.doubts, "guessed": remarks.guessed, "left_out": remarks.left_out}
        return character.model_copy(update={"notes": notes, "source": source, **said})


def _is_share_head(cell: Piece) -> bool:
    return cell.text.lower() in ("1/2", "1/5", "x5", "×5") and role_under(cell.text) is not None


def _loss_in_prose(text: Piece, found: Sequence[Statement]) -> list[Statement]:
    """“Seeing it costs 1/1D6 Sanity”, of something that has no Sanity of its own."""
    if any(each.kind in ("loss", "sanity") for each in found) or not (loss := _LOSS_IN_PROSE.search(text.text)):
        return []
    doubt = _("The Sanity loss was taken from a sentence.")
    return [replace(stating("loss", NO_TEXT, text.found(loss, 1)), doubt=doubt)]
