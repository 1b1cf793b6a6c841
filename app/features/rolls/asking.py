"""What asking for a roll, and watching one, has in common in every ruleset."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine.characters import Character
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Reply, Step
from app.refusal import Forbidden
from app.words import Term, _, term

ROLL = (Choice("roll", _("Roll")),)
# All that players are told of an opponent who has no sheet.
SOMEONE = term("the opponent")


@dataclass(frozen=True, slots=True)
class Usable(Choice):
    """Something that can be brought into a roll."""

    # The keeper picked it, or the rules impose it.
    counted: bool = False
    # Those counted are all that the roll takes.
    no_room: bool = False


class RollAsked(Fact, tag="roll_asked"):
    skill: Term | str
    names: tuple[str, ...]

    def told(self) -> Telling:
        return Telling(_("Roll asked: {skill}", skill=self.skill), self.names, "quiet")


class RollSeen(Fact, tag="roll_seen"):
    """What the others learn: pass or fail."""

    skill: Term | str
    success: bool

    def told(self) -> Telling:
        text = _("{skill}: {verdict}", skill=self.skill, verdict=_("success") if self.success else _("failure"))
        return Telling(text, tone="good" if self.success else "bad")


def roll_or_ask(play: Play, skill: Term | str, steps: Sequence[Step], secret: bool) -> None:
    """A player who sends a roll has asked for it themselves, and nobody is asked for a secret one."""
    if secret and not play.by_keeper:
        raise Forbidden(_("Only the keeper can do that."))
    if play.by_keeper and play.asking == "everyone" and not secret:
        play.note(RollAsked(skill=skill, names=tuple(play.get(Character, each.investigator).name for each in steps)))
        play.run(*steps)
    else:
        for step in steps:
            play.take(step, Reply())
