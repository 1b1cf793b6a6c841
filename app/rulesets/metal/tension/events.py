"""What things cost in Tension: a list that the keeper can rewrite."""

import re
from collections.abc import Collection, Hashable
from functools import reduce
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.loss import parse_loss
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import LongText
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import THE_ONLY_ONE, Thing
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.options import options
from app.words import LANGUAGES, Phrase, Term, _, fold, said, signed

MOST_EVENTS = 200


class Event(Frozen):
    boxes: int
    name: Term | str
    minimum: int = 0

    @property
    def keywords(self) -> Term | str:
        return _KEYWORDS.get(self.name.en, "") if isinstance(self.name, Term) else ""

    def is_found_by(self, text: str) -> bool:
        """Each word typed begins one of its own, in either language."""
        texts = (said(each, language) for each in (self.name, self.keywords) for language in LANGUAGES)
        own, typed = _words(" ".join(texts)), [word.removesuffix("s") for word in _words(text) if len(word) > 2]
        return bool(typed) and all(any(each.startswith(word) for each in own) for word in typed)


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", text)]


EVENTS = tuple(
    Event(boxes=boxes, name=Term(en, fr))
    for boxes, en, fr in (
        (1, "A body, still warm", "Un corps encore chaud"),
        (1, "Someone sets out to hurt you", "On s’en prend à vous"),
        (2, "Injured in a crash", "Un accident qui vous blesse"),
        (2, "Déjà vu, missing hours or a vision", "Déjà-vu, heures perdues ou vision"),
        (3, "Made to watch torture", "Une séance de torture sous vos yeux"),
        (3, "Someone sets out to kill you", "On cherche à vous tuer"),
        (4, "You kill in a fight", "Vous tuez au combat"),
        (4, "A murder or a gruesome sight", "Un meurtre ou un spectacle atroce"),
        (5, "A creature, in the distance", "Une créature, au loin"),
        (5, "Uncanny magic or an omen", "Magie ou présage troublant"),
        (5, "A field of the dead, or a great battle", "Un charnier, ou une grande bataille"),
        (6, "A creature, within reach", "Une créature, toute proche"),
        (6, "A week shut up alone", "Une semaine à l’isolement"),
        (6, "News that someone dear was butchered", "On vous apprend le massacre d’un proche"),
        (7, "You find the body of someone dear", "Vous découvrez le corps d’un proche"),
        (7, "A creature, or someone dear, attacks you", "Une créature ou un proche vous attaque"),
        (8, "A murder that cannot be possible", "Un meurtre impossible, sous vos yeux"),
        (9, "Hostile magic or a dire omen", "Magie hostile ou présage funeste"),
        (9, "You torture, or kill in cold blood", "Vous torturez, ou tuez de sang-froid"),
        (9, "Someone dear is murdered before you", "Un proche est tué devant vous"),
        (10, "An hour or more under torture", "Une heure de torture, ou davantage"),
        (10, "That meat was human", "Cette viande était humaine"),
        (11, "Possessed, and awake throughout", "Une possession, en pleine conscience"),
        (11, "A talk with someone you know to be dead", "Une conversation avec un mort"),
        (12, "A colossus or a horde attacks you", "Un colosse ou une horde vous attaque"),
        (12, "Helpless as someone dear dies horribly", "Un proche agonise, et vous n’y pouvez rien"),
        (12, "You murder someone dear", "Vous assassinez un proche"),
    )
)


