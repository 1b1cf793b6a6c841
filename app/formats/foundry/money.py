"""An actor's money, which Foundry stores only when it is kept by hand."""

from collections.abc import Sequence
from decimal import Decimal

from app.features.imports.preview import Money, SkillRead
from app.features.imports.remarks import Remarks
from app.features.imports.skill_names import Meaning, meaning
from app.features.money.purses import read_sum
from app.formats.documents import Node
from app.formats.foundry.records import prose
from app.rulesets.seventh.eras import ERAS
from app.words import _


def read_money(actor: Node, skills: Sequence[SkillRead], is_investigator: bool, remarks: Remarks) -> Money:
    stored, by_hand = actor["monetary"], actor["flags.manualCredit"]
    cash, spending, assets = (stored[key].text for key in ("cash", "spendingLevel", "assets"))
    spent = (stored["spent"] or actor["credit.spent"]).text
    details = " ".join(prose(stored["assetsDetails"] or actor["credit.assetsDetails"]).split())
    rating = next((each.value for each in skills if meaning(each) == Meaning("credit_rating")), None)
    # What was typed before the switch was turned off stays in the file, though Foundry no longer shows it.
    is_typed = by_hand.is_true or (by_hand.value is None and bool(cash or spending or assets))
    if is_investigator and rating is not None and not is_typed:
        due = ERAS["twenties"].money.due(rating)
        cash, spending, assets = (_dollars(int(each)) for each in (due.cash, due.spending, due.assets))
        remarks.guess(_("Their money follows from Credit Rating {n}, in dollars of the 1920s.", n=rating))
    if spent not in ("", "0"):
        cash = _less(cash, spent, remarks)
    assets = " · ".join(filter(None, (assets, details)))
    return Money(cash=remarks.line(cash), spending=remarks.line(spending), assets=remarks.line(assets))


def _less(cash: str, spent: str, remarks: Remarks) -> str:
    had, gone = read_sum(cash), read_sum(spent)
    if not (had and gone) or gone[0] > had[0]:
        remarks.leave_out(_("The {sum} that they have spent was not taken from their cash.", sum=remarks.line(spent)))
        return cash
    remarks.guess(_("The {sum} that they have spent was taken from their cash.", sum=spent))
    return _written(had[0] - gone[0], had[1])


def _dollars(cents: int) -> str:
    return _written(cents, "$") if cents else ""


def _written(cents: int, currency: str) -> str:
    amount = f"{Decimal(cents).scaleb(-2):,}".removesuffix(".00")
    return f"{currency}{amount}" if currency in ("$", "£", "€") else f"{amount} {currency}"
