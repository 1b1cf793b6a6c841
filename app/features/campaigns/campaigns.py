"""A campaign's beginning, and its settings."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from app.dice.rolling import Chance
from app.engine.clock import Clock
from app.engine.commands import Command, Made
from app.engine.journal import Fact, Telling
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
from app.words import Language, Phrase, _

GivenOptions = Annotated[dict[Name, Any], Field(max_length=50)]


def begin(ruleset: Ruleset, setup: Setup, chance: Chance, browser: str | None = None, demo: bool = False) -> Outcome:
    play = Play(Table.of(ruleset), Sender(Seat(role="keeper"), browser), chance)
    token = play.new_token()
    play.add(setup)
    play.add(Clock())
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


class SettingsChanged(Fact, tag="settings_changed"):
    def told(self) -> Telling:
        return Telling(_("The campaign's settings are changed"), tone="quiet")


class EditCampaign(Command):
    """Change the campaign's name, language or options. What is left out stays."""

    label: ClassVar[Phrase] = _("Changing the settings")

    type: Literal["edit_campaign"] = "edit_campaign"
    name: Name | None = None
    language: Language | None = None
    options: GivenOptions = {}

    def apply(self, play: Play) -> None:
        setup = play.table.the(Setup)
        options = play.table.ruleset.options.model_validate(setup.options.model_dump() | self.options)
        changed = setup.but(name=self.name or setup.name, language=self.language or setup.language, options=options)
        if changed != setup:
            play.put(changed)
            play.note(SettingsChanged())