# The plain words that a keeper looks for, where a name puts it otherwise.
_KEYWORDS = {
    name: Term(en, fr)
    for name, en, fr in (
        ("A body, still warm", "corpse, dead", "cadavre, mort"),
        ("Someone sets out to hurt you", "attack, assault", "attaque, agression"),
        ("Injured in a crash", "accident, car", "voiture, véhicule"),
        ("Déjà vu, missing hours or a vision", "hallucination", "hallucination"),
        ("Someone sets out to kill you", "attack, murder", "attaque, meurtre"),
        ("A murder or a gruesome sight", "blood, mutilation", "sang, mutilation"),
        ("A creature, in the distance", "monster", "monstre"),
        ("Uncanny magic or an omen", "spell, supernatural", "sortilège, surnaturel"),
        ("A field of the dead, or a great battle", "corpses, war", "cadavres, morts, guerre"),
        ("A creature, within reach", "monster", "monstre"),
        ("A week shut up alone", "prison, solitary", "prison, enfermé"),
        ("News that someone dear was butchered", "murder, friend", "meurtre, ami"),
        ("You find the body of someone dear", "corpse, dead, friend", "cadavre, mort, ami"),
        ("A creature, or someone dear, attacks you", "monster, friend", "monstre, ami"),
        ("A murder that cannot be possible", "supernatural", "surnaturel"),
        ("Hostile magic or a dire omen", "spell, curse", "sortilège, malédiction"),
        ("You torture, or kill in cold blood", "murder", "meurtre"),
        ("Someone dear is murdered before you", "friend", "meurtre, ami"),
        ("That meat was human", "cannibalism, flesh", "cannibalisme, chair"),
        ("Possessed, and awake throughout", "possession", "possédé"),
        ("A talk with someone you know to be dead", "ghost", "fantôme, revenant"),
        ("A colossus or a horde attacks you", "monster, giant creature", "monstre, créature géante"),
        ("Helpless as someone dear dies horribly", "murder, friend", "meurtre, ami"),
        ("You murder someone dear", "friend", "meurtre, ami"),
    )
}


class EventList(Thing, tag="metal.event_list"):
    shelf: ClassVar[str] = "event_lists"

    events: tuple[Event, ...]

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


def events(table: Table) -> tuple[Event, ...]:
    return next((each.events for each in table.all(EventList)), EVENTS)


def read_event(table: Table, text: str) -> Event:
    """One from the list, a number of boxes, or a percentile loss."""
    for event in events(table):
        if event.name.matches(text) if isinstance(event.name, Term) else fold(event.name) == fold(text):
            return event
    if re.fullmatch(r"\s*[0-9]{1,2}\s*", text):
        return Event(boxes=int(text), name="")
    if "/" not in text:
        if found := [event for event in events(table) if event.is_found_by(text)]:
            names = reduce(lambda a, b: _("{first} · {then}", first=a, then=b), map(_priced, found))
            raise Refusal(Code.NOT_AN_EVENT, _("Pick one from the list: {events}", events=names), field="event")
        reason = _("“{text}” is not an event of the list, a number of boxes, or a loss like 1/1D6.", text=text)
        raise Refusal(Code.NOT_AN_EVENT, reason, field="event")
    boxes, minimum = options(table).converted(parse_loss(text).failure.most)
    return Event(boxes=boxes, name="", minimum=minimum)


def _priced(event: Event) -> Phrase:
    return _("{name} {by}", name=event.name, by=signed(event.boxes))


class EventsChanged(Fact, tag="metal.events_changed"):
    def told(self) -> Telling:
        return Telling(_("The list of events is rewritten"), tone="quiet")


class SetEvents(Command):
    """Rewrite the campaign's list of events."""

    label: ClassVar[Phrase] = _("Changing the settings")

    type: Literal["set_events"] = "set_events"
    text: LongText = Field(description="One to a line: its boxes, then its name. Blank, the list is Lucid's again.")

    def apply(self, play: Play) -> None:
        written = tuple(_event(line) for line in self.text.splitlines() if line.strip())
        if len(written) > MOST_EVENTS:
            raise Refusal(Code.INVALID, _("This is too long: {most} at most.", most=MOST_EVENTS), field="text")
        for old in play.table.all(EventList):
            play.remove(old)
        if written:
            play.add(EventList(events=written))
        play.note(EventsChanged())


def _event(line: str) -> Event:
    if not (match := re.fullmatch(r"([0-9]{1,2})\s+(.{1,120})", line.strip())):
        raise Refusal(
            Code.INVALID, _("“{text}” needs a number of boxes, then a short name.", text=line[:200]), field="text"
        )
    # A line left as it was keeps both its languages.
    known = (each.name for each in EVENTS if isinstance(each.name, Term) and each.name.matches(match[2]))
    return Event(boxes=int(match[1]), name=next(known, match[2]))
