"""What a feature adds to the API. These names are promised to programs, so they stand apart from the views."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationInfo

from app.engine.characters import Investigator
from app.engine.views.screens import Viewer

# By field. Views and things will do: only the attributes that the field's model names are read from them.
Values = Mapping[str, object]


def _say(words: object, info: ValidationInfo) -> object:
    assert info.context
    return info.context["say"](words)


# Words, put into the reader's language.
Said = Annotated[str, BeforeValidator(_say)]

KIND = "What sort it is, for grouping. Unlike other values, these may change between releases."


class CampaignFields(BaseModel):
    """A subclass's fields join the campaign's."""

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {}

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {}


class SheetFields(BaseModel):
    """A subclass's fields join those of each investigator whom the seat runs."""

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {}


class Named(BaseModel):
    id: str
    name: str


def keeper_only(description: str) -> Any:
    return Field(
        default=None, description=f"{description} For the keeper only.", exclude_if=lambda value: value is None
    )


def kind_of(tag: str) -> str:
    return tag.rpartition(".")[2]
