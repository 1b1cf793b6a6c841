"""A campaign played in memory: the pure rules, with the history and journal that the store would keep."""

import json
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from app.engine.actions import Action
from app.engine.characters import Character
from app.engine.clock import Clock
from app.engine.journal import KEEPER
from app.engine.models.tagged import from_json, to_json
from app.engine.perform import perform, read_command
from app.engine.play import Play
from app.engine.seats import Seat, Sender, seat_for, seat_of
from app.engine.setup import Setup
from app.engine.steps import Waiting
from app.engine.undo.commands import REACH
from app.engine.views.memo import Memo
from app.engine.views.screens import Viewer
from app.features.campaigns.campaigns import begin
from app.features.pictures.pictures import add_picture
from app.refusal import Refusal
from app.rulesets.registry import RULESETS
from app.web.languages import say

# Sanity 60, so a fifth is 12; 11 hit points and 12 magic points.
USUAL = {"STR": 50, "CON": 50, "SIZ": 60, "DEX": 50, "APP": 50, "INT": 70, "POW": 60, "EDU": 80}
# Sanity 60; 12 hit points and 12 magic points; no damage bonus; Dodge 24 and Idea 70.
USUAL_CLASSIC = {"STR": 12, "CON": 12, "SIZ": 12, "DEX": 12, "APP": 10, "INT": 14, "POW": 12, "EDU": 14}


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
    assert say(caught.value.reason, "en")


def worded(line):
    told = line.fact.told()
    parts = (line.name, told.text, told.roll, *told.why, told.quote)
    return " | ".join(say(part, "en") for part in parts if part is not None)


class Game:
    def __init__(self, ruleset="seventh", seed=0, **options):
        rules = RULESETS[ruleset]
        self.chance, self.history, self.lines, self._version = Random(seed), [], {}, 0
        self._order, self._undone = {}, ([], [])
        setup = Setup(name="The Salt Marsh", language="en", options=rules.options.model_validate(options))
        self._keep(begin(rules, setup, self.chance, browser="laptop"))

    # Sending

    def send(self, seat, type, /, browser=None, **fields):
        command = read_command(self.table, seat, {"type": type, **fields})
        return self._keep(perform(self.table, Sender(seat, browser), command, self.chance, self.history))

    def keeper(self, type, /, **fields):
        return self.send(seat_for(self.table, "keeper"), type, browser="laptop", **fields)

    def player(self, who, type, /, **fields):
        return self.send(self.seat(who), type, **fields)

    def visitor(self, browser, type, /, **fields):
        return self.send(seat_for(self.table, "invitation"), type, browser=browser, **fields)

    def add(self, name="Ada", **fields):
        """A new investigator's id. Characteristics are given as `POW=40`."""
        if usual := {"seventh": USUAL, "classic": USUAL_CLASSIC}.get(self.table.ruleset.key):
            fields["characteristics"] = {key: fields.pop(key, value) for key, value in usual.items()}
        return self.keeper("add_investigator", name=name, **fields).made.id

    def picture(self, portrait=False):
        """An upload's id. It has no bytes."""
        play = Play(self.table, Sender(seat_for(self.table, "keeper")), self.chance)
        id = add_picture(play, 400, 300, portrait).id
        self.table = play.table
        return id

    def answer(self, who, choice=None, **fields):
        """The player answers the first question put to them."""
        return self.player(who, "answer", step=self.waiting(who, "player")[0].id, choice=choice, **fields)

    def decide(self, who, choice=None, **fields):
        """The keeper answers the first decision about someone, and is asked about whatever follows."""
        step = next(each for each in self.waiting(who, "keeper") if not each.is_hint)
        return self.keeper("answer", step=step.id, choice=choice, ask=True, **fields)

    # Reading

    @property
    def clock(self):
        return self.table.the(Clock)

    def sheet(self, who):
        return self.table.get(Character, who)

    def seat(self, who):
        return seat_of(self.table, who)

    def waiting(self, who=None, asks=None):
        steps = self.table.all(Waiting)
        return [each for each in steps if who in (None, each.owner) and asks in (None, each.step.asks)]

    def asked(self, who=None, asks=None):
        """The kinds of the waiting steps, such as `sanity_roll`."""
        return [each.step.tag.rpartition(".")[2] for each in self.waiting(who, asks)]

    def choices(self, who):
        """The keys on offer in the first question put to a player; none if nothing is asked."""
        questions = [each.step.question(self.table) for each in self.waiting(who, "player")[:1]]
        return [choice.key for each in questions for choice in (*each.choices, *each.others)]

    def journal(self, reader=KEEPER, of=None):
        """In English, a line each: all of it, or only what one outcome wrote."""
        lines = [line for line in of.lines if line.reader == reader] if of else self.lines.get(reader, ())
        return "\n".join(map(worded, lines))

    def screen(self, who=KEEPER, shown=None, memo=None):
        """The keeper's, a player's by their investigator, or that of any seat."""
        if isinstance(who, Seat):
            seat = who
        else:
            seat, shown = (seat_for(self.table, "keeper"), shown) if who == KEEPER else (self.seat(who), who)
        return Viewer.of(seat, self.table, journal=self.lines, shown=shown, memo=memo or Memo()).screen()

    def state(self):
        """All that undo answers for."""
        things = {thing.id: thing for thing in self.table if thing.undoable}
        return things, {reader: lines for reader, lines in self.lines.items() if lines}

    def _keep(self, outcome):
        _check_storable(outcome)
        self.table, self._version = outcome.table, self._version + 1
        if outcome.action:
            self._order[outcome.action.id] = self._version
        history = [*self.history, *([outcome.action] if outcome.action else ())]
        lines = [line for own in self.lines.values() for line in own] if outcome.undone or outcome.redone else None
        if outcome.undone:
            self._undone = (
                [action for action in history if action.id in outcome.undone],
                [line for line in lines if line.action in outcome.undone],
            )
        if outcome.redone:
            history = sorted(history + self._undone[0], key=lambda action: self._order[action.id])
            lines = sorted(lines + self._undone[1], key=lambda line: line.order)
        self.history = [action for action in history if action.id not in outcome.undone][-REACH:]
        if lines is not None:
            lines = [line for line in lines if line.action not in outcome.undone]
            self.lines = {reader: [line for line in lines if line.reader == reader] for reader in self.lines}
        self.lines = {reader: list(own) for reader, own in self.lines.items()}
        for line in outcome.lines:
            self.lines.setdefault(line.reader, []).append(replace(line, order=(self._version << 20) + line.order))
        return outcome


def _check_storable(outcome):
    things = [change.after for change in outcome.changes.values() if change.after]
    for model in (*things, *(line.fact for line in outcome.lines)):
        assert from_json(json.loads(json.dumps(to_json(model)))) == model
    if outcome.action:
        assert Action.model_validate_json(outcome.action.model_dump_json()) == outcome.action
