"""The numbers on a page. They are read from its text each time, so the text is all that there is to keep or to edit."""

import re
from collections.abc import Sequence
from functools import lru_cache

from app.features.imports.preview import NAMELESS, CharacterRead, SkillRead
from app.features.imports.skill_names import is_known_skill
from app.features.pages.markdown import readable
from app.features.pages.pages import Page
from app.features.stat_blocks.layout.markdown import parse_markdown
from app.features.stat_blocks.layout.printable import printable
from app.features.stat_blocks.reading import Found, characters_in
from app.refusal import Refusal
from app.words import fold

_WORTH_READING = re.compile(r"\b(?:CON|DEX|POW|POU|constitution|dexterity|dextérité)\b", re.IGNORECASE)
_PERCENTAGE = re.compile(r"(?<![0-9])([0-9]{1,3}) ?%")
_NAME_BEFORE = re.compile(r"((?:[^\W\d_]|[ /'’()-])++)[*_:| ]*+\Z")
_LONGEST_NAME = 60
_MOST_SKILLS = 40


@lru_cache(maxsize=256)
def stat_blocks(text: str) -> Sequence[Found]:
    """Their lines are counted in the text as it is read, without its front matter and comments."""
    if not _WORTH_READING.search(text := readable(text)):
        return ()
    try:
        return characters_in(parse_markdown("\n".join(printable(line).replace("\n", " ") for line in text.split("\n"))))
    except Refusal:
        # A page that is past one of the reader's limits is treated as plain text.
        return ()


def characters_on(page: Page) -> list[Found]:
    """On a person's page, the only block is theirs, whatever heading it stands under."""
    blocks = stat_blocks(page.body)
    is_theirs = page.kind == "person" and len(blocks) == 1
    return [
        Found(each.character.model_copy(update={"name": page.title}), each.first_line, each.last_line)
        if is_theirs or each.character.name == NAMELESS
        else each
        for each in blocks
    ]


def own_block(person: Page) -> CharacterRead | None:
    blocks = [each.character for each in characters_on(person)]
    return next((each for each in blocks if fold(each.name) in fold(person.title)), None)


def numbers_of(person: Page) -> CharacterRead:
    """Somebody with no stat block may still have a skill or two."""
    return own_block(person) or CharacterRead(
        name=person.title, kind="npc", ruleset="seventh", characteristics={}, skills=_skills_in(person.body)
    )


@lru_cache(maxsize=256)
def _skills_in(text: str) -> tuple[SkillRead, ...]:
    skills: dict[str, SkillRead] = {}
    for value in _PERCENTAGE.finditer(text := printable(readable(text))):
        before = _NAME_BEFORE.search(text, max(0, value.start() - _LONGEST_NAME), value.start())
        words = before[1].split() if before else []
        if name := next(filter(is_known_skill, (" ".join(words[at:]) for at in range(len(words)))), None):
            skills.setdefault(fold(name), SkillRead(name=name, value=int(value[1])))
    return tuple(skills.values())[:_MOST_SKILLS]
