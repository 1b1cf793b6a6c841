"""A table of bouts, which a campaign may make any length."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from app.dice.notation import Expression, parse
from app.engine.lists import GameList
from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.steps import Choice
from app.rulesets.percentile.sheets.sheet import Form
from app.words import Term, Words, _


class BoutTable(GameList[Form]):
    forms: ClassVar[Mapping[str, Form]]
    columns = (_("what happens"), _("what its player is told to play"))
    example = _("Sleepwalking; Walks on with open eyes, and cannot be woken.; You are dreaming. Say where you go.")
    hint = _("The table is rolled with a die of its own size.")
    may_be_empty = False

    def shipped(self, rules: Rules) -> Mapping[str, Form]:
        return self.forms

    def look_up(self, rules: Rules, name: str) -> tuple[str, Form | None]:
        # The keys are also the choices of a question, so they must not clash with others such as "reroll".
        key, old = super().look_up(rules, name)
        return key if old else f"own:{key}", old

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Form | None) -> Form:
        (line, play), old = cells, old or Form(name, "")
        return replace(old, name=name, line=line or old.line, play=play or (None if line else old.play))

    def about(self, rules: Rules, entry: Form) -> Words:
        return entry.line

    def die(self, rules: Rules) -> Expression:
        return parse(f"1D{len(self.entries(rules))}")

    def die_asked(self, rules: Rules) -> Choice:
        return Choice("bout", _("Bout (D{n})", n=len(self.entries(rules))))

    def roll(self, play: Play, who: str) -> tuple[str, int]:
        """The key of a form, and the face that gave it."""
        face = play.dice.roll(who, "bout", self.die(play.table.rules)).total
        return list(self.entries(play.table.rules))[face - 1], face
