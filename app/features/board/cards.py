"""The cards of one investigator's board: what they hold and what has been shared, each thing once."""

from typing import Literal, NamedTuple

from app.engine.table import Table
from app.features.board.finds import Find, FindView, find_view
from app.features.board.postings import Posting
from app.features.handouts.handouts import Copy, Handout, HandoutView, handout_view

CardKind = Literal["clue", "person", "place", "handout", "note"]


class Card(NamedTuple):
    # Of their own find or copy, or else of the posting.
    id: str
    rank: int
    evening: int
    # A note is nothing but its text.
    face: FindView | HandoutView | str
    is_own: bool = False
    # If it is shared: the posting, and its author's id and name. The keeper's postings have no author.
    posting: str | None = None
    author: str | None = None
    signed: str | None = None
    jotting: str = ""

    @property
    def ids(self) -> tuple[str | None, ...]:
        return self.id, self.posting

    @property
    def kind(self) -> CardKind:
        return (
            "note" if isinstance(self.face, str) else self.face.kind if isinstance(self.face, FindView) else "handout"
        )

    @property
    def title(self) -> str:
        return self.face if isinstance(self.face, str) else self.face.title

    @property
    def text(self) -> str:
        return "" if isinstance(self.face, str) else self.face.text


def cards_of(table: Table, investigator: str | None) -> list[Card]:
    """Newest first. With no investigator, only what is shared."""
    finds, copies = (table.owned(Find, investigator), table.owned(Copy, investigator)) if investigator else ([], [])
    own = [
        *(Card(each.id, each.rank, each.evening, find_view(each.id, each), True) for each in finds),
        *(Card(each.id, each.rank, each.evening, _handout(table, each.id, each.handout), True) for each in copies),
    ]
    cards = {card.id: card for card in own}
    alike = {_likeness(card): card.id for card in own}
    for shared in (posted(table, each) for each in table.all(Posting)):
        card = cards.get(alike.setdefault(_likeness(shared), shared.id), shared)
        cards[card.id] = (
            card if card.posting else card._replace(posting=shared.id, author=shared.author, signed=shared.signed)
        )
    return sorted(cards.values(), key=lambda card: (card.evening, card.rank), reverse=True)


def posted(table: Table, posting: Posting) -> Card:
    face: FindView | HandoutView | str = posting.text
    if posting.handout:
        face = _handout(table, posting.id, posting.handout)
    elif posting.find:
        face = find_view(posting.id, table.get(Find, posting.find))
    return Card(
        id=posting.id,
        rank=posting.rank,
        evening=posting.evening,
        face=face,
        is_own=False,
        posting=posting.id,
        author=posting.author,
        signed=posting.signed,
    )


def _handout(table: Table, id: str, handout: str) -> HandoutView:
    return handout_view(table, id, table.get(Handout, handout))


def _likeness(card: Card) -> object:
    """The key by which cards that read alike are merged, since a player is not told which page either came from."""
    return card.id if isinstance(card.face, str) else card.face._replace(id="")
