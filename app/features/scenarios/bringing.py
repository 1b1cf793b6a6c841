"""Bringing a parcel in, as one action. What came before is updated, and what play has added to it stays."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pydantic import InstanceOf, ValidationError

from app.engine.commands import Command, Made
from app.engine.play import Play
from app.engine.table import Table
from app.features.case_file.writing import as_kind, blank_page, is_in_play, with_fields
from app.features.pages.markdown import references
from app.features.pages.pages import Page, digest
from app.features.pages.saving import check_room
from app.features.pictures.pictures import Picture
from app.features.run_sheet.cues import SUBJECTS, Cue, WriteCue
from app.features.run_sheet.scenes import Scene
from app.features.scenarios.library import shelve
from app.features.scenarios.parcel import Draft, Illustration, Parcel
from app.refusal import Refusal
from app.words import Phrase, _

# `kept`: it was rewritten here, and its file was not. `replaced`: both were, and the file wins.
Fate = Literal["new", "updated", "unchanged", "kept", "replaced"]


@dataclass(frozen=True, slots=True)
class Landed:
    draft: Draft
    # With a problem, it has neither.
    page: Page | None = None
    fate: Fate | None = None
    problem: Refusal | None = None


@dataclass(frozen=True, slots=True)
class Brought(Made):
    landed: tuple[Landed, ...] = ()
    # To be saved with it.
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    warnings: tuple[Phrase, ...] = ()


def picture_known(table: Table, illustration: Illustration) -> Picture | None:
    known = table.find(Picture, illustration.id)
    return known or next((each for each in table.all(Picture) if each.digest == illustration.digest), None)


class BringScenario(Command):
    """It is in no ruleset's list, since what it holds comes as files."""

    label: ClassVar[Phrase] = _("An import")

    type: Literal["bring_scenario"] = "bring_scenario"
    parcel: InstanceOf[Parcel]

    def apply(self, play: Play) -> Brought:
        arrival = _Arrival(play, self.parcel)
        landed = tuple(map(arrival.land, self.parcel.drafts))
        check_room(play.table)
        _put_in_order(play, landed)
        ids = shelve(play, self.parcel.library) | {e.draft.id: e.page.id for e in landed if e.draft.id and e.page}
        cues = {(each.scene, each.act, repr(each.fields)) for each in play.table.all(Cue)}
        for cue in self.parcel.cues:
            arrival.write_cue(cue, ids, cues)
        first = next((each.page for each in sorted(landed, key=lambda e: not isinstance(e.page, Scene))), None)
        warnings = tuple(dict.fromkeys(arrival.warnings))
        return Brought(id=first.id if first else None, landed=landed, pictures=arrival.files, warnings=warnings)


class _Arrival:
    def __init__(self, play: Play, parcel: Parcel) -> None:
        self.play, self.parcel = play, parcel
        self.files: dict[str, bytes] = {}
        self.warnings: list[Phrase] = []
        # Each of the campaign's pages is taken for one draft at most.
        self.free = {each.id: each for each in play.table.all(Page)}
        claimed = {each.id for each in parcel.drafts}
        self.filed = {(e.folder, e.file): e.id for e in self.free.values() if e.file and e.id not in claimed}

    def land(self, draft: Draft) -> Landed:
        old = self.free.pop(draft.id or "", None) or self.free.pop(self.filed.get((draft.folder, draft.file), ""), None)
        try:
            return self._updated(old, draft) if old else Landed(draft, self.play.add(self._new(draft)), "new")
        except Refusal as refusal:
            return Landed(draft, problem=refusal)

    def _new(self, draft: Draft) -> Page:
        page = blank_page(draft.kind, draft.title).with_body(draft.text)
        page = page.but(file=draft.file, pinned=draft.pinned, imported=digest(draft.text))
        return self._illustrated(with_fields(page, **self._fields(draft)), draft)

    def _fields(self, draft: Draft) -> dict[str, object]:
        named = ("title", "folder", "seen_as", "style", "markdown")
        return {name: getattr(draft, name) for name in named} | {"picture": self._picture(draft.picture)}

    def _updated(self, old: Page, draft: Draft) -> Landed:
        is_same, is_kept = old.body == draft.text, old.imported == digest(draft.text)
        page, rewritten = old, not (is_same or is_kept)
        if draft.kind != old.kind and (draft.id or draft.kind_is_chosen or (rewritten and draft.kind_is_stated)):
            if is_in_play(self.play.table, old):
                self.warnings.append(_("“{title}” is in play, and stays the kind of page that it is.", title=old.title))
            else:
                page = as_kind(old, draft.kind)
        if draft.id:
            page = with_fields(page, **self._fields(draft))
        elif rewritten:
            page = with_fields(page, title=draft.title, **{"seen_as": draft.seen_as} if draft.seen_as else {})
        if draft.picture and self._follows_file(page):
            page = with_fields(page, picture=self._picture(draft.picture))
        if rewritten:
            page = page.with_body(draft.text).but(imported=digest(draft.text))
        page = self._illustrated(page, draft)
        if page.id != old.id:
            page = self.play.add(page)
            old.throw_away(self.play)
        self.play.put(page)
        if rewritten:
            return Landed(draft, page, "updated" if digest(old.body) == old.imported else "replaced")
        return Landed(draft, page, "kept" if not is_same else "unchanged" if page == old else "updated")

    def _follows_file(self, page: Page) -> bool:
        """A portrait that the keeper chose here stays."""
        picture = self.play.table.find(Picture, dict(page).get("picture"))
        return picture is None or bool(picture.digest)

    def _illustrated(self, page: Page, draft: Draft) -> Page:
        names = [each.written for each in references(page.body) if each.is_picture]
        ids = {name: self._picture(draft.pictures.get(name)) or page.pictures.get(name) for name in names}
        return page.but(pictures={name: id for name, id in ids.items() if id})

    def _picture(self, key: str | None) -> str | None:
        if (illustration := self.parcel.pictures.get(key or "")) is None:
            return None
        known, encoded = picture_known(self.play.table, illustration), illustration.encoded
        if known or not encoded:
            return known.id if known else None
        if len(self.play.table.all(Picture)) >= Picture.most:
            self.warnings.append(_("A campaign holds {most} pictures. The others were left out.", most=Picture.most))
            return None
        picture = self.play.add(Picture(width=encoded.width, height=encoded.height, digest=illustration.digest))
        self.files[picture.id] = encoded.data
        return picture.id

    def write_cue(self, cue: Cue, ids: Mapping[str, str], written: set[tuple[str, str, str]]) -> None:
        fields = {name: ids.get(str(value), value) if name in SUBJECTS else value for name, value in cue.fields.items()}
        scene = self.play.table.find(Scene, ids.get(cue.scene))
        if scene is None or (scene.id, cue.act, repr(fields)) in written:
            return
        # Its roll may name a skill that nobody here has yet.
        self.play.force = True
        try:
            WriteCue(scene=scene.id, act=cue.act, fields=fields).apply(self.play)
        except (Refusal, ValidationError):
            self.warnings.append(
                _("A cue of “{title}” does not fit this campaign, and was left out.", title=scene.title)
            )


def _put_in_order(play: Play, landed: tuple[Landed, ...]) -> None:
    """If any scene is new, put the parcel's scenes in the parcel's order. Otherwise the keeper's order stands."""
    scenes = [each for each in landed if isinstance(each.page, Scene)]
    if any(each.fate == "new" for each in scenes):
        pages = [each.page for each in scenes if each.page]
        for page, rank in zip(pages, sorted(each.rank for each in pages), strict=True):
            if page.rank != rank:
                play.put(page.but(rank=rank))
