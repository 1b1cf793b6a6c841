"""The steps that wait, as those who can answer them see them."""

from itertools import pairwise
from typing import NamedTuple

from app.engine.characters import Character, Investigator
from app.engine.perception import perceive
from app.engine.steps import Question, Waiting
from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.presence.whereabouts import whereabouts
from app.words import Words


class Prompt(NamedTuple):
    id: str
    investigator: str
    name: str
    question: Question
    # An offer, which can be ignored.
    optional: bool
    dreadful: bool


class KeeperPrompt(NamedTuple):
    prompt: Prompt
    mine: bool
    is_roll: bool
    aside: tuple[Words, ...]
    seen: bool
    # Its player has no screen, so the keeper asks aloud.
    on_paper: bool
    # It asks what the one above it does, of someone else.
    repeated: bool = False


def _prompt(table: Table, waiting: Waiting) -> Prompt:
    sheet, step = table.get(Character, waiting.owner), waiting.step
    return Prompt(waiting.id, sheet.id, sheet.name, step.question(table), step.lapses is not None, step.dreadful)


def player_prompts(perceived: Table, investigators: list[str]) -> list[Prompt]:
    asked = [each for each in perceived.all(Waiting) if each.owner in investigators and each.step.asks == "player"]
    return sorted((_prompt(perceived, each) for each in asked), key=lambda prompt: prompt.optional)


def keeper_prompts(table: Table) -> list[KeeperPrompt]:
    """Decisions first, then what players are slow to answer, then reminders and offers."""
    prompts = []
    for waiting in table.all(Waiting):
        step, mine = waiting.step, waiting.step.asks == "keeper" or not table.find(Investigator, waiting.owner)
        prompt = _prompt(table if mine else perceive(table, [step.investigator]), waiting)
        on_paper = not mine and whereabouts(table, waiting.owner).on_paper
        prompts.append(KeeperPrompt(prompt, mine, step.roll is not None, step.aside(table), waiting.seen, on_paper))
    titles = [each.prompt.question.title for each in prompts]
    prompts.sort(
        key=lambda each: (
            each.prompt.optional,
            not (each.mine or each.on_paper),
            titles.index(each.prompt.question.title),
        )
    )
    return [*prompts[:1], *(each._replace(repeated=_repeats(above, each)) for above, each in pairwise(prompts))]


def _repeats(above: KeeperPrompt, below: KeeperPrompt) -> bool:
    def shown(each: KeeperPrompt) -> object:
        question = each.prompt.question
        return each.mine, each.on_paper, each.prompt.optional, question.title, each.aside or question.text

    needs_reading = below.on_paper or (below.mine and not below.prompt.optional)
    return not needs_reading and shown(above) == shown(below)


def queue_slots(viewer: Viewer) -> Screen:
    prompts = keeper_prompts(viewer.table)
    return {
        **single_region("slow", "waiting/slow.html", sum(each.is_roll for each in prompts)),
        "queue": [Region(f"prompt-{each.prompt.id}", "waiting/keeper_prompt.html", each) for each in prompts],
    }


def prompt_slots(viewer: Viewer) -> Screen:
    prompts = player_prompts(viewer.perceived, viewer.mine)
    return {"prompts": [Region(f"prompt-{each.id}", "waiting/prompt.html", each) for each in prompts]}
