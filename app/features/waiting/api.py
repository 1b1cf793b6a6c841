"""The steps that wait in the API."""

from typing import Literal

from pydantic import BaseModel, Field

from app.engine.characters import Investigator
from app.engine.steps import Waiting
from app.engine.views.api import KIND, CampaignFields, Said, Values, keeper_only, kind_of
from app.engine.views.screens import Viewer
from app.features.waiting.views import Prompt, keeper_prompts, player_prompts


class ChoiceOut(BaseModel):
    key: str
    label: Said


class StepOut(BaseModel):
    id: str
    investigator: str = Field(description="Or a creature.")
    kind: str = Field(description=KIND)
    asks: Literal["player", "keeper"]
    title: Said
    text: list[Said]
    rolls: list[str] = Field(description="The names under which real dice can be given.")
    choices: list[ChoiceOut] = Field(description="The first is the default.")
    usable: list[ChoiceOut]
    words: Said | None = Field(description="What the answer's `text` is to say, if it takes any.")
    seen: bool | None = keeper_only("It has been on its player's screen.")


class WaitingInCampaign(CampaignFields):
    waiting: list[StepOut]
    hints: list[StepOut] = Field(description="For the keeper only: prompts that need no answer.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        table, keeper = viewer.perceived, viewer.seat.is_keeper
        prompts = [each.prompt for each in keeper_prompts(table)] if keeper else player_prompts(table, viewer.mine)
        hints = {each.id for each in table.all(Waiting) if each.is_hint}
        return {
            "waiting": [_step(viewer, each) for each in prompts if each.id not in hints],
            "hints": [_step(viewer, each) for each in prompts if each.id in hints],
        }


def _step(viewer: Viewer, prompt: Prompt) -> Values:
    waiting = viewer.perceived.get(Waiting, prompt.id)
    step, question = waiting.step, prompt.question
    return {
        "id": prompt.id,
        "investigator": prompt.investigator,
        "kind": kind_of(step.tag),
        "asks": step.asks if viewer.perceived.find(Investigator, step.investigator) else "keeper",
        "title": question.title,
        "text": question.text,
        "rolls": [each.key for each in question.dice],
        "choices": [*question.choices, *question.others],
        "usable": question.usable,
        "words": question.words,
        "seen": waiting.seen if viewer.seat.is_keeper else None,
    }
