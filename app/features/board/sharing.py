"""Sharing with the party. To its holder, sharing a forgery looks like sharing anything else."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Paragraph
from app.engine.perception import echo, give_up_imagined, perceive
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.things import Thing
from app.features.belongings.belongings import PassedOnNothing
from app.features.board.finds import Find, find_held, find_view
from app.features.board.postings import Posting, postings_for
from app.features.handouts.handouts import Copy, Handout, copy_held
from app.features.notices.notices import alert_keeper
from app.features.presence.tonight import tonight
from app.features.presence.whereabouts import is_scattered, witnesses
from app.refusal import Forbidden, NotFound, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Shared(Fact, tag="clue_shared"):
    # The others' line names nothing, since one of them may have a version of their own.
    title: str | None = None
    removed: bool = False

    def told(self) -> Telling:
        text = _("Takes something off the case board") if self.removed else _("Shares with the party")
        return Telling(text, tone="quiet", quote=self.title)


class SharedOwnVersion(Fact, tag="shared_own_version"):
    giver: str
    title: str

    def told(self) -> Telling:
        why = (_("the others read the true one, and {name} still reads theirs", name=self.giver),)
        return Telling(
            _("{name} shares something that lies to them: {title}", name=self.giver, title=self.title), why, "mad"
        )


def _posting(play: Play, author: Investigator | None, **fields: str) -> Posting:
    posting = Posting.model_validate(fields).but(evening=tonight(play.table))
    if author is None:
        return posting
    only_for = tuple(sorted({author.id, *witnesses(play.table, author.id)})) if is_scattered(play.table) else None
    return posting.but(author=author.id, signed=author.name, only_for=only_for)


def _share_nothing(play: Play, sheet: Investigator, imagined: Thing, posting: Posting, title: str) -> Made:
    posting = play.numbered(posting)
    echo(play, imagined, posting)
    play.tell(sheet, None, Shared(title=title))
    alert_keeper(play, PassedOnNothing(giver=sheet.name, item=title))
    return Made(posting.id)


def _share(play: Play, sheet: Investigator, posting: Posting, title: str, seen_title: str, lies: bool) -> Made:
    # Never on the shared screen: a line that was missing there would show its sharer that it is a forgery.
    play.tell(sheet, Shared(title=title), Shared(title=seen_title), Shared(), on_screen=False)
    if lies:
        alert_keeper(play, SharedOwnVersion(giver=sheet.name, title=title))
    return Made(play.add(posting).id)


class WriteClue(Command):
    """Put a note on the case board, for the whole party."""

    label: ClassVar[Phrase] = _("Sharing with the party")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["write_clue"] = "write_clue"
    investigator: Id | None = Field(default=None, description="Its author. The keeper needs none.")
    text: Paragraph

    def apply(self, play: Play) -> Made:
        play.act_for(self.investigator)
        author = play.get(Investigator, self.investigator) if self.investigator else None
        fact = Shared(title=self.text)
        if author:
            play.tell_all(author, fact)
        else:
            play.announce(fact)
        return Made(play.add(_posting(play, author, text=self.text)).id)


class ShareHandout(Command):
    """Share a handout of one's own with the party."""

    label: ClassVar[Phrase] = _("Sharing with the party")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["share_handout"] = "share_handout"
    investigator: Id
    handout_copy: Id = Field(description="The `id` in their `handouts`.")

    def apply(self, play: Play) -> Made:
        sheet = play.sheet(Investigator, self.investigator)
        perceived = perceive(play.table, [sheet.id])
        if (seen := perceived.find(Copy, self.handout_copy)) is None or seen.owner != sheet.id:
            raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=sheet.name), field="handout_copy")
        if any(each.handout == seen.handout for each in postings_for(perceived, [sheet.id])):
            raise Refusal(Code.ALREADY_SHARED, _("That is already shared."), field="handout_copy")
        seen_title = play.get(Handout, seen.handout).title
        # What was imagined may have been truly given since.
        true = play.table.find(Copy, seen.id) or copy_held(play, sheet.id, seen.handout)
        if true is None:
            return _share_nothing(play, sheet, seen, _posting(play, sheet, handout=seen.handout), seen_title)
        title, posting = play.get(Handout, true.handout).title, _posting(play, sheet, handout=true.handout)
        return _share(play, sheet, posting, title, seen_title, lies=true.handout != seen.handout)


class ShareFind(Command):
    """Share a clue, a person or a place of one's own with the party."""

    label: ClassVar[Phrase] = _("Sharing with the party")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["share_find"] = "share_find"
    investigator: Id
    find: Id = Field(description="The `id` in their `finds`.")

    def apply(self, play: Play) -> Made:
        sheet = play.sheet(Investigator, self.investigator)
        perceived = perceive(play.table, [sheet.id])
        if (seen := perceived.find(Find, self.find)) is None or seen.owner != sheet.id:
            raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=sheet.name), field="find")
        shared = (perceived.find(Find, each.find) for each in postings_for(perceived, [sheet.id]))
        if any(each and each.page == seen.page for each in shared):
            raise Refusal(Code.ALREADY_SHARED, _("That is already shared."), field="find")
        true = play.table.find(Find, seen.id) or find_held(play.table, sheet.id, seen.page)
        if true is None:
            return _share_nothing(play, sheet, seen, _posting(play, sheet, find=seen.id), seen.title)
        lies = find_view("", true) != find_view("", seen)
        return _share(play, sheet, _posting(play, sheet, find=true.id), true.title, seen.title, lies)


class RemoveClue(Command):
    """Take back something that was shared. A player can take back only their own."""

    label: ClassVar[Phrase] = _("Sharing with the party")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["remove_clue"] = "remove_clue"
    clue: Id

    def apply(self, play: Play) -> None:
        clue, fact = play.perceived.get(Posting, self.clue), Shared(removed=True)
        if not (play.by_keeper or clue in postings_for(play.perceived, play.sender.seat.investigators)):
            raise NotFound(_("That is not in this campaign, or no longer."))
        if not (play.by_keeper or clue.author in play.sender.seat.investigators):
            raise Forbidden(_("Only its author or the keeper can take that out."))
        if not give_up_imagined(play, clue):
            play.remove(clue)
        author = None if play.by_keeper else play.table.find(Investigator, clue.author)
        if author:
            play.tell_player(author, fact)
        else:
            play.note(fact)
