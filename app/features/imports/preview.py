"""What was read from a file, before anything is saved. Every text and number fits the commands that will take it."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, PlainSerializer, SerializationInfo, field_serializer

from app.words import Phrase

Key = Literal["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"]
KEYS: tuple[Key, ...] = get_args(Key)
Edition = Literal["seventh", "classic"]
Kind = Literal["investigator", "npc", "creature"]
Bonus = Literal["none", "half", "full"]
Mark = Literal["text", "used", "left_out"]

BONUSES: dict[Bonus, str] = {"none": "", "half": "+1/2 DB", "full": "+DB"}
# Of somebody whom the file does not name.
NAMELESS = "?"


def _said(phrase: Phrase, info: SerializationInfo) -> str:
    assert info.context, "JSON needs the reader's language: dump with context={'say': …}"
    return str(info.context["say"](phrase))


Sentence = Annotated[InstanceOf[Phrase], PlainSerializer(_said, return_type=str, when_used="json")]


class Read(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Points(Read):
    current: int
    max: int


class SkillRead(Read):
    name: str = Field(description="In full, and in the file's language: `Science (Botany)`.")
    value: int
    group: str = ""
    specialisation: str = ""
    key: str | None = Field(default=None, description="Foundry's name for it in any language: `spot-hidden`.")
    occupational: bool = False
    ticked: bool = False


class WeaponRead(Read):
    name: str
    skill: str = ""
    chance: int | None = None
    damage: str | None = Field(default=None, description="Dice. A bonus that was written out as dice stays in them.")
    farther_damage: tuple[str, ...] = Field(default=(), description="A shotgun's, at each longer range.")
    bonus: Bonus = Field(default="none", description="How much of the damage bonus is still to be added.")
    range: str = ""
    shots: str = Field(default="", description="In a round: `1 (3)`.")
    ammunition: int | None = None
    malfunction: int | None = None
    impales: bool | None = Field(default=None, description="Null when the file does not say.")
    note: str = ""

    @property
    def whole_damage(self) -> str:
        """As the bestiary writes it: `1D6+DB`."""
        return "/".join(filter(None, (self.damage, *self.farther_damage))) + (
            BONUSES[self.bonus] if self.damage else ""
        )


class Written(Read):
    heading: str = Field(description="A heading of `write_backstory`.")
    text: str


class Possession(Read):
    name: str
    note: str = ""


class Money(Read):
    """As it was written, with its currency."""

    cash: str = ""
    spending: str = ""
    assets: str = ""


class Stretch(Read):
    text: str
    mark: Mark = Field(description="`used` went into a field, and `left_out` is a value that did not.")


class SourceLine(Read):
    number: int = Field(description="In the file, from 1.")
    stretches: tuple[Stretch, ...]


class TomeRead(Read):
    title: str
    tongue: str = ""
    cover: str = ""
    contents: str = ""
    notes: str = Field(default="", description="For the keeper. `add_tome` has no place for them.")
    loss: str = "0"
    mythos_initial: int = 0
    mythos_full: int = 0
    rating: int = 0
    weeks: int = 0
    occult: int = 0
    spells: tuple[str, ...] = ()
    guessed: tuple[Sentence, ...] = ()
    left_out: tuple[Sentence, ...] = ()


class CharacterRead(Read):
    """A null derived value was not given, and follows from the characteristics."""

    name: str
    kind: Kind
    ruleset: Edition
    occupation: str = ""
    archetype: str = ""
    talents: tuple[str, ...] = ()
    age: int | None = None
    gender: str = ""
    birthplace: str = ""
    residence: str = ""
    characteristics: dict[Key, int | str | None] = Field(description="A number, dice or null, on its edition's scale.")
    rolls: dict[Key, str] = Field(default={}, description="The dice for another of its kind.")
    sanity: Points | None = None
    hit_points: Points | None = None
    # Somebody typed them in, so neither dice nor a conversion may change them.
    has_fixed_hit_points: bool = Field(default=False, exclude=True)
    magic_points: Points | None = None
    luck: int | None = None
    mythos: int = 0
    loss: str | None = Field(default=None, description="The Sanity lost on seeing it.")
    damage_bonus: str | None = None
    build: int | None = None
    move: int | None = None
    move_note: str = Field(default="", description="The whole text, when it is more than a number.")
    armour: int | None = None
    armour_dice: str = Field(default="", description="When the armour is to be rolled.")
    armour_note: str = ""
    attacks_per_round: str = ""
    dodge: int | None = None
    skills: tuple[SkillRead, ...] = ()
    weapons: tuple[WeaponRead, ...] = ()
    backstory: tuple[Written, ...] = ()
    possessions: tuple[Possession, ...] = ()
    money: Money = Money()
    phobias: tuple[str, ...] = ()
    manias: tuple[str, ...] = ()
    used_to: dict[str, int] = Field(default={}, description="The Sanity that each kind of horror has cost so far.")
    spells: tuple[str, ...] = ()
    tomes: tuple[TomeRead, ...] = ()
    notes: str = Field(default="", description="For the keeper. Of a stat block, its whole text.")
    portrait: str | None = Field(default=None, description="Base64. Only its first bytes have been checked.")
    source: tuple[SourceLine, ...] = Field(default=(), description="A stat block's lines, without their markup.")
    doubts: tuple[Sentence, ...] = Field(default=(), description="What may be misread. They also start `guessed`.")
    disagreements: tuple[Sentence, ...] = Field(default=(), description="With the rules. They are in `guessed` too.")
    guessed: tuple[Sentence, ...] = ()
    left_out: tuple[Sentence, ...] = ()

    @field_serializer("guessed", when_used="json")
    def _with_doubts(self, guessed: tuple[Phrase, ...], info: SerializationInfo) -> tuple[str, ...]:
        """In JSON, `guessed` also holds the doubts and disagreements, so a program that reads only it misses none."""
        return tuple(_said(each, info) for each in (*self.doubts, *self.disagreements, *guessed))


class Preview(Read):
    format: Literal["dholes_house", "foundry", "stat_block"]
    characters: tuple[CharacterRead, ...] = ()
    tomes: tuple[TomeRead, ...] = ()
    warnings: tuple[Sentence, ...] = Field(default=(), description="About the file. Each entry has its own as well.")
