"""Which rolls are critical, and which are fumbles: the book's way, or a house rule."""

from typing import Literal

from app.engine.models.tagged import Frozen
from app.words import Phrase, _

CriticalRule = Literal["book", "skilled", "within", "flat", "tenth", "fifth", "doubles", "custom"]

CRITICAL_RULES: dict[CriticalRule, Phrase] = {
    "book": _("01, and 100 (96–100 if under 50 is needed)"),
    "skilled": _("01–05 and 100 from a value of 50, else 01 and 96–100"),
    "within": _("01–05 and 96–100, within the value and outside it"),
    "flat": _("01–05 and 96–100, whatever the value"),
    "tenth": _("up to a tenth of the value, and from 96 plus a tenth"),
    "fifth": _("01–02 within a fifth of the value, and 99–100 (96–100 under a value of 50)"),
    "doubles": _("equal digits, on a success and on a failure"),
    "custom": _("numbers of our own"),
}


class Criticals(Frozen):
    """Each roll keeps its own, so that a change of rule alters none that was made."""

    rule: CriticalRule = "book"
    # For `custom`.
    up_to: int = 1
    fumbles_from: int = 100
    # Something, such as a weapon in each hand, makes fumbles likelier.
    clumsy: bool = False

    def is_critical(self, roll: int, value: int, needed: int) -> bool:
        if self.rule == "doubles":
            return roll == 1 or (roll % 11 == 0 and roll <= needed)
        highest = {
            "book": 1,
            "skilled": 5 if value >= 50 else 1,
            "within": max(1, min(5, value)),
            "flat": 5,
            "tenth": min(5, value // 10),
            "fifth": min(2, value // 5),
            "custom": self.up_to,
        }
        return roll <= highest[self.rule]

    def is_fumble(self, roll: int, value: int, needed: int) -> bool:
        if roll == 100 or (self.clumsy and roll >= (90 if needed < 50 else 96)):
            return True
        if self.rule in ("flat", "custom"):
            return roll >= (96 if self.rule == "flat" else self.fumbles_from)
        if self.rule == "doubles":
            return roll > needed and roll % 11 == 0
        lowest = {
            "book": 96 if needed < 50 else 100,
            "skilled": 96 if value < 50 else 100,
            "within": 96,
            "tenth": 96 + value // 10,
            "fifth": 96 if value < 50 else 99,
        }
        return roll > needed and roll >= lowest[self.rule]


BOOK = Criticals()
