"""A campaign's options, each with the sentence that says it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator

from app.engine.models.tagged import Tagged
from app.words import Phrase, Words, _

HOUSE_RULES = _("House rules")
# A form leaves a blank field out, so it says "none" to lift a limit.
OR_NONE = BeforeValidator(lambda value: None if value == "none" else value)


@dataclass(frozen=True, eq=False)
class Rule:
    """How an option reads in Settings and in the journal. With no choices, it is a switch or a number."""

    sentence: Phrase
    choices: Mapping[str | int, Words] | None = None
    # With none, it is in plain sight.
    heading: Phrase | None = HOUSE_RULES
    # Another option, and the value without which this one means nothing.
    only_with: tuple[str, object] | None = None

    def told(self, value: object) -> Phrase:
        shown: object = _("no limit") if value is None else value
        if isinstance(value, bool):
            shown = _("yes") if value else _("no")
        elif self.choices and isinstance(value, str | int):
            shown = self.choices[value]
        return _("{name}: {value}", name=self.sentence, value=shown)


class Options(Tagged):
    """A campaign's house rules."""

    insanity_shown: Annotated[
        Literal["always", "never"],
        Rule(
            _("Players are told that they are insane"),
            {"always": _("always"), "never": _("never: they know only of bouts")},
        ),
    ] = "always"
    sheet_editing: Annotated[
        Literal["always", "creation", "never"],
        Rule(
            _("Players may write on their own sheets"),
            {"always": _("always"), "creation": _("only to make a new one"), "never": _("never")},
        ),
    ] = "always"

    @property
    def hides_insanity(self) -> bool:
        return self.insanity_shown == "never"

    @classmethod
    def rules(cls) -> dict[str, Rule]:
        """By the option's name. One that has none is shown by its ruleset's `campaigns/options.html`."""
        fields = cls.model_fields.items()
        return {name: each for name, field in fields for each in field.metadata if isinstance(each, Rule)}

    def differences(self, other: "Options") -> tuple[str, ...]:
        return tuple(name for name in self.rules() if getattr(self, name) != getattr(other, name))

    def told(self, name: str) -> Phrase:
        return self.rules()[name].told(getattr(self, name))
