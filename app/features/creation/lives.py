"""Names, and questions for a backstory with a few answers to each."""

from dataclasses import dataclass

from app.content import load
from app.features.backstory.backstory import Heading
from app.words import Term


@dataclass(frozen=True, slots=True)
class Prompt:
    question: Term
    answers: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Lives:
    given_names: Term
    family_names: Term
    prompts: dict[Heading, Prompt]


LIVES = load("lives", Lives)
