"""Adding to a list, rewording it, and striking from it."""

from collections.abc import Collection, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.lists import GameList, Named, key_named, lists_of
from app.engine.models.fields import Lines, Name, PageText, Score
from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.setup import ListChanges, Setup, Written
from app.features.lists.lines import as_line, at_line, check_length, numbered, read_line
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, _, fold


class ListWritten(Fact, tag="list_written"):
    title: Term
    own: int
    struck: int

    def told(self) -> Telling:
        why = (_("lines of the campaign's own: {n}", n=self.own), _("struck: {n}", n=self.struck))
        return Telling(_("A list is changed: {name}", name=self.title), why, "quiet")


def list_named(rules: Rules, key: str) -> GameList[Named]:
    lists = lists_of(rules)
    if key not in lists:
        raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=tuple(lists)), field="list")
    return lists[key]


def _identity(rules: Rules, kind: GameList[Named], line: Written) -> str:
    return fold(kind.look_up(rules, line.was or line.name)[0])


def _read(rules: Rules, kind: GameList[Named], text: str) -> list[Written]:
    check_length(lines := numbered(text))
    read: list[Written] = []
    seen: dict[str, int] = {}
    for number, line in lines:
        with at_line(number, line):
            written = read_line(kind, line)
            key, entry = kind.made_by(rules, written)
            kind.check(rules, entry, kind.cells_of(written))
            if (first := seen.get(fold(key)) or seen.get(fold(written.name))) is not None:
                raise Refusal(Code.NAME_TAKEN, _("Line {n} has that name already.", n=first))
            if key_named(kind.shipped(rules), written.name) not in (None, key):
                raise Refusal(Code.NAME_TAKEN, _("Another entry has that name already."))
            seen |= {fold(key): number, fold(written.name): number}
            read.append(written)
    return read


def _struck(rules: Rules, kind: GameList[Named], names: Collection[str]) -> set[str]:
    shipped, keys = kind.shipped(rules), set()
    for name in names:
        if (key := key_named(shipped, name)) is None:
            raise Refusal(Code.UNKNOWN_CHOICE, _("“{name}” is not in the lists.", name=name), field="struck")
        if key in kind.fixed:
            raise Refusal(
                Code.INVALID, _("The rules cannot do without “{name}”.", name=shipped[key].name), field="struck"
            )
        keys.add(key)
    return keys


def _keep(play: Play, kind: GameList[Named], written: Sequence[Written], struck: Collection[str]) -> None:
    check_length(written)
    setup, rules = play.table.the(Setup), play.table.rules
    left = {*kind.shipped(rules), *(kind.look_up(rules, each.was or each.name)[0] for each in written)} - {*struck}
    if not (left or kind.may_be_empty):
        raise Refusal(Code.EMPTY, _("This list needs at least one entry."), field="lines")
    changes = ListChanges(list=kind.key, written=tuple(written), struck=tuple(sorted(struck)))
    if changes != kind.changes(setup):
        play.put(kind.changed(setup, changes))
        play.note(ListWritten(title=kind.title, own=len(written), struck=len(struck)))


def _add(play: Play, kind: GameList[Named], text: str, struck: Collection[str] = ()) -> None:
    """A line that names an existing entry replaces it."""
    rules, before = play.table.rules, kind.changes(play.table.the(Setup))
    lines = {_identity(rules, kind, each): each for each in (*before.written, *_read(rules, kind, text))}
    _keep(play, kind, [*lines.values()], {*before.struck, *struck})


class WriteList(Command):
    """Say how one of the campaign's lists differs from Lucid's. What is left out stays."""

    label: ClassVar[Phrase] = _("Changing a list")

    type: Literal["write_list"] = "write_list"
    list: Name = Field(description="The `key` of one of the view's `lists`.")
    lines: PageText | None = Field(
        default=None, description="All of the campaign's own: `name; column; column`, or `old name = new name`."
    )
    struck: Lines | None = Field(default=None, description="All that are struck, by key or by name.")

    def apply(self, play: Play) -> None:
        rules = play.table.rules
        kind = list_named(rules, self.list)
        before = kind.changes(play.table.the(Setup))
        written = before.written if self.lines is None else _read(rules, kind, self.lines)
        # What was struck in another era stays struck for when that comes back.
        unseen = {*before.struck} - {*kind.shipped(rules)}
        struck = before.struck if self.struck is None else unseen | _struck(rules, kind, self.struck)
        _keep(play, kind, written, struck)


class AddToLists(Command):
    """Add lines and strikes to several lists at once, such as those of another campaign."""

    label: ClassVar[Phrase] = _("Changing a list")

    type: Literal["add_to_lists"] = "add_to_lists"
    lists: Lines
    lines: dict[Name, PageText] = Field(default={}, max_length=50, description="By list, as in `write_list`.")
    struck: dict[Name, Lines] = Field(default={}, max_length=50, description="Keys, by list.")

    def apply(self, play: Play) -> None:
        if not self.lists:
            raise Refusal(Code.EMPTY, _("Tick what you want to copy."))
        wanted = {list_named(play.table.rules, key).key for key in self.lists}
        # Skills first, since the other lists may name one that is being copied.
        for key in sorted(wanted, key=lambda each: (each != "skills", each)):
            kind = list_named(play.table.rules, key)
            struck = {*self.struck.get(key, ())} & {*kind.shipped(play.table.rules)} - kind.fixed
            try:
                _add(play, kind, self.lines.get(key, ""), struck)
            except Refusal as refusal:
                raise Refusal(refusal.code, _("{name}: {value}", name=kind.title, value=refusal.reason)) from None


class WriteSkill(Command):
    """Put a skill on every sheet, or give one another base."""

    label: ClassVar[Phrase] = _("Changing a list")

    type: Literal["write_skill"] = "write_skill"
    name: Name = Field(pattern=r"^[^;|=]*$")
    base: Score = Field(description="In Métal, its starting XP.")

    def apply(self, play: Play) -> None:
        _add(play, list_named(play.table.rules, "skills"), as_line(Written(name=self.name, cells=(str(self.base),))))
