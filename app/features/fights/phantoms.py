"""Fighting a creature that is there for one investigator alone."""

from collections.abc import Sequence

from app.engine.characters import Character, Investigator
from app.engine.journal import Fact, Telling
from app.engine.table import Table
from app.features.presence.whereabouts import in_sight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _


class Blindsided(Fact, tag="blindsided"):
    """Why a stand-in is hurt with no roll of theirs. It does not say what the attacker saw."""

    attacker: str

    def told(self) -> Telling:
        why = _("caught off guard, with no chance to defend")
        return Telling(_("Is hit by {name}", name=self.attacker), (why,), "bad")


def stand_in(table: Table, target: Character) -> Character | None:
    """The real character, if there is one, who takes the blows that are aimed at a phantom."""
    if not (target.figment and (who := table.find(Character, target.figment.stand_in))) or who.dead:
        return None
    return None if isinstance(who, Investigator) and not in_sight(table, who, [target.figment.victim]) else who


def can_meet(one: Character, other: Character) -> bool:
    return all(not a.figment or a.figment.victim == b.id for a, b in ((one, other), (other, one)))


def check_they_can_meet(table: Table, attacker: Character, targets: Sequence[Character]) -> None:
    for one, other in (pair for target in targets for pair in ((attacker, target), (target, attacker))):
        if one.figment and one.figment.victim != other.id:
            victim = table.get(Character, one.figment.victim)
            reason = _("{name} is there for {victim} alone.", name=one.name, victim=victim.name)
            raise Refusal(Code.PHANTOM, reason, field="target")


def names_for_witnesses(table: Table, targets: Sequence[Character]) -> tuple[str, ...]:
    really = (stand_in(table, each) if each.figment else each for each in targets)
    return tuple(each.name for each in really if each)
