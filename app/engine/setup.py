"""A campaign's name, language, options and own lists."""

from typing import TYPE_CHECKING, Annotated, ClassVar, cast

from app.engine.models.tagged import READ_TAG, WRITE_TAG, Frozen
from app.engine.options import Options
from app.engine.things import Thing, Visibility
from app.words import Language

if TYPE_CHECKING:
    from app.engine.rules import Rules
    from app.engine.ruleset import Ruleset


class Written(Frozen):
    """One line of a campaign's own list, as the keeper wrote it."""

    name: str
    # The name that it had, if it was given another.
    was: str = ""
    cells: tuple[str, ...] = ()


class ListChanges(Frozen):
    """How a campaign's list differs from the one that comes with Lucid."""

    list: str
    written: tuple[Written, ...] = ()
    struck: tuple[str, ...] = ()


class Setup(Thing, tag="setup"):
    shelf: ClassVar[str] = "setups"
    visibility: ClassVar = Visibility(everyone=("name", "language", "options", "lists"))

    name: str
    # Of what the campaign itself names. Each reader has the interface in their own.
    language: Language
    options: Annotated[Options, WRITE_TAG, READ_TAG]
    # Keys of the phobias and manias that this table would rather not meet.
    struck: tuple[str, ...] = ()
    lists: tuple[ListChanges, ...] = ()

    def rules_in(self, ruleset: "Ruleset") -> "Rules":
        """Remembered beside the fields: every new table asks, and long lists are slow to hash."""
        options, lists, rules = vars(self).get("_rules", (None, None, None))
        if options is not self.options or lists is not self.lists:
            rules = ruleset.rules_for(self.options, self.lists)
            vars(self)["_rules"] = self.options, self.lists, rules
        return cast("Rules", rules)
