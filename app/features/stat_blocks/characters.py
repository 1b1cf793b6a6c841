"""A character, from their share of a block."""

import re

from app.features.imports.characteristics import ONLY_PEOPLE_HAVE, note_missing
from app.features.imports.limits import HIGHEST_PERCENTAGE, HIGHEST_SCORE
from app.features.imports.preview import KEYS, CharacterRead, Edition, Kind, Possession, Written
from app.features.imports.remarks import NOTHING
from app.features.imports.skills import dodge_among, mythos_among
from app.features.stat_blocks.abilities import read_abilities
from app.features.stat_blocks.blocks import Block
from app.features.stat_blocks.cells import numbers_in
from app.features.stat_blocks.characteristics import Values, guess_edition, read_characteristics
from app.features.stat_blocks.damage import DIE
from app.features.stat_blocks.figures import value_of
from app.features.stat_blocks.labels import BACKSTORY
from app.features.stat_blocks.person import Person
from app.features.stat_blocks.statements import NO_TEXT
from app.words import Phrase, _

_EDITIONS: dict[Edition, Phrase] = {
    "seventh": _("Taken for the 7th edition, from the scale of its characteristics."),
    "classic": _("Taken for an older edition, from the scale of its characteristics."),
}
_COMMA = re.compile(r"[,;|](?![^()]{0,200}\))")
_SENTENCE_END = re.compile(r"(?<=[\w)]{3})\.(?!\w)")
# “Knows 1D4 spells, as the keeper sees fit” is no list.
_NO_NAME = re.compile(r"(?i)^[^(]*(?:[0-9]d[0-9]|%|\b(?:keeper|gardien)\b)|^\s*+(?:[^\s(]++\s++){9}")
_DIE = re.compile(DIE, re.IGNORECASE)


def read_character(block: Block, person: Person) -> CharacterRead:
    """Without its remarks and its source, which wait for the ledger to be closed."""
    remarks = person.remarks
    name = _name(block, person)
    read, (skills, weapons) = read_characteristics(person), read_abilities(person)
    values, mythos = read.values, mythos_among(skills)
    hit_points = person.points("hit_points", _("Hit points"))
    sanity, loss = person.points("sanity", _("Sanity"), HIGHEST_PERCENTAGE - mythos), person.loss()
    build = person.number("build", _("Build"), -HIGHEST_SCORE)
    edition = guess_edition(values, hit_points, build is not None)
    remarks.guess(_EDITIONS[edition])
    is_strange = not values["EDU"] and (read.rolls or not values["INT"] or any(not values[key] for key in read.given))
    kind: Kind = "creature" if (loss or is_strange) and not (sanity and sanity.current) else "npc"
    if kind == "creature":
        remarks.guess(_("Taken for a creature rather than a person."))
    given = read.given | (ONLY_PEOPLE_HAVE if kind == "creature" else set())
    note_missing((key for key in KEYS if key not in given), remarks)
    _pass_over_implied(values, person)
    move, move_note = remarks.measure(person.text("move"))
    armour, armour_dice, armour_note = _armour(person)
    return CharacterRead(
        name=name,
        kind=kind,
        ruleset=edition,
        occupation=_occupation(block, person),
        age=_age(block, person),
        gender=remarks.line(person.text("gender")),
        birthplace=remarks.line(person.text("birthplace")),
        residence=remarks.line(person.text("residence")),
        characteristics={**values},
        rolls=read.rolls,
        sanity=sanity,
        hit_points=hit_points,
        magic_points=person.points("magic_points", _("Magic points")),
        luck=person.number("luck", _("Luck")),
        mythos=mythos,
        loss=loss,
        damage_bonus=person.damage_bonus(),
        build=build,
        move=move,
        move_note=move_note,
        armour=armour,
        armour_dice=armour_dice,
        armour_note=armour_note,
        attacks_per_round=remarks.line(person.text("attacks_per_round")),
        dodge=dodge_among(skills),
        skills=skills,
        weapons=weapons,
        backstory=tuple(
            Written(heading="possessions" if kind == "treasures" else kind, text=remarks.passage(text))
            for kind in BACKSTORY
            if (text := person.text(kind))
        ),
        possessions=tuple(Possession(name=name) for name in _listed("possessions", person)),
        spells=_listed("spells", person),
    )


def _name(block: Block, person: Person) -> str:
    stated, title = person.words("name"), block.title.name
    if person.people == 1:
        if block.doubt and not stated:
            person.remarks.guess(block.doubt)
        person.ledger.use(stated or title)
        return person.remarks.name((stated or title).text)
    person.remarks.guess(_("One of a group. What follows their table was given to each of them."))
    member = stated.text or str(person.place + 1)
    is_enough = len(member) > 1 and member[0].isalpha()
    person.ledger.use(stated, NO_TEXT if is_enough else title)
    return person.remarks.name(member if is_enough else f"{title.text} {member}")


def _occupation(block: Block, person: Person) -> str:
    if stated := person.text("occupation"):
        return person.remarks.line(stated)
    for piece in block.title.occupation:
        person.ledger.keep(piece)
    return person.remarks.line(", ".join(each.text for each in block.title.occupation))


def _age(block: Block, person: Person) -> int | None:
    title = block.title
    if not title.states_age and (stated := person.number("age", _("Age"), least=1)):
        return stated
    person.ledger.use(title.age)
    age = person.remarks.number(_("Age"), title.age.text, least=1)
    if age and not title.states_age:
        person.remarks.guess(_("The {n} beside the name was taken for an age.", n=age))
    return age


def _armour(person: Person) -> tuple[int | None, str, str]:
    piece = person.words("armour")
    points, dice, note = person.remarks.armour(" ".join(piece.text.split()))
    person.ledger.keep(piece)
    if dice and (found := _DIE.search(piece.text)):
        person.ledger.use(piece.found(found))
    return points, dice, note


def _pass_over_implied(values: Values, person: Person) -> None:
    """Idea, Know and their like say nothing new, so long as they are some characteristic or five times one."""
    known = {times * value for value in values.values() if isinstance(value, int) for times in (1, 5)}
    for said in person.all("implied"):
        if known.intersection(numbers_in(value_of(said.roles).text)[:1]):
            person.ledger.use(said.statement.label, value_of(said.roles))


def _listed(kind: str, person: Person) -> tuple[str, ...]:
    piece = person.words(kind)
    piece = piece.part(0, len(_SENTENCE_END.split(piece.text, maxsplit=1)[0]))
    if NOTHING.match(piece.text):
        return ()
    is_one_to_a_line = not _COMMA.search(piece.text) or not re.search(r"[,;] ?[^\n]*\n|^[^\n]*$", piece.text)
    names = piece.text.splitlines() if is_one_to_a_line else _COMMA.split(piece.text)
    if kind == "spells" and any(_NO_NAME.search(name) for name in names):
        person.ledger.unread(_("Spells"), piece)
        return ()
    person.ledger.keep(piece)
    return person.remarks.names(re.sub(r"(?i)^(?:and|et) ", "", name.strip(" .\n")) for name in names)
