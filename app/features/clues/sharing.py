"""Adding to the shared folder. A forged handout seems to go in like any other."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Paragraph
from app.engine.perception import echo, give_up_imagined, perceive
from app.engine.play import Play
from app.engine.seats import Role
from app.features.belongings.belongings import PassedOnNothing
from app.features.clues.clues import Clue, clues_for
from app.features.handouts.handouts import Copy, Handout, copy_held
from app.features.notices.notices import alert_keeper
from app.features.presence.whereabouts import is_scattered, witnesses
from app.refusal import Forbidden, NotFound, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Shared(Fact, tag="clue_shared"):
    # The others' line names nothing, since one of them may have a version of their own.
    title: str | None = None
    removed: bool = False

    def told(self) -> Telling:
        text = _("Takes something out of the shared folder") if self.removed else _("Adds to the shared folder")
        return Telling(text, tone="quiet", quote=self.title)


class SharedOwnVersion(Fact, tag="shared_own_version"):
    giver: str
    title: str

    def told(self) -> Telling:
        why = (_("the others read the true one, and {name} still reads theirs", name=self.giver),)
        return Telling(
            _("{name} shares a handout that lies to them: {title}", name=self.giver, title=self.title), why, "mad"
        )


def _page(play: Play, author: Investigator | None, **fields: str) -> Clue:
    if author is None:
        return Clue.model_validate(fields)
    only_for = tuple(sorted({author.id, *witnesses(play.table, author.id)})) if is_scattered(play.table) else None
    return Clue.model_validate({"author": author.id, "signed": author.name, "only_for": only_for, **fields})


class WriteClue(Command):
    """Add a note to the party's shared folder."""

    label: ClassVar[Phrase] = _("The shared folder")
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
        return Made(play.add(_page(play, author, text=self.text)).id)


class ShareHandout(Command):
    """Put a handout of one's own in the shared folder."""

    label: ClassVar[Phrase] = _("The shared folder")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["share_handout"] = "share_handout"
    investigator: Id
    handout_copy: Id = Field(description="The `id` in their `handouts`.")

    def apply(self, play: Play) -> Made:
        sheet = play.sheet(Investigator, self.investigator)
        perceived = perceive(play.table, [sheet.id])
        if (seen := perceived.find(Copy, self.handout_copy)) is None or seen.owner != sheet.id:
            raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=sheet.name), field="handout_copy")
        if any(each.handout == seen.handout for each in clues_for(perceived, [sheet.id])):
            raise Refusal(Code.ALREADY_SHARED, _("That is already in the shared folder."), field="handout_copy")
        fact, true = Shared(title=play.get(Handout, seen.handout).title), play.table.find(Copy, seen.id)
        # What was imagined may have been truly given since.
        true = true or copy_held(play, sheet.id, seen.handout)
        if true is None:
            clue = play.numbered(_page(play, sheet, handout=seen.handout))
            echo(play, seen, clue)
            play.tell(sheet, None, fact)
            alert_keeper(play, PassedOnNothing(giver=sheet.name, item=fact.title or ""))
            return Made(clue.id)
        title = play.get(Handout, play.get(Copy, true.id).handout).title
        # Off the shared screen, where its absence would show the sharer of a forgery that nothing went in.
        play.tell(sheet, fact.but(title=title), fact, Shared(), on_screen=False)
        if true.handout != seen.handout:
            alert_keeper(play, SharedOwnVersion(giver=sheet.name, title=title))
        return Made(play.add(_page(play, sheet, handout=true.handout)).id)


class RemoveClue(Command):
    """Take a page out of the shared folder. A player can take out only their own."""

    label: ClassVar[Phrase] = _("The shared folder")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["remove_clue"] = "remove_clue"
    clue: Id

    def apply(self, play: Play) -> None:
        clue, fact = play.perceived.get(Clue, self.clue), Shared(removed=True)
        if not (play.by_keeper or clue in clues_for(play.perceived, play.sender.seat.investigators)):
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
