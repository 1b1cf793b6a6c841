"""What holds for every file."""

import json
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from app.dice.loss import parse_loss
from app.dice.notation import parse
from app.engine.models.fields import Age, Label, LongText, Name, Paragraph, Percentage, Score
from app.features.backstory.backstory import HEADINGS
from app.features.imports.preview import KEYS
from app.formats.reading import read
from app.refusal import Refusal
from app.rulesets.seventh.books.library import AddSeventhTome
from tests.formats.imports.files import (
    EXAMPLES,
    ROWS,
    actor,
    as_bytes,
    investigator,
    item,
    one,
    placeless,
    preview,
    said,
    skills,
)

LIMITS = {kind: TypeAdapter(kind) for kind in (Label, Name, LongText, Paragraph)}
NUMBERS = TypeAdapter(tuple[Age | None, Percentage, list[Score]])
SKILLS = ["Listen", "Spot Hidden", "Science (Botany)", "Art/Craft (Acting)", "Écouter", "Se cacher", "Endurance"]
FRENCH_KEYS = {"STR": "FOR", "SIZ": "TAI", "POW": "POU", "EDU": "ÉDU"}

names = st.sampled_from(["Ada Crane", "Céleste d'Arcy", "Dr. Voss", "Ричард Смит", "Old Tom of Leith"])
characteristics = st.fixed_dictionaries({key: st.integers(1, 250) for key in KEYS})
skill_values = st.dictionaries(st.sampled_from(SKILLS), st.integers(1, 120))
each_example = pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["x" * 3000, "0D0", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["value", "name"]), inner),
    max_leaves=3,
)


def fits_or_is_refused(data):
    try:
        found = read(data)
    except Refusal as refusal:
        assert said(refusal.reason).encode()  # noqa: PT017
        return
    assert json.loads(found.model_dump_json(context={"say": said}))["format"]
    for each in found.characters:
        texts = {
            Name: [each.name, *each.spells, *(part.name for part in (*each.skills, *each.weapons, *each.possessions))],
            Label: [each.occupation],
            Paragraph: [entry.text for entry in each.backstory],
            LongText: [each.notes],
        }
        assert all(LIMITS[kind].validate_python(text) == text for kind in texts for text in texts[kind])
        assert all(0 <= value <= 9999 for value in each.characteristics.values() if isinstance(value, int))
        NUMBERS.validate_python((each.age, each.mythos, [skill.value for skill in each.skills]))
        assert all(entry.heading in HEADINGS for entry in each.backstory)
        assert all(str(parse(weapon.damage)) == weapon.damage for weapon in each.weapons if weapon.damage)
        assert each.loss is None or str(parse_loss(each.loss)) == each.loss
    for tome in (*found.tomes, *(tome for each in found.characters for tome in each.tomes)):
        AddSeventhTome(**tome.model_dump(exclude={"notes", "guessed", "left_out"}))


@given(names, characteristics, skill_values)
def test_an_investigator_reads_back(name, values, known):
    listed = [{"name": skill, "value": f"{value:02}"} for skill, value in known.items()]
    ada = one(investigator(values, name, Skills={"Skill": listed[0] if len(listed) == 1 else listed}))
    assert (ada.name, ada.characteristics, skills(ada)) == (name, values, known)


@given(names, characteristics, skill_values, st.sampled_from(["data", "system"]), st.integers(0, 2))
def test_an_actor_reads_back(name, values, known, layout, rule):
    def stored(value):
        return (
            {"base": 1, "value": None, "adjustments": {"personal": value - 1}},
            {"base": 1, "value": value},
            {"base": 1, "adjustments": {"base": 1, "occupation": value - 1}},
        )[rule]

    items = (item("skill", skill, layout, **stored(value)) for skill, value in known.items())
    ada = one(actor(*items, type="npc" if rule else "character", layout=layout, name=name, values=values))
    assert (ada.name, ada.characteristics, skills(ada)) == (name, values, known)


@given(
    st.lists(st.tuples(names, characteristics, skill_values), min_size=1, max_size=3),
    st.permutations(KEYS),
    st.sampled_from([{}, FRENCH_KEYS]),
    st.sampled_from(["{} {}", "{}: {}", "{} : {}", "**{}** {}", "{}\n{}"]),
    st.sampled_from([" ", "\n", " | ", ", ", "\t"]),
    st.sampled_from([", ", ",\n", "\n", "; "]),
)
def test_stat_blocks_read_back(people, order, labels, pair, gap, comma):
    # Bars on every line make a table, and this would be one with each label beside the value before its own.
    assume(not ("\n" in pair and gap in (" | ", "\t")))

    def block(name, values, known):
        rows = gap.join(pair.format(labels.get(key, key), values[key]) for key in order)
        listed = comma.join(f"{skill} {value}%" for skill, value in known.items())
        return f"{name}\n{rows}\n{'Compétences' if labels else 'Skills'}: {listed}\n"

    found = preview("\n".join(block(*each) for each in people)).characters
    assert [(each.name, each.characteristics, skills(each)) for each in found] == people


@each_example
@given(
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
    newline=st.sampled_from(["\n", "\r\n", "\r", " \n"]),
    above=st.sampled_from(["", "\n\n", "The Salt Ferry\n\n", "# The Salt Ferry\n"]),
    space=st.sampled_from([" ", "\u00a0", "  "]),
)
def test_any_saving_gives_the_same_preview(example, encoding, newline, above, space):
    text = (above + as_bytes(example).decode()).replace(" ", space).replace("\n", newline)
    if space == "  " and not isinstance(example, str):
        text = text.replace("  ", " ")
    saved, clean = (list(map(placeless, preview(each).characters)) for each in (text.encode(encoding), example))
    # A heading above a table of people may be theirs, so their notes keep it.
    saved = [each.model_copy(update={"notes": each.notes.removeprefix("# The Salt Ferry\n\n")}) for each in saved]
    assert saved == clean


@given(st.binary() | st.text().map(lambda text: (ROWS + text).encode()))
def test_any_bytes(data):
    fits_or_is_refused(data)


@each_example
@given(data=st.data())
def test_any_damage_to_the_bytes(example, data):
    file = as_bytes(example)
    pieces = st.binary(max_size=3) | st.sampled_from(re.findall(rb"\S+\s", file))
    for _change in range(4):
        at = data.draw(st.integers(0, len(file)))
        file = file[:at] + data.draw(pieces) + file[at + data.draw(st.integers(0, 8)) :]
        fits_or_is_refused(file)


@pytest.mark.parametrize("name", ["dholes", "actor"])
@given(data=st.data())
def test_any_value_in_any_place(name, data):
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from places(value[key])

    file = json.loads(as_bytes(EXAMPLES[name]))
    for holder, key in data.draw(st.lists(st.sampled_from(list(places(file))), min_size=1, max_size=6)):
        holder[key] = data.draw(anything)
    fits_or_is_refused(json.dumps(file).encode())
