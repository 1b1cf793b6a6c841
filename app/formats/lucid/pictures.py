"""Pictures in a file, as base64."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence

from app.engine.models.tagged import Frozen
from app.engine.things import Thing
from app.features.pictures.pictures import Picture
from app.formats.lucid.entries import Unsound, entry
from app.formats.lucid.envelope import Document, quoted
from app.words import _

# Their bytes, by the id of their Picture.
Pictures = Mapping[str, bytes]


class _Entry(Frozen):
    id: str
    webp: str


def write_pictures(pictures: Pictures) -> Iterator[Document]:
    return ({"id": id, "webp": b64encode(data).decode()} for id, data in pictures.items())


def read_pictures(
    entries: Sequence[object], things: Iterable[Thing], into: MutableMapping[str, bytes] | None = None
) -> Pictures:
    """One for each Picture, beside any that `into` has. Whether they are pictures is for whoever has a decoder."""
    wanted, pictures = {each.id for each in things if isinstance(each, Picture)}, {} if into is None else into
    for id in pictures.keys() - wanted:
        del pictures[id]
    for index, data in enumerate(entries):
        with entry("pictures", index):
            given = _Entry.model_validate(data)
            if given.id not in wanted:
                raise Unsound(_("It refers to “{id}”, which is not in the file.", id=quoted(given.id)))
            if given.id in pictures:
                raise Unsound(_("The id {id} is used twice.", id=given.id))
            try:
                pictures[given.id] = b64decode(given.webp, validate=True)
            except ValueError:
                raise not_a_picture(given.id) from None
    for id in wanted - pictures.keys():
        raise not_a_picture(id)
    return pictures


def not_a_picture(id: str) -> Unsound:
    return Unsound(_("The picture {id} is missing, damaged, or not one that Lucid made.", id=id))
