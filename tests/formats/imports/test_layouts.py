"""Random characters in many layouts, with unknown columns and stray words. Each value is right, or is reported."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from app.features.imports.preview import KEYS
from tests.formats.imports.files import preview, said, skills

NAMES = ["Ada Crane", "Céleste d'Arcy", "Dr. Voss", "Old Tom Leith"]
SKILLS = ["Listen", "Spot Hidden", "Medicine", "Science (Botany)", "Library Use", "Stealth", "Occult"]
ATTACKS = ["Cudgel", "Boat Hook", "Straight Razor"]
UNKNOWN_HEADS = ["Page", "Ref", "Cost", "Tier"]
PROSE = ["She has kept the inn for 12 years.", "Seen at the docks in 1923, and owes 40 dollars.", "Never hurries."]
PARTS = ["GM Notes", "Statistics", "Stats", "Characteristics"]

people = st.fixed_dictionaries(
    {
        "name": st.sampled_from(NAMES),
        "values": st.fixed_dictionaries({key: st.integers(30, 99) for key in KEYS}),
        "skills": st.dictionaries(st.sampled_from(SKILLS), st.integers(21, 99), min_size=1, max_size=4),
        "attacks": st.dictionaries(
            st.sampled_from(ATTACKS), st.tuples(st.integers(21, 99), st.sampled_from(["1D4", "1D6+1", "2D6"]))
        ),
    }
)


def markdown(rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def html(rows):
    return f"<table>{''.join('<tr>' + ''.join(f'<td>{cell}</td>' for cell in row) + '</tr>' for row in rows)}</table>"


def tabbed(rows):
    return "\n".join("\t".join(map(str, row)) for row in rows)


class Writer:
    """Keeps the numbers that it wrote and that mean nothing."""

    def __init__(self, draw):
        self.draw, self.strays = draw, []
        self.grid = self.pick(markdown, html, tabbed)

    def pick(self, *choices):
        return self.draw(st.sampled_from(choices))

    def paragraph(self, text):
        return f"<p>{text.replace(chr(10), '<br>')}</p>" if self.grid is html else text

    def heading(self, text, level):
        return f"<h{level}>{text}</h{level}>" if self.grid is html else f"{'#' * level} {text}"

    def table(self, rows, first=1):
        if self.pick(True, False):
            at, strays = self.draw(st.integers(first, len(rows[0]))), [self.stray() for _row in rows[1:]]
            column = [self.pick(*UNKNOWN_HEADS), *strays]
            rows = [[*row[:at], extra, *row[at:]] for row, extra in zip(rows, column, strict=True)]
        return self.grid(rows)

    def stray(self):
        self.strays.append(self.draw(st.integers(101, 199)))
        return self.strays[-1]

    def characteristics(self, values):
        keys = self.draw(st.permutations(KEYS))
        match self.pick("line", "across", "down", "shares"):
            case "line":
                pair, gap = self.pick("{} {}", "{}: {}"), self.pick(" ", ", ", "\n")
                return self.paragraph(gap.join(pair.format(key, values[key]) for key in keys))
            case "across":
                return self.table([keys, [values[key] for key in keys]], first=0)
            case "down":
                return self.table([["Characteristic", self.pick("Value", "Score")], *([k, values[k]] for k in keys)])
        rows = ([key, values[key], values[key] // 2, values[key] // 5] for key in keys)
        return self.table([["Stat", "Regular", "Half", "Fifth"], *rows])

    def skills(self, known):
        match self.pick("line", "table", "base"):
            case "line":
                entry = self.pick("{0} {1}%", "{0}: {1}%", "{0} {1}% ({2}/{3})")
                listed = ", ".join(entry.format(name, n, n // 2, n // 5) for name, n in known.items())
                return self.paragraph(f"Skills: {listed}")
            case "table":
                return self.table([["Skill", self.pick("Value", "%", "Total")], *known.items()])
        return self.table([["Skill", "Base", self.pick("Value", "Current")], *([k, 5, n] for k, n in known.items())])

    def attacks(self, attacks):
        rows = [[name, f"{chance}%", damage] for name, (chance, damage) in attacks.items()]
        if self.pick(True, False):
            return self.table([["Weapon", "Skill", "Damage"], *rows])
        return self.paragraph("\n".join(["Combat", *("{} {}, damage {}".format(*row) for row in rows)]))

    def block(self, who):
        prose = [self.paragraph(each) for each in self.draw(st.lists(st.sampled_from(PROSE), max_size=1))]
        part = [self.heading(each, 3) for each in self.draw(st.lists(st.sampled_from(PARTS), max_size=1))]
        lists = [self.skills(who["skills"]), *([self.attacks(who["attacks"])] if who["attacks"] else [])]
        body = [*part, self.characteristics(who["values"]), *self.draw(st.permutations(lists))]
        return "\n\n".join([self.heading(who["name"], 2), *self.pick([*prose, *body], [*body, *prose])])


def is_named(number, remarks):
    return bool(re.search(rf"(?<!\d){number}(?!\d)", remarks))


@settings(max_examples=200)
@given(st.lists(people, min_size=1, max_size=2), st.data())
def test_each_value_is_right_or_reported(party, data):
    first = Writer(data.draw)
    writers = [first, *(Writer(data.draw) for _each in party[1:])]
    for writer in writers:
        writer.grid = first.grid
    text = "\n\n".join(writer.block(who) for writer, who in zip(writers, party, strict=True))
    found = preview(text).characters

    assert [each.name for each in found] == [who["name"] for who in party], text
    for read, who, writer in zip(found, party, writers, strict=True):
        remarks = said(*read.left_out)
        attacks = {each.name: (each.chance, each.damage) for each in read.weapons}
        for got, written in ((read.characteristics, who["values"]), (skills(read), who["skills"])):
            assert got.keys() <= written.keys(), text
            for name, value in written.items():
                assert got.get(name) == value or (got.get(name) is None and is_named(value, remarks)), text
        assert attacks == who["attacks"], text
        assert all(is_named(each, remarks) for each in writer.strays), text
        assert all(each in read.notes for each in PROSE if each in text and len(party) == 1), text


@given(people, st.data())
def test_every_digit_of_the_source_is_marked(who, data):
    (read,) = preview(Writer(data.draw).block(who)).characters
    plain = [each.text for line in read.source for each in line.stretches if each.mark == "text"]
    assert not [each for each in plain if re.search(r"\d", each)]
