"""Correcting a book."""

from app.dice.loss import parse_cost
from app.features.imports.preview import TomeRead
from app.formats.corrections.fields import Correction


def corrected_tome(read: TomeRead, correction: Correction) -> TomeRead:
    given = correction.given("tongue", "mythos_initial", "mythos_full", "occult", "rating", "weeks", "spells", "loss")
    changes = {name: value or TomeRead.model_fields[name].default for name, value in given.items()}
    if correction.loss:
        changes["loss"] = str(parse_cost(correction.loss, "loss"))
    return read.model_copy(update={**changes, "title": correction.name or read.title})
