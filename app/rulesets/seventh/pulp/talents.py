"""What a talent can do."""

from dataclasses import dataclass

from app.content import load
from app.engine.models.tagged import Frozen
from app.rulesets.seventh.rolls.extras import Cause
from app.words import Term, fold, spellings


@dataclass(frozen=True, slots=True)
class Effect:
    """What a talent does. `talents.toml` explains each field."""

    name: Term
    line: Term
    dice: tuple[str, ...] = ()
    excuses: tuple[Cause, ...] = ()
    only: str = ""
    cost: int = 0
    at_will: bool = False


EFFECTS = load("seventh/talents", dict[str, Effect])


class Talent(Frozen):
    name: Term | str
    # None for a talent that the keeper applies by hand.
    effect: str | None = None
    # The one skill that it serves, if one was chosen.
    skill: str = ""

    @property
    def does(self) -> Effect | None:
        return EFFECTS.get(self.effect or "")

    def answers_to(self, name: str) -> bool:
        return name == self.effect or fold(name) in map(fold, spellings(self.name))


def effect_named(name: str) -> str | None:
    return next((key for key, each in EFFECTS.items() if name == key or each.name.matches(name)), None)


def talent_named(name: str) -> Talent:
    """The talent of that name, with its effect if Lucid knows it."""
    return Talent(name=EFFECTS[key].name, effect=key) if (key := effect_named(name)) else Talent(name=name)
