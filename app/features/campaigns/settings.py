"""Changing a campaign's settings, and saying beforehand what will come of it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal

from app.engine.characters import Investigator, Track
from app.engine.clock import Clock
from app.engine.commands import Command, Forecast
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Name
from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.options import Options
from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.campaigns.campaigns import GivenOptions
from app.words import Language, Phrase, Words, _


class SettingsChanged(Fact, tag="settings_changed"):
    options: Annotated[Options, WRITE_TAG, READ_TAG] | None = None
    # The names of those that changed.
    changed: tuple[str, ...] = ()

    def told(self) -> Telling:
        options = self.options
        why = tuple(options.told(name) for name in self.changed if name in options.rules()) if options else ()
        return Telling(_("The campaign's settings are changed"), why, "quiet", listed=True)


class EditCampaign(Command):
    """Change the campaign's name, language or options. What is left out stays."""

    label: ClassVar[Phrase] = _("Changing the settings")

    type: Literal["edit_campaign"] = "edit_campaign"
    name: Name | None = None
    language: Language | None = None
    options: GivenOptions = {}

    def apply(self, play: Play) -> None:
        setup, changed = play.table.the(Setup), self._changed(play.table)
        if changed != setup:
            play.put(_clock_under(play.table, changed.rules_in(play.table.ruleset)))
            play.put(changed)
            names = changed.options.differences(setup.options)
            play.note(SettingsChanged(options=changed.options if names else None, changed=names))

    def foresee(self, table: Table) -> Sequence[Forecast]:
        setup = self._changed(table)
        if setup.options == table.the(Setup).options:
            return ()
        effects = [*_effects(table, setup.rules_in(table.ruleset))] or [_("No sheet changes.")]
        return [Forecast("", (), (*effects, _("Nothing is deleted, and earlier rolls stand.")))]

    def _changed(self, table: Table) -> Setup:
        setup = table.the(Setup)
        options = table.ruleset.options.model_validate(setup.options.model_dump() | self.options)
        return setup.but(name=self.name or setup.name, language=self.language or setup.language, options=options)


def _clock_under(table: Table, rules: Rules) -> Clock:
    """The date follows the era until the keeper has moved it."""
    clock = table.the(Clock)
    return clock.but(now=rules.first_evening) if clock.now == table.rules.first_evening else clock


def _effects(table: Table, rules: Rules) -> Iterator[Words]:
    if (clock := _clock_under(table, rules)) != table.the(Clock):
        yield _("The date becomes {date}.", date=clock.now)
    gained, lost, moved = (dict[Words, None]() for _each in range(3))
    for sheet in table.all(Investigator):
        tracks = {each.key for each in sheet.tracks()}
        before, after = ({each.key: each for each in who.numbers()} for who in (sheet, sheet.under(rules)))
        gained |= {each.name: None for key, each in after.items() if key not in before}
        lost |= {each.name: None for key, each in before.items() if key not in after}
        for old, new in ((each, after[key]) for key, each in before.items() if after.get(key, each) != each):
            if old.key in tracks:
                yield _(
                    "{who}: {name} {before} → {after}.",
                    who=sheet.name,
                    name=old.name,
                    before=_gauge(old),
                    after=_gauge(new),
                )
            else:
                moved[old.name] = None
    if gained:
        yield _("New on the sheets: {names}.", names=tuple(gained))
    if lost:
        yield _("Left only on the sheets that have trained it: {names}.", names=tuple(lost))
    if moved:
        yield _("Another base value for: {names}.", names=tuple(moved))


def _gauge(track: Track) -> str:
    return f"{track.current}/{track.most}" if track.most else str(track.current)
