"""Any dice, for any reason."""

from typing import ClassVar, Literal

from app.dice.notation import parse
from app.dice.rolling import Roll
from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import KEEPER, Fact, Telling, dice_shown
from app.engine.models.fields import DiceText, Id
from app.engine.play import Play
from app.engine.seats import Role
from app.words import Phrase, _


class DiceRolled(Fact, tag="dice_rolled"):
    dice: str
    roll: Roll
    secret: bool

    def told(self) -> Telling:
        text = _("Rolls {dice} in secret", dice=self.dice) if self.secret else _("Rolls {dice}", dice=self.dice)
        return Telling(text, dice_shown(self.roll), roll=self.roll.total)


class RollDice(Command):
    """Roll an expression such as `2D6+3` (`total`). A player's secret roll is seen by the keeper too."""

    label: ClassVar[Phrase] = _("A roll of the dice")
    cue_kind: ClassVar = "dice"
    cue_label: ClassVar = ("dice",)
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["roll_dice"] = "roll_dice"
    dice: DiceText
    investigator: Id | None = None
    secret: bool = False

    def apply(self, play: Play) -> None:
        expression = parse(self.dice)
        who = self.investigator or next((each.id for each in play.sender.seat.runs(play.table)), None)
        play.act_for(who)
        roll = play.dice.roll(who or KEEPER, "total", expression)
        fact = DiceRolled(dice=str(expression), roll=roll, secret=self.secret)
        if who is None:
            (play.note if self.secret else play.announce)(fact)
        else:
            hidden = self.secret and play.by_keeper
            play.tell(play.get(Investigator, who), fact, None if hidden else fact, None if self.secret else fact)
