"""Notices: what stays on a screen until its reader puts it away, since phones lock."""

from typing import ClassVar, Literal

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import AnyFact, Fact
from app.engine.models.fields import Id, Ids
from app.engine.perception import aliases_of, as_told
from app.engine.play import Play
from app.engine.seats import Role, Seat
from app.engine.steps import Waiting
from app.engine.things import Thing, Visibility
from app.features.presence.whereabouts import whereabouts
from app.words import Phrase, _

KEPT_PER_INVESTIGATOR = 20


class Notice(Thing, tag="notice"):
    shelf: ClassVar[str] = "notices"
    passing: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner="all")

    fact: AnyFact
    action: str
    # From its owner to the keeper, rather than the other way.
    for_keeper: bool = False
    seen: bool = False

    def belongs_to(self, seat: Seat) -> bool:
        return not self.for_keeper and super().belongs_to(seat)

    @property
    def is_incidental(self) -> bool:
        return True

    def settle(self, play: Play) -> None:
        # Removed with its investigator, so that a notice to everybody never blocks an undo or is left with no owner.
        touched = self.owner in play.changes or self.id in play.changes
        if self.owner and touched and not play.table.find(Investigator, self.owner):
            play.remove(self)


def deliver(play: Play, sheet: Investigator, fact: Fact, for_keeper: bool = False) -> None:
    # Someone who plays on paper never puts any away. The journal still has them all.
    unread = [each for each in play.table.owned(Notice, sheet.id) if each.for_keeper == for_keeper]
    # Those that have been seen are removed first, since the keeper is shown a removed notice as seen.
    for oldest in sorted(unread, key=lambda each: not each.seen)[: -KEPT_PER_INVESTIGATOR + 1]:
        play.remove(oldest)
    if told := fact if for_keeper else as_told(play.table, fact, aliases_of(play.table, sheet.id)):
        play.add(Notice(owner=sheet.id, fact=told, action=play.action, for_keeper=for_keeper))


def alert_keeper(play: Play, fact: Fact) -> None:
    play.note(fact)
    play.add(Notice(fact=fact, action=play.action, for_keeper=True))


class MarkSeen(Command):
    """Tell the keeper that these notices or waiting steps have been on the player's screen."""

    label: ClassVar[Phrase] = _("Reading a message")
    senders: ClassVar[frozenset[Role]] = frozenset({"player"})
    undoable: ClassVar[bool] = False

    type: Literal["mark_seen"] = "mark_seen"
    ids: Ids

    def apply(self, play: Play) -> None:
        for id in self.ids:
            thing = play.table.find(Notice, id) or play.table.find(Waiting, id)
            if thing and thing.owner in play.sender.seat.investigators:
                play.put(thing.but(seen=True))


class DismissNotice(Command):
    """Put a notice away. Its journal line stays."""

    label: ClassVar[Phrase] = _("Reading a message")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    undoable: ClassVar[bool] = False

    type: Literal["dismiss_notice"] = "dismiss_notice"
    notice: Id

    def apply(self, play: Play) -> None:
        notice = play.table.find(Notice, self.notice)
        # The keeper passes on those of a player who has no screen.
        if notice and (
            notice.for_keeper == play.by_keeper or (play.by_keeper and whereabouts(play.table, notice.owner).on_paper)
        ):
            play.act_for(notice.owner)
            play.remove(notice)
