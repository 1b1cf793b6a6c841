"""Frozen models, and the tags under which they are stored."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """Unlike `model_copy`, it shares the set of the fields that were given, which can be larger than the model."""
        copy = object.__new__(type(self))
        copy.__setstate__(self.__getstate__() | {"__dict__": vars(self) | changes})
        return copy


class Tagged(Frozen):
    """A model that comes back from JSON as the class it was. Databases hold the tags: never change one."""

    tag: ClassVar[str]

    def __init_subclass__(cls, tag: str | None = None, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if tag is not None:
            if tag in TAGS:
                raise TypeError(f"two models are tagged {tag!r}")
            cls.tag = tag
            TAGS[tag] = cls


TAGS: dict[str, type[Tagged]] = {}


def to_json(model: Tagged) -> dict[str, Any]:
    return {"tag": model.tag, **model.model_dump(mode="json")}


def from_json(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return TAGS[data["tag"]].model_validate({key: value for key, value in data.items() if key != "tag"})


# For fields that hold any subclass: `Annotated[Step, WRITE_TAG, READ_TAG]`.
WRITE_TAG = PlainSerializer(to_json)
READ_TAG = BeforeValidator(from_json)
