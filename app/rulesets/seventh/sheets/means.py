"""What a Credit Rating is worth in the 1920s."""

from typing import NamedTuple


class Means(NamedTuple):
    """In cents."""

    cash: int
    assets: int
    spending: int


# From each rating up. Cash and assets are for each point of it.
_BANDS = {
    90: Means(2000, 200_000, 25_000),
    50: Means(500, 50_000, 5000),
    10: Means(200, 5000, 1000),
    1: Means(100, 1000, 200),
}
_PENNILESS = Means(50, 0, 50)
_SUPER_RICH = Means(5_000_000, 500_000_000, 500_000)


def means(credit_rating: int) -> Means:
    if not 0 < credit_rating < 99:
        return _SUPER_RICH if credit_rating else _PENNILESS
    band = next(each for least, each in _BANDS.items() if credit_rating >= least)
    return Means(band.cash * credit_rating, band.assets * credit_rating, band.spending)
