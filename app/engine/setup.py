"""A campaign's name, language and options."""

from typing import Annotated, ClassVar, Literal

from app.engine.models.tagged import READ_TAG, WRITE_TAG, Tagged
from app.engine.things import Thing, Visibility
from app.words import Language


class Options(Tagged):
    """A campaign's house rules."""

    # With `never`, players are told of bouts, but not that they are insane, nor when it passes.
    insanity_shown: Literal["always", "never"] = "always"

    @property
    def hides_insanity(self) -> bool:
        return self.insanity_shown == "never"


class Setup(Thing, tag="setup"):
    shelf: ClassVar[str] = "setups"
    visibility: ClassVar = Visibility(everyone=("name", "language", "options"))

    name: str
    # Of what the campaign itself names. Each reader has the interface in their own.
    language: Language
    options: Annotated[Options, WRITE_TAG, READ_TAG]
    # Keys of the phobias and manias that this table would rather not meet.
    struck: tuple[str, ...] = ()
