"""Money."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable
from contextlib import suppress
from decimal import Decimal
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Label, Remark
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.seats import Role
from app.engine.setup import Setup
from app.engine.table import Table
from app.engine.things import THE_ONLY_ONE, Thing, Visibility
from app.features.belongings.belongings import Belonging, BelongingGained
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Language, Phrase, Words, _, fold, term

RICHEST = 999_999_999
_GROUPED_FROM = 10_000
_GROUPS = term("{thousands},{units}", "money")
_SUM = re.compile(r"([$£€]?)\s*+([0-9][0-9.,\s]*+)([^\W\d_]{1,12}|[$£€])?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_FOREIGN = term("Foreign money, still to be changed")


def _as_written(amount: object) -> object:
    if not isinstance(amount, str):
        return amount
    text = "".join(amount.split()).replace("−", "-")
    text = text.replace(",", "" if _THOUSANDS.fullmatch(text) else ".")
    # "1.500" may mean either, and would otherwise pass for 1.50.
    return "?" if re.search(r"\.\d{3}", text) else text


Money = Annotated[Decimal, Field(ge=-RICHEST, le=RICHEST, decimal_places=2), BeforeValidator(_as_written)]


_MONEY: TypeAdapter[Decimal] = TypeAdapter(Money)


def in_cents(amount: Decimal) -> int:
    return int(amount * 100)


def read_sum(text: str) -> tuple[int, str] | None:
    """Cents and currency, from something like `$1,250.50` or `40 F`."""
    match = _SUM.fullmatch(text.strip())
    with suppress(ValidationError):
        return (in_cents(_MONEY.validate_python(match[2])), match[1] or match[3] or "$") if match else None
    return None


def written(cents: int, currency: str = "") -> Phrase:
    whole, part = divmod(abs(cents), 100)
    digits = ("−" if cents < 0 else "") + format(whole, "," if whole >= _GROUPED_FROM else "")
    units: Words
    units, *groups = digits.split(",")
    for group in groups:
        units = _("{thousands},{units}", thousands=units, units=group)
    amount = _("{units}.{cents}", units=units, cents=f"{part:02d}") if part else units
    return (
        _("{currency}{sum}", currency=currency, sum=amount)
        if len(currency) == 1
        else _("{sum} {currency}", sum=amount, currency=currency)
    )


class Means(NamedTuple):
    cents: int
    currency: str
    spending: str
    assets: str


class Wealth(Part, ABC):
    """For a ruleset in which a skill says how rich someone is."""

    @abstractmethod
    def means(self, table: Table, who: Investigator) -> Means: ...


class Purse(Thing, tag="purse"):
    shelf: ClassVar[str] = "purses"
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner=("cents", "currency", "spending", "assets"))

    cents: int = 0
    currency: str = "$"
    # What can be spent in a day without counting, and what they own.
    spending: str = ""
    assets: str = ""
    # The spending level follows their Credit Rating, until somebody writes another.
    follows_rating: bool = False

    def settle(self, play: Play) -> None:
        if self.follows_rating and self.owner in play.changes and (who := play.table.find(Investigator, self.owner)):
            means = Wealth.of(play.table).means(play.table, who) if play.table.rules.has(Wealth) else None
            if means and means.currency == self.currency and (purse := play.table.find(Purse, self.id)):
                play.put(purse.but(spending=means.spending))

    @property
    def cash(self) -> Decimal:
        return Decimal(self.cents).scaleb(-2)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


class CashChanged(Fact, tag="cash_changed"):
    before: int
    after: int
    currency: str

    def told(self) -> Telling:
        before, after = (written(cents, self.currency) for cents in (self.before, self.after))
        return Telling(_("{name} {before} → {after}", name=_("Cash"), before=before, after=after), tone="quiet")


def purse_of(table: Table, who: str) -> Purse:
    return next(iter(table.owned(Purse, who)), None) or Purse(owner=who)


def keep_purse(play: Play, purse: Purse) -> None:
    before = purse_of(play.table, purse.owner or "").cents
    if abs(purse.cents) > 100 * RICHEST:
        raise Refusal(Code.INVALID, _("This can reach {most} at most.", most=RICHEST), field="cash")
    play.save(purse)
    fact = CashChanged(before=before, after=purse.cents, currency=purse.currency)
    play.tell_player(play.get(Investigator, purse.owner), fact if before != purse.cents else None)


def pay(play: Play, payer: str, payee: str, cents: int) -> None:
    """Currencies are never converted: if the payee holds another, the sum becomes one of their belongings."""
    source, target = purse_of(play.table, payer), purse_of(play.table, payee)
    keep_purse(play, source.but(cents=source.cents - cents))
    if fold(target.currency) == fold(source.currency) and target.id:
        keep_purse(play, target.but(cents=target.cents + cents))
    elif not target.cents:
        keep_purse(play, target.but(cents=cents, currency=source.currency))
    else:
        language = play.table.the(Setup).language
        name, note = in_words(cents, source.currency, language), _FOREIGN.said(language)
        play.add(Belonging(owner=payee, name=name, note=note))
        play.tell_player(play.get(Investigator, payee), BelongingGained(name=name, note=note))


def by_rating(table: Table, who: str) -> Purse:
    """Their purse, holding what their Credit Rating gives."""
    means = Wealth.of(table).means(table, table.get(Investigator, who))
    return purse_of(table, who).but(**means._asdict(), follows_rating=True)


def in_words(cents: int, currency: str, language: Language) -> str:
    """As `written`, for a stored text, which is in the campaign's language."""
    amount = format(Decimal(cents).scaleb(-2), "," if abs(cents) >= 100 * _GROUPED_FROM else "").removesuffix(".00")
    marks = {".": term(".", "decimal point").said(language), ",": _GROUPS.said(language).format(thousands="", units="")}
    amount = amount.translate(str.maketrans(marks))
    pattern = term("{currency}{amount}", "money") if len(currency) == 1 else term("{amount} {currency}", "money")
    return pattern.said(language).format(amount=amount, currency=currency).strip()


class EditPurse(Command):
    """Write down someone's money. What is left out stays."""

    label: ClassVar[Phrase] = _("Counting money")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["edit_purse"] = "edit_purse"
    investigator: Id
    cash: Money | None = None
    by: Money | None = Field(default=None, description="Added to the cash, or taken from it if negative.")
    currency: Annotated[Label, Field(max_length=12)] | None = None
    spending: Label | None = Field(default=None, description="The spending level.")
    assets: Remark | None = None
    from_rating: bool = Field(default=False, description="Start again from what Credit Rating gives in this era.")

    def apply(self, play: Play) -> None:
        purse = purse_of(play.table, play.sheet(Investigator, self.investigator).id)
        if self.from_rating and not play.table.rules.has(Wealth):
            raise Refusal(Code.NOT_PLAYED, _("This campaign does not play that rule."), field="from_rating")
        if self.from_rating:
            purse = by_rating(play.table, self.investigator)
        if self.spending not in (None, purse.spending):
            purse = purse.but(follows_rating=False)
        cents = (purse.cents if self.cash is None else in_cents(self.cash)) + in_cents(self.by or Decimal())
        keep_purse(
            play,
            purse.but(cents=cents, **self.model_dump(include={"currency", "spending", "assets"}, exclude_none=True)),
        )
