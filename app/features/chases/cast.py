"""Who can be put in a chase: anyone on the scene, a species, a page, or somebody made up on the spot."""

import re
from collections.abc import Collection, Sequence

from app.engine.characters import Character, Investigator
from app.engine.play import Play
from app.features.chases.track import Runner, runner_of
from app.features.fights.bestiary import BringCreatures
from app.features.fights.creatures import Creature, Species
from app.features.pages.pages import Page
from app.features.people.fighting import species_for
from app.features.presence.whereabouts import present
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

_WITH_A_MOVE = re.compile(r"(?P<name>.+?)[\s,;:]+(?:move?|mouvement|mvt)\s*(?P<move>[0-9]{1,2})", re.IGNORECASE)


def character_for(play: Play, id: str) -> Character:
    """The character with that id, or else a creature brought on from that species or page."""
    if who := play.table.find(Character, id):
        return who
    page = play.table.find(Page, id)
    species = species_for(play, page, None) if page else play.get(Species, id)
    # A person who is on the scene already is used again, with their wounds.
    known = (each for each in play.table.all(Creature) if each.species == species.id and not each.figment)
    there = next(known, None) if page and page.kind == "person" else None
    return there or play.get(Creature, BringCreatures(species=species.id).apply(play).id)


def invent_character(play: Play, text: str) -> Character:
    """A new creature from a text like `A guard dog, Move 12`. Its other numbers are rolled as for a human."""
    command, match = play.table.ruleset.commands["add_species"], _WITH_A_MOVE.fullmatch(text)
    fields = match.groupdict() if match else {"name": text}
    known = {key: each for key, each in fields.items() if key in command.model_fields}
    made = command.model_validate(known).apply(play)
    assert made
    return character_for(play, made.id or "")


def check_they_can_run(play: Play, newcomers: Sequence[Character], others: Sequence[Character] = ()) -> None:
    everyone = [each.id for each in (*newcomers, *others)]
    for who in newcomers:
        if runner_of(play.table, Runner, who.id):
            raise Refusal(Code.ALREADY_RUNNING, _("{name} is already in a chase.", name=who.name))
        if everyone.count(who.id) > 1:
            raise Refusal(Code.SAME_SIDE, _("{name} cannot both flee and follow.", name=who.name))
        if isinstance(who, Investigator) and who not in present(play.table):
            raise Refusal(Code.APART, _("{name} is not there.", name=who.name))
        if who.figment and who.figment.victim not in everyone:
            victim = play.get(Character, who.figment.victim).name
            raise Refusal(Code.PHANTOM, _("{name} is there for {victim} alone.", name=who.name, victim=victim))


def check_sides_are_real(play: Play, *sides: Collection[Character]) -> None:
    """Only its victim can run from a phantom, or after one. Anybody else needs someone real on that side."""
    minds = {each.figment.victim if each.figment else each.id for side in sides for each in side}
    for side in sides if len(minds) > 1 else ():
        if side and all(each.figment for each in side):
            phantom = next(iter(side))
            assert phantom.figment
            reason = _(
                "Only {victim} sees {name}. Leave the others out, or add someone real to its side.",
                victim=play.get(Character, phantom.figment.victim).name,
                name=phantom.name,
            )
            raise Refusal(Code.PHANTOM, reason)
