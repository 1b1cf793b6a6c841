"""Delusions for the keeper to say aloud or whisper, each with what is really there."""

from dataclasses import dataclass
from typing import Literal

from app.content import load
from app.features.backstory.backstory import Heading
from app.words import Term


@dataclass(frozen=True, slots=True)
class Idea:
    kind: Literal["spoken", "whisper"]
    text: Term
    truth: Term
    # Keys of the phobias and manias it plays on.
    afflictions: tuple[str, ...] = ()
    # The part of the backstory that it plays on.
    heading: Heading | None = None


IDEAS = tuple(load("ideas", dict[str, Idea]).values())
