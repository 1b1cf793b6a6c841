"""One file, cut at its headings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.engine.models.fields import LONGEST_PAGE
from app.features.pages.front_matter import front_matter
from app.features.pages.markdown import plain, tokens_of
from app.features.pages.names import numbering, words_of
from app.features.pages.pages import Kind
from app.features.scenarios.kinds import kind_named, kind_of_group, only_a_group

# A section that is longer is cut again, if it has headings of its own.
_LONG_SECTION = 8000


class Heading(NamedTuple):
    line: int
    level: int
    title: str


class Section(NamedTuple):
    # The headings that it stands under. The first section, and that of a group, are their folder's own page.
    folders: tuple[str, ...]
    title: str
    text: str
    is_opening: bool = False
    # What the title of the whole says that its sections are.
    group: Kind | None = None


def headings_of(text: str) -> list[Heading]:
    rest = front_matter(text).rest
    tokens, above = tokens_of(rest), text.count("\n", 0, len(text) - len(rest))
    found = [
        Heading(above + token.map[0], int(token.tag[1]), " ".join(plain(inline.children).split()))
        for token, inline in pairwise(tokens)
        if token.type == "heading_open" and token.map and not token.level
    ]
    return [each for each in found if each.title]


def sections_of(text: str, name: str) -> list[Section]:
    """Together they hold all of the text, but for a heading with nothing under it, which names a folder."""
    lines, headings = [f"{line}\n" for line in text.split("\n")], headings_of(text)
    # A heading with none like it is the title of the whole.
    if headings and all(each.level > headings[0].level for each in headings[1:]):
        name, headings = headings[0].title, headings[1:]
    return [each._replace(group=only_a_group(name)) for each in _cut(lines, 0, len(lines), headings, (), name)]


def _cut(
    lines: Sequence[str], start: int, end: int, headings: Sequence[Heading], folders: tuple[str, ...], title: str
) -> Iterator[Section]:
    level = min((each.level for each in headings), default=0)
    cuts = [each for each in headings if each.level == level]
    opening = "".join(lines[start : cuts[0].line if cuts else end])
    is_bare = "\n" not in opening.strip() and (folders or (opening.lstrip().startswith("#") and only_a_group(title)))
    if opening.strip() and not is_bare:
        yield Section(folders, title, opening.rstrip() + "\n", is_opening=True)
    for heading, stop in zip(cuts, [*(each.line for each in cuts[1:]), end], strict=False):
        within = [each for each in headings if heading.line < each.line < stop]
        text = "".join(lines[heading.line : stop])
        if within and (_holds_pages(heading, within) or len(text) > _LONG_SECTION):
            yield from _cut(lines, heading.line, stop, within, (*folders, heading.title), heading.title)
        else:
            yield Section(folders, heading.title, text.rstrip() + "\n")


def _holds_pages(heading: Heading, within: Sequence[Heading]) -> bool:
    """`NPCs` does, and so does an act made of scenes. `Scene 2: The witnesses` is one scene."""
    if (found := numbering(heading.title)) and words_of(found.label) == ["scene"]:
        return False
    return bool(kind_of_group(heading.title)) or sum(kind_named(each.title) == "scene" for each in within) > 1


def within_the_limit(text: str) -> Iterator[str]:
    """What is too long for a page is cut between paragraphs, where it has any."""
    while len(text) > LONGEST_PAGE:
        ends = (text.rfind(gap, LONGEST_PAGE // 2, LONGEST_PAGE) + len(gap) for gap in ("\n\n", "\n", " "))
        end = next((each for each in ends if each > LONGEST_PAGE // 2), LONGEST_PAGE)
        yield text[:end]
        text = text[end:]
    yield text
