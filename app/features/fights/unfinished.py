"""The steps that must be played out before a round or a fight can end, or the clock can move."""

from app.engine.characters import Character
from app.engine.play import Play
from app.engine.steps import Reply, Waiting
from app.engine.table import Table
from app.refusal_codes import Code
from app.words import _


def finish_first(play: Play, attacks_only: bool = False) -> None:
    """Refuse while such a step waits. If the keeper overrules, or nobody is to be asked, take its default."""
    asking = play.asking
    if asking != "nobody" and (waiting := _unfinished(play.table, attacks_only)):
        reason = _(
            "Still waiting for {name} ({question}). Overrule, and Lucid rolls what is left.",
            name=play.table.get(Character, waiting.owner).name,
            question=waiting.step.question(play.table).title,
        )
        play.forbid(Code.STILL_WAITING, reason)
    play.asking = "nobody"
    while waiting := _unfinished(play.table, attacks_only):
        play.remove(waiting)
        play.take(waiting.step, Reply())
    play.asking = asking


def _unfinished(table: Table, attacks_only: bool) -> Waiting | None:
    for waiting in table.all(Waiting):
        step = waiting.step
        if (step.turn_of() or (step.is_urgent() and not attacks_only)) and step.applies(table):
            return waiting
    return None
