"""The exact chances that a horror brings each kind of insanity."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from app.dice.notation import Expression, parse
from app.dice.odds import distribution
from app.engine.clock import Clock
from app.engine.commands import Forecast
from app.engine.table import Table
from app.features.delusions.reality import in_or_near_bout
from app.rulesets.percentile.horrors.insanity import understands
from app.rulesets.percentile.horrors.losses import Cause, Horror, consequence, mythos_learned, toll
from app.rulesets.percentile.horrors.mind import mind
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, Words, _

_RUIN = 4 * 100


@dataclass(slots=True)
class Odds:
    mean_loss: Fraction = Fraction(0)
    temporary: Fraction = Fraction(0)
    indefinite: Fraction = Fraction(0)
    permanent: Fraction = Fraction(0)
    # The chance of any bout, even within an insanity that they already have.
    bout: Fraction = Fraction(0)


def odds(sheet: Sheet, horror: Horror, minute: int = 0, halves: bool = False, most_halved: int = 0) -> Odds:
    """After a failed roll, a loss of up to `most_halved` is halved."""
    tolls = ((toll(sheet, n, horror, halves).lost, chance, failed) for n, chance, failed in _losses(sheet, horror))
    losses = ((lost // 2 if failed and lost <= most_halved else lost, chance) for lost, chance, failed in tolls)
    return _weigh(sheet, losses, horror, minute)


def price_odds(table: Table, sheet: Sheet, dice: Expression, is_mythos: bool) -> Odds:
    """The odds for a loss that has no Sanity roll before it."""
    halves = mind(table).halves(table, sheet)
    losses = ((toll(sheet, rolled, None, halves).lost, chance) for rolled, chance in _outcomes(dice))
    return _weigh(sheet, losses, Cause(is_mythos=is_mythos), table.the(Clock).minute)


@lru_cache(maxsize=64)
def _outcomes(dice: Expression) -> list[tuple[int, Fraction]]:
    """Each total with its chance. Totals that would take all of anyone's Sanity, even halved twice, are merged."""
    bearable = [(total, chance) for total, chance in distribution(dice) if total < _RUIN]
    rest = 1 - sum(chance for _total, chance in bearable)
    return [*bearable, (dice.most, Fraction(rest))] if rest else bearable


def _weigh(sheet: Sheet, losses: Iterable[tuple[int, Fraction]], cause: Cause, minute: int) -> Odds:
    result, of_understanding = Odds(), Fraction(sum(understands(sheet, roll) for roll in range(1, 101)), 100)
    ruined_by_learning = mythos_learned(sheet, cause) >= sheet.most_sanity
    for lost, chance in losses:
        result.mean_loss += chance * min(lost, sheet.sanity)
        brings = consequence(sheet, lost, minute)
        if brings == "idea_roll":
            chance *= of_understanding
        if brings == "permanent" or (ruined_by_learning and brings in ("idea_roll", "indefinite")):
            result.permanent += chance
        elif brings != "nothing":
            result.bout += chance
            result.temporary += chance if brings == "idea_roll" else 0
            result.indefinite += chance if brings == "indefinite" else 0
    return result


def _losses(sheet: Sheet, horror: Horror) -> list[tuple[int, Fraction, bool]]:
    """Each with its chance, and whether the roll was failed."""
    ways = Counter(sheet.rules.grade(roll, sheet.sanity) for roll in range(1, 101))
    dice = horror.dice
    return [
        *((lost, chance * ways["success"] / 100, False) for lost, chance in _outcomes(dice.success)),
        *((lost, chance * ways["failure"] / 100, True) for lost, chance in _outcomes(dice.failure)),
        (dice.failure.most, Fraction(ways["fumble"], 100), True),
    ]


def is_shielded(table: Table, sheet: Sheet) -> bool:
    """Whether a bout blocks further losses. One that is waiting for the keeper counts already."""
    return mind(table).bout_blocks_loss and in_or_near_bout(table, sheet)


def risks(table: Table, result: Odds) -> list[tuple[Phrase, Fraction]]:
    kinds = [
        (_("Temporary"), result.temporary),
        (_("Indefinite"), result.indefinite),
        (_("Permanent"), result.permanent),
    ]
    return [*kinds, (_("A bout"), result.bout)] if mind(table).bout_blocks_loss else kinds


def forecast(table: Table, sheet: Sheet, horror: Horror) -> Forecast:
    rules, minute = mind(table), table.the(Clock).minute
    safe = sheet.unable() or is_shielded(table, sheet) or rules.spared_by(table, sheet, horror)

    def weighed(most_halved: int = 0) -> Odds:
        return Odds() if safe else odds(sheet, horror, minute, rules.halves(table, sheet), most_halved)

    result, most = weighed(), None if horror.secret else rules.most_halved(table, sheet)
    lucky = [] if most is None else [(_("A bout, if Luck halves"), weighed(most).bout)]
    return Forecast(sheet.name, ((_("Mean loss"), float(result.mean_loss)), *risks(table, result), *lucky))


def price(table: Table, sheet: Sheet, loss: str, is_mythos: bool) -> list[Words]:
    """What a book's loss may do, in words."""
    possible = [
        (name, chance) for name, chance in risks(table, price_odds(table, sheet, parse(loss), is_mythos)) if chance
    ]
    # A bout goes without saying once an insanity is named.
    shown = [each for each in possible if each[0] != _("A bout")] or possible
    return [_("{dice} Sanity", dice=loss), *(_("{name}: {value}", name=name, value=chance) for name, chance in shown)]
