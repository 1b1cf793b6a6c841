"""All that one paragraph asks for."""

from collections.abc import Sequence
from functools import lru_cache

from app.engine.rules import Rules
from app.features.pages.layout import Span
from app.features.prose.amounts import amounts_in
from app.features.prose.orders import Order, Prose
from app.features.prose.rolls import rolls_in


# An open page is read again after every command.
@lru_cache(maxsize=4096)
def orders_in(rules: Rules, text: str) -> Sequence[Span[Order]]:
    """In order, and none inside another."""
    spans: list[Span[Order]] = []
    for span in sorted((*rolls_in(rules, text), *amounts_in(rules.part(Prose), text)), key=lambda each: each.start):
        if not spans or spans[-1].end <= span.start:
            spans.append(span)
    return spans
