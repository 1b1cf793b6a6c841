"""The characters of a paste."""

import re
from collections.abc import Sequence
from copy import deepcopy

from app.features.imports.characteristics import ONLY_PEOPLE_HAVE, note_missing
from app.features.imports.limits import HIGHEST_PERCENTAGE, HIGHEST_SCORE
from app.features.imports.preview import KEYS, CharacterRead, Edition, Kind, Points, Possession, Written
from app.features.imports.remarks import NOTHING, Remarks
from app.features.imports.skills import dodge_among, mythos_among
from app.formats.statblocks.abilities import find_entries, read_abilities
from app.formats.statblocks.blocks import Block, find_blocks
from app.formats.statblocks.cells import Cell, cells_at
from app.formats.statblocks.characteristics import guess_edition, number_in, read_rolls, read_values
from app.formats.statblocks.entries import Entry
from app.formats.statblocks.fields import Section
from app.formats.statblocks.labels import BACKSTORY
from app.words import Phrase, _

_EDITIONS: dict[Edition, Phrase] = {
    "seventh": _("Taken for the 7th edition, from the scale of its characteristics."),
    "classic": _("Taken for an older edition, from the scale of its characteristics."),
}
_COMMA = re.compile(r"[,;|](?![^()]{0,200}\))")
_SENTENCE_END = re.compile(r"(?<=[\w)]{3})\.(?!\w)")
# “Knows 1D4 spells, as the keeper sees fit” is no list.
_NO_NAME = re.compile(r"(?i)^[^(]*(?:[0-9]d[0-9]|%|\b(?:keeper|gardien)\b)|^\s*+(?:[^\s(]++\s++){9}")
_PAIR = re.compile(r"[0-9] ?/ ?[0-9]{0,3}[dw]?[0-9]", re.IGNORECASE)


def read_stat_blocks(paste: str) -> tuple[CharacterRead, ...]:
    characters = []
    for block in find_blocks(paste):
        remarks = Remarks()
        entries = find_entries(block.fields.sections, remarks)
        columns = (_Column(block, place, deepcopy(remarks)) for place in range(block.grid.columns))
        characters += [column.character(entries) for column in columns]
    return tuple(characters)


class _Column:
    """One character's share of a block."""

    def __init__(self, block: Block, place: int, remarks: Remarks) -> None:
        self.block, self.place, self.remarks = block, place, remarks

    def character(self, entries: Sequence[tuple[Section, Entry]]) -> CharacterRead:
        remarks, grid, title = self.remarks, self.block.grid, self.block.title
        skills, weapons = read_abilities(entries, self.place, grid.columns, remarks)
        rolls = read_rolls(grid, remarks)
        values = read_values(grid, self.place, rolls, remarks)
        hit_points, mythos = self.points("hit_points", _("Hit points")), mythos_among(skills)
        sanity, loss = self.points("sanity", _("Sanity"), HIGHEST_PERCENTAGE - mythos), self.loss()
        build, bonus = self.number("build", _("Build"), -HIGHEST_SCORE), self.cell("damage_bonus", _("Damage bonus"))
        edition = guess_edition(values, hit_points, build is not None)
        remarks.guess(_EDITIONS[edition])
        is_strange = not values["EDU"] and (rolls or not values["INT"] or any(row.is_blank for row in grid.rows))
        kind: Kind = "creature" if (loss or is_strange) and not (sanity and sanity.current) else "npc"
        if kind == "creature":
            remarks.guess(_("Taken for a creature rather than a person."))
        given = {row.key for row in grid.rows} | (ONLY_PEOPLE_HAVE if kind == "creature" else set())
        note_missing((key for key in KEYS if key not in given), remarks)
        move, move_note = remarks.measure(self.text("move"))
        armour, armour_note = remarks.measure(self.text("armour"))
        return CharacterRead(
            name=self.name(),
            kind=kind,
            ruleset=edition,
            occupation=remarks.line(self.text("occupation") or title.occupation),
            age=self.number("age", _("Age"), least=1) or remarks.number(_("Age"), title.age, least=1),
            gender=remarks.line(self.text("gender")),
            birthplace=remarks.line(self.text("birthplace")),
            residence=remarks.line(self.text("residence")),
            characteristics={**values},
            rolls=rolls,
            sanity=sanity,
            hit_points=hit_points,
            magic_points=self.points("magic_points", _("Magic points")),
            luck=self.number("luck", _("Luck")),
            mythos=mythos,
            loss=loss,
            damage_bonus=remarks.damage_bonus(bonus.text) if bonus else None,
            build=build,
            move=move,
            move_note=move_note,
            armour=armour,
            armour_note=armour_note,
            attacks_per_round=remarks.line(self.text("attacks_per_round")),
            dodge=dodge_among(skills),
            skills=skills,
            weapons=weapons,
            backstory=tuple(
                Written(heading="possessions" if kind == "treasures" else kind, text=remarks.passage(text))
                for kind in BACKSTORY
                if (text := " ".join(self.text(kind).split()))
            ),
            possessions=tuple(Possession(name=name) for name in self.listed("possessions")),
            spells=self.listed("spells"),
            notes=remarks.page(self.block.text),
            guessed=remarks.guessed,
            left_out=remarks.left_out,
        )

    def name(self) -> str:
        title, columns = self.block.title, self.block.grid.columns
        name = self.text("name") or title.name
        if columns > 1:
            self.remarks.guess(_("One of a group. What follows their table was given to each of them."))
            member = title.members[self.place] if title.members else str(self.place + 1)
            name = member if len(member) > 1 and member[0].isalpha() else f"{name} {member}"
        return self.remarks.name(name)

    def text(self, kind: str) -> str:
        text, columns = self.block.fields.texts.get(kind, ""), self.block.grid.columns
        cells = cells_at(text, 0) if columns > 1 else []
        return cells[self.place].text if len(cells) == columns else text

    def cell(self, kind: str, what: Phrase) -> Cell | None:
        cells = self.block.fields.cells.get(kind, [])
        if len(cells) in (1, self.block.grid.columns):
            return cells[self.place % len(cells)]
        if text := " ".join(cell.text for cell in cells) or self.text(kind):
            self.remarks.unread(what, text)
        return None

    def number(self, kind: str, what: Phrase, least: int = 0) -> int | None:
        cell = self.cell(kind, what)
        return number_in(cell, what, self.remarks, least) if cell else None

    def points(self, kind: str, what: Phrase, usual_most: int = 0) -> Points | None:
        cell = self.cell(kind, what)
        if cell and cell.kind == "number" and cell.text.count("/") == 1:
            current, most = cell.text.split("/")
            return self.remarks.points(what, current, most)
        number = self.number(kind, what)
        return None if number is None else Points(current=number, max=max(number, usual_most))

    def loss(self) -> str | None:
        text = self.text("loss")
        loss = self.remarks.loss(text)
        if loss and len(_PAIR.findall(text)) > 1:
            self.remarks.guess(_("Several Sanity losses are given. The first was kept."))
        return None if NOTHING.match(text) and loss == "0/0" else loss

    def listed(self, kind: str) -> tuple[str, ...]:
        text = _SENTENCE_END.split(self.text(kind), maxsplit=1)[0]
        if NOTHING.match(text):
            return ()
        names = _COMMA.split(text) if _COMMA.search(text) else text.splitlines()
        if kind == "spells" and any(_NO_NAME.search(name) for name in names):
            self.remarks.unread(_("Spells"), text)
            return ()
        return self.remarks.names(re.sub(r"(?i)^(?:and|et) ", "", name.strip(" .\n")) for name in names)
