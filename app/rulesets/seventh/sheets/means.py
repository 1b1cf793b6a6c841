"""What a Credit Rating is worth."""

from dataclasses import dataclass
from typing import NamedTuple


class Due(NamedTuple):
    """In hundredths of the currency. A spending level may be in words instead, such as `2s`."""

    cash: int
    assets: int
    spending: int | str


@dataclass(frozen=True, slots=True, kw_only=True)
class Band:
    least: int
    cash: float = 0
    cash_per_point: float = 0
    assets: float = 0
    assets_per_point: float = 0
    spending: float | str


@dataclass(frozen=True, slots=True)
class MoneyTable:
    currency: str
    # From the poorest up.
    bands: tuple[Band, ...]

    def due(self, rating: int) -> Due:
        band = next(each for each in reversed(self.bands) if rating >= each.least)
        return Due(
            round(100 * (band.cash + band.cash_per_point * rating)),
            round(100 * (band.assets + band.assets_per_point * rating)),
            band.spending if isinstance(band.spending, str) else round(100 * band.spending),
        )
