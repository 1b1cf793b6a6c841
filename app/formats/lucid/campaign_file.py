"""A campaign's file."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, MutableMapping, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from app.engine.journal import EVERYONE, KEEPER, Fact, Line
from app.engine.models.tagged import Frozen, to_json
from app.engine.ruleset import Ruleset
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import ID, Thing
from app.formats.lucid.archive import Archive
from app.formats.lucid.entries import Unsound, check_limits, entry, parts, read_model
from app.formats.lucid.envelope import CAMPAIGN, Document, quoted, sealed, unseal
from app.formats.lucid.pictures import read_pictures, write_pictures
from app.formats.lucid.soundness import check_campaign, read_things
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

# Counting each reader's apart.
MOST_LINES = 20_000_000
# How many of the latest ids and facts are remembered, so that a long journal takes no more memory than a short one.
_REMEMBERED = 20_000

_LINK = ("token", "token_digest")
_Id = Annotated[str, StringConstraints(pattern="^[0-9a-f-]{1,64}$")]


class _Version(Frozen):
    readers: list[Annotated[str, StringConstraints(pattern=f"^({KEEPER}|{EVERYONE}|{ID})$")]] = Field(min_length=1)
    fact: Any


class _Happening(Frozen):
    id: _Id
    action: _Id
    at: datetime
    about: _Id | None
    name: str | None
    versions: list[_Version] = Field(min_length=1)


def campaign_pieces(archive: Archive, with_pictures: bool = True) -> Iterator[bytes]:
    written: dict[str, Iterable[Any]] = {
        "things": [
            _thing(each) for _shelf, things in sorted(archive.table.shelves.items()) for each in things.values()
        ],
        "revoked": sorted(archive.revoked),
        "journal": _happenings(archive.journal),
        "chart": _happenings(archive.chart),
        "pictures": write_pictures(archive.pictures if with_pictures else {}),
    }
    return sealed(CAMPAIGN, archive.table.ruleset, written)


def _thing(thing: Thing) -> Document:
    return {name: value for name, value in to_json(thing).items() if not (isinstance(thing, Seat) and name in _LINK)}


def _happenings(lines: Iterable[Line]) -> Iterator[Document]:
    """Readers who were told the same share one version."""
    for _order, together in groupby(lines, attrgetter("order")):
        told: list[tuple[Fact, list[str]]] = []
        for line in sorted(together, key=attrgetter("reader")):
            if same := [readers for fact, readers in told if fact is line.fact or fact == line.fact]:
                same[0].append(line.reader)
            else:
                told.append((line.fact, [line.reader]))
        versions = [{"readers": readers, "fact": to_json(fact)} for fact, readers in told]
        where = {"id": line.id, "action": line.action, "at": line.at.isoformat()}
        yield {**where, "about": line.about, "name": line.name, "versions": versions}


def read_campaign(
    data: bytes,
    apart: Mapping[str, Sequence[Any]] = {},
    files: MutableMapping[str, bytes] | None = None,
    keep: Callable[[Iterable[Line]], Collection[Line]] = list,
) -> Archive:
    """`files` takes its pictures, and may have some already. `keep` takes its journal, and then its chart."""
    ruleset, document = unseal(CAMPAIGN, data, apart)
    entries, revoked, journal, chart, pictures = parts(document, "things", "revoked", "journal", "chart", "pictures")
    # A link written into the file by hand opens nothing.
    things = [e.but(token=None, token_digest="") if isinstance(e, Seat) else e for e in read_things(entries, ruleset)]
    table = Table.of(ruleset, things)
    check_campaign(table)
    for index, seat in enumerate(revoked):
        with entry("revoked", index):
            if not isinstance(seat, str) or not table.find(Seat, seat):
                raise Unsound(_("It refers to “{id}”, which is not in the file.", id=quoted(seat)))
    return Archive(
        table,
        read_pictures(pictures, things, files),
        keep(_lines("journal", journal, ruleset)),
        keep(_lines("chart", chart, ruleset)),
        frozenset(revoked),
    )


def _lines(part: str, entries: Sequence[object], ruleset: Ruleset) -> Iterator[Line]:
    count, ids = 0, OrderedDict[str, None]()
    # Most facts come back many times, and are checked once.
    facts: dict[str, Fact] = {}
    for order, data in enumerate(entries):
        with entry(part, order):
            one = _Happening.model_validate(data)
            check_limits(one.at, ruleset, "at")
            check_limits(one.name, ruleset, "name")
            readers = [reader for version in one.versions for reader in version.readers]
            if one.id in ids or len(set(readers)) < len(readers):
                raise Unsound(_("The id {id} is used twice.", id=one.id))
            for version in one.versions:
                if (key := repr(version.fact)) not in facts:
                    facts[key] = read_model(version.fact, Fact, ruleset)
                for reader in version.readers:
                    yield Line(one.id, order, one.action, reader, one.at, one.about, one.name, facts[key])
        ids[one.id] = None
        if len(ids) > _REMEMBERED:
            ids.popitem(last=False)
        if len(facts) > _REMEMBERED:
            facts.clear()
        if (count := count + len(readers)) > MOST_LINES:
            raise Refusal(Code.TOO_LARGE, _("That file holds more entries than Lucid takes."))
