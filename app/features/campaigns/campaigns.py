"""A campaign's beginning."""

from typing import Annotated, Any

from pydantic import Field

from app.dice.rolling import Chance
from app.engine.clock import Clock
from app.engine.commands import Made
from app.engine.models.fields import Name
from app.engine.perform import Outcome
from app.engine.play import Play
from app.engine.ruleset import Ruleset
from app.engine.seats import Seat, Sender
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.books.study import Books
from app.features.demo.ready_made import Demo, stock_bestiary
from app.features.demo.scenario import write_scenario
from app.features.seating.seating import hold

GivenOptions = Annotated[dict[Name, Any], Field(max_length=50)]


def begin(ruleset: Ruleset, setup: Setup, chance: Chance, browser: str | None = None, demo: bool = False) -> Outcome:
    play = Play(Table.of(ruleset), Sender(Seat(role="keeper"), browser), chance)
    token = play.new_token()
    play.add(setup)
    play.add(Clock(now=play.table.rules.first_evening))
    keeper = play.add(Seat(role="keeper").opened_by(token))
    play.add(Seat(role="invitation").opened_by(play.new_token()))
    if browser:
        hold(play, keeper, browser)
    if demo or Books.of(play.table).stocked_at_first:
        Books.of(play.table).stock(play)
    if demo:
        stock_bestiary(play, setup.language)
    for ready_made in Demo.of(play.table).investigators if demo else ():
        ready_made.bring_in(play, setup.language)
    if demo:
        write_scenario(play, setup.language)
    # The journal opens on a blank page.
    play.lines.clear()
    return Outcome.of(play, Made(seat=keeper.id, token=token))
