"""Which evening it is, for the features that lie below the one that keeps count."""

from abc import ABC, abstractmethod

from app.engine.rules import Part
from app.engine.table import Table


class Tonight(Part, ABC):
    @abstractmethod
    def number(self, table: Table) -> int:
        """Of the latest evening, or 0 before the first."""


def tonight(table: Table) -> int:
    return Tonight.of(table).number(table)
