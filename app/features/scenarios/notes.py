"""From a folder of notes and pictures to drafts. Whatever is not understood is a plain note."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from app.engine.models.fields import LONGEST_FOLDER, LONGEST_NAME, folder_named
from app.engine.table import Table
from app.features.pages.front_matter import front_matter, seen_as_in
from app.features.pages.links import Directory, Named
from app.features.pages.markdown import PICTURE, Target, opening_heading, readable, references, tokens_of
from app.features.pages.names import is_numbered, name_key, one_line, without_ending, words_of
from app.features.pages.pages import Kind, Page
from app.features.scenarios.kinds import (
    guessed_kind,
    guessed_style,
    is_index,
    is_only_about,
    kind_named,
    kind_of_folder,
    kind_of_group,
    only_a_group,
    stated_kind,
)
from app.features.scenarios.parcel import Draft
from app.features.scenarios.splitting import Section, sections_of, within_the_limit

# From this length a note is cut at its headings: one that comes alone, and one among others.
_LONG_ALONE, _LONG_AMONG_OTHERS = 6000, 30_000
_FEWEST_SECTIONS = 2
_FIRST = frozenset({"prologue", "introduction", "intro", "opening", "ouverture"})
_LAST = frozenset({"finale", "conclusion", "denouement", "epilogue", "aftermath", "rewards", "recompenses"})
_CONTENTS = frozenset({"toc", "summary", "contents", "tableofcontents", "sommaire"})
# Enough of a note to hold its first heading.
_OPENING = 1000


def _place(path: str) -> tuple[str, str]:
    folder, _slash, file = path.rpartition("/")
    return _folder(folder), one_line(without_ending(file)) or "?"


def _folder(*names: str) -> str:
    return folder_named(folder_named("/".join(names))[:LONGEST_FOLDER])


def usually_split(table: Table, notes: Mapping[str, str]) -> dict[str, bool]:
    """For each note of which it is worth asking. One that came before is cut as it was then."""
    known, alone = [each for each in table.all(Page) if each.file], len(notes) == 1
    folders, places = {each.folder for each in known}, {(each.folder, each.file) for each in known}
    found, sent = {}, Counter(_place(path)[0] for path in notes)
    for path, text in notes.items():
        folder, file = _place(path)
        sections = [each for each in sections_of(text, file.replace("_", " ")) if not each.is_opening]
        if len(sections) < _FEWEST_SECTIONS:
            continue
        stated = stated_kind(front_matter(text))
        has_kind = bool(stated or kind_named(file) or kind_of_folder(folder))
        # Beside a folder of the same things, it only lists them.
        is_list = _folder(folder, file) in sent or (is_index(folder, file) and sent[folder] > 1)
        several = not is_list and _holds_several(file, sections, has_kind)
        was_split = _folder(folder, file) in folders and not is_list
        is_long = len(text) > (_LONG_ALONE if alone else _LONG_AMONG_OTHERS)
        if alone or several or was_split or not has_kind or len(text) > _LONG_ALONE:
            is_one_page = stated not in (None, "note") and not (several and only_a_group(file))
            found[path] = (folder, file) not in places and (was_split or ((is_long or several) and not is_one_page))
    return found


def _holds_several(file: str, sections: Sequence[Section], has_kind: bool) -> bool:
    """By its name or its headings. One scene, person or handout may well list its own people and clues."""

    def is_page(each: Section) -> bool:
        if (only_a_group(file) or each.group or "note") != "note":
            return True
        if has_kind:
            kind = kind_named(each.title)
            is_chapter = words_of(file)[:1] != ["scene"] and kind_named(file) in (None, "scene")
            return (kind == "scene" and is_chapter) or (kind == "handout" and kind_named(file) is None and not is_mixed)
        return (kind_named(each.title) or kind_of_folder("/".join(each.folders)) or "note") != "note"

    is_mixed = any(kind_named(each.title) != "handout" for each in sections)
    return sum(map(is_page, sections)) >= _FEWEST_SECTIONS


class Gallery:
    """The pictures of a folder, by their paths."""

    def __init__(self, paths: Collection[str]) -> None:
        self._directory = Directory((Named.of(*path.rpartition("/")[::2]), path) for path in paths)

    def named_in(self, text: str, folder: str) -> dict[str, str]:
        names = (each.written for each in references(text) if each.is_picture)
        return {name: path for name in names if (path := self._directory.find(name, folder))}

    def find(self, written: str, folder: str) -> str | None:
        """As a property names one: bare, or as a link."""
        name = next((each.written for each in references(written)), written)
        return self._directory.find(name, folder) if name else None


def drafts_of(notes: Mapping[str, str], gallery: Gallery, split: Collection[str]) -> list[Draft]:
    drafts = [each for path in _in_order(notes) for each in _drafts(path, notes[path], gallery, path in split)]
    met = Counter[tuple[str, str]]()
    for at, draft in enumerate(drafts):
        met[place := (draft.folder, draft.file)] += 1
        if met[place] > 1:
            drafts[at] = replace(draft, file=f"{draft.file[: LONGEST_NAME - 6]} {met[place]}")
    return drafts


def picture_handouts(paths: Collection[str], drafts: Sequence[Draft]) -> Iterator[Draft]:
    """A picture that no note shows becomes a handout."""
    shown = {path for each in drafts for path in (each.picture, *each.pictures.values())}
    for path in sorted(set(paths) - shown, key=_natural):
        folder, file = _place(path)
        title = one_line(PICTURE.sub("", file).replace("_", " ")) or file
        yield Draft(
            key=path, folder=folder, file=file, title=title, text="", kind="handout", style="picture", picture=path
        )


def _natural(path: str) -> list[tuple[int, str]]:
    """`Scene 2` comes before `Scene 10`."""
    parts = re.findall(r"[0-9]{1,9}|[^0-9]+", path.casefold())
    return [(int(each), "") if each[0] in "0123456789" else (-1, each) for each in parts]


def _as_played(path: str) -> list[tuple[int, list[tuple[int, str]]]]:
    """In each folder: an introduction, what is numbered, the rest, and an ending."""

    def stage(name: str) -> int:
        words = words_of(without_ending(name))
        if is_numbered(name) or name[:1].isdigit():
            return 1
        word = next((each for each in words if each not in ("the", "l", "le", "la", "les")), "")
        return 0 if word in _FIRST else 3 + (word in ("rewards", "recompenses")) if word in _LAST else 2

    return [(stage(name), _natural(name)) for name in path.split("/")]


def _in_order(notes: Mapping[str, str]) -> list[str]:
    """As a table of contents lists them, if there is one, and otherwise by name."""
    paths = sorted(notes, key=_as_played)
    directory = Directory((Named.of(*_place(path)), path) for path in paths)
    contents = [path for path in paths if name_key(_place(path)[1]) in _CONTENTS]
    listed = (
        directory.find(Target.of(link.written).name, _place(path)[0])
        for path in sorted(contents, key=lambda each: each.count("/"))
        for link in references(notes[path])
    )
    return list(dict.fromkeys((*contents, *filter(None, listed), *paths)))


def _drafts(path: str, text: str, gallery: Gallery, split: bool) -> Iterator[Draft]:
    folder, file = _place(path)
    if split:
        wholes = []
        for each in sections_of(text, file.replace("_", " ")):
            within = _folder(folder, file, *(one_line(name).replace("/", " ") for name in each.folders))
            is_scene = not (each.is_opening and not each.folders) and not kind_of_group(each.title)
            draft = _draft(within, one_line(each.title) or file, each.text, "scene" if is_scene else "note")
            wholes.append(replace(draft, kind=_kind_of_section(each, draft, file)))
    else:
        wholes = [_draft(folder, file, text, "note")]
    parts = [
        replace(whole, text=part, title=f"{whole.title[: LONGEST_NAME - 6]} ({n})" if n > 1 else whole.title)
        for whole in wholes
        for n, part in enumerate(within_the_limit(whole.text), 1)
    ]
    for number, part in enumerate(parts, 1):
        yield _illustrated(replace(part, key=f"{path}#{number}" if len(parts) > 1 else path), gallery, folder)


def _kind_of_section(section: Section, draft: Draft, file: str) -> Kind:
    if draft.kind_is_stated and not only_a_group(file):
        return draft.kind
    is_preamble = section.is_opening and not section.folders and (section.group or only_a_group(file))
    if is_preamble or only_a_group(section.title) or is_only_about(section.title):
        return "note"
    own = kind_named(section.title) or kind_of_folder("/".join(section.folders))
    return draft.kind if own else section.group or draft.kind


def _draft(folder: str, file: str, text: str, usual: Kind) -> Draft:
    matter, tokens = front_matter(text), tokens_of(readable(text).lstrip("\n")[:_OPENING])
    # A lesser heading is that of a first section, unless it says what the file's name says.
    heading = opening_heading(tokens)
    is_title = heading and (tokens[0].tag == "h1" or name_key(heading) == name_key(file))
    unnamed = folder.rpartition("/")[2] if name_key(file) == "index" else ""
    names = (matter.first("title", "titre"), heading if is_title else "", unnamed, file.replace("_", " "), file)
    title = next(filter(None, map(one_line, names)))
    stated = None if is_index(folder, file) else stated_kind(matter)
    return Draft(
        key="",
        folder=folder,
        file=file,
        title=title,
        text=text,
        kind=stated or guessed_kind(folder, file, title, text, usual),
        kind_is_stated=bool(stated),
        seen_as=seen_as_in(text),
        style=guessed_style(matter, title),
    )


def _illustrated(draft: Draft, gallery: Gallery, folder: str) -> Draft:
    pictures = gallery.named_in(draft.text, folder)
    picture = gallery.find(front_matter(draft.text).first("portrait", "image", "picture"), folder)
    # The first picture of a place may be the keeper's map, and a handout's is in its text already.
    first = next(iter(pictures.values()), None) if draft.kind == "person" else None
    return replace(draft, pictures=pictures, picture=picture or first)
