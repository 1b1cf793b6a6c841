"""What was read from a file, before anything is saved. Every text and number fits the commands that will take it."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, PlainSerializer, SerializationInfo

from app.words import Phrase

Key = Literal["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"]
KEYS: tuple[Key, ...] = get_args(Key)
Edition = Literal["seventh", "classic"]
Kind = Literal["investigator", "npc", "creature"]
Bonus = Literal["none", "half", "full"]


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
    age: int | None = None
    gender: str = ""
    birthplace: str = ""
    residence: str = ""
    characteristics: dict[Key, int | str | None] = Field(description="A number, dice or null, on its edition's scale.")
    rolls: dict[Key, str] = Field(default={}, description="The dice for another of its kind.")
    sanity: Points | None = None
    hit_points: Points | None = None
    magic_points: Points | None = None
    luck: int | None = None
    mythos: int = 0
    loss: str | None = Field(default=None, description="The Sanity lost on seeing it.")
    damage_bonus: str | None = None
    build: int | None = None
    move: int | None = None
    move_note: str = Field(default="", description="The whole text, when it is more than a number.")
    armour: int | None = None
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
    spells: tuple[str, ...] = ()
    tomes: tuple[TomeRead, ...] = ()
    notes: str = Field(default="", description="For the keeper. Of a stat block, its whole text.")
    portrait: str | None = Field(default=None, description="Base64. Only its first bytes have been checked.")
    guessed: tuple[Sentence, ...] = ()
    left_out: tuple[Sentence, ...] = ()


class Preview(Read):
    format: Literal["dholes_house", "foundry", "stat_block"]
    characters: tuple[CharacterRead, ...] = ()
    tomes: tuple[TomeRead, ...] = ()
    warnings: tuple[Sentence, ...] = Field(default=(), description="About the file. Each entry has its own as well.")
