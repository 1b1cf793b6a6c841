"""Writing an obstacle: field by field, or as one line such as `Locked door: Locksmith, hard, 10 HP`."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from app.dice.loss import parse_cost
from app.engine.models.fields import WHOLE, Label
from app.engine.table import Table
from app.features.chases import obstacles
from app.features.chases.routes import name_and_rest
from app.features.chases.track import Kind, runners_in
from app.refusal import NotFound, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rolls.rolls import rollable
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.track import CRASHES, NO_HARM, Obstacle, Runner
from app.rulesets.seventh.rolls.checks import Difficulty
from app.rulesets.seventh.rolls.skill_checks import DIFFICULTY_WORDS, with_difficulty
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import _, fold, spellings

MOST_HIT_POINTS = 999
_SKILLS = re.compile(r"[,;|/\t](?![^(]*\))|\s[-–—]\s|\s(?:or|ou)\s", re.IGNORECASE)
_HIT_POINTS = re.compile(r"([0-9]{1,9})(?:hp|pv|hitpoints?|pointsdevie)|(?:hp|pv):?([0-9]{1,9})")
_DICE = re.compile(r"([0-9]*d[0-9]+(?:[-+][0-9]+)?)(?:damage|(?:de)?degats|hp|pv)?")
_ROLL_OF = re.compile(r"^(?:an? |(?:un )?(?:jet|test) (?:de |d['’]|en ))|\s(?:roll|check|test)$", re.IGNORECASE)
_KINDS: dict[str, Kind] = {"hazard": "hazard", "danger": "hazard", "barrier": "barrier", "barriere": "barrier"}
_HARMS = {fold(word): key for key, (_dice, name) in CRASHES.items() for word in (key, *spellings(name))}
_HARMS |= dict.fromkeys(("0", NO_HARM, "noharm", "nodamage", "aucun", "sansdegats"), NO_HARM)


def _parts(text: str) -> Iterator[str]:
    """The parts of a line after its name, without a final full stop or an unmatched closing bracket."""
    text = text.rstrip(". ")
    text = text.removesuffix(")") if text.count(")") > text.count("(") else text
    return filter(None, map(str.strip, _SKILLS.split(text)))


def _skill(table: Table, chase: str, text: str) -> tuple[str, Difficulty | None]:
    people = [*table.all(Sheet), *(table.get(Body, each.who) for each in runners_in(table, Runner, chase))]
    name, difficulty = with_difficulty(people, _ROLL_OF.sub("", text))
    try:
        key = skill_meant(table, people, name, insist=True)
    except NotFound as unknown:
        # Its own reason speaks of a sheet, and an obstacle has none.
        if unknown.choices:
            reason = _("“{name}” is not a skill. Did you mean {choices}?", name=name, choices=tuple(unknown.choices))
        else:
            reason = _("“{name}” is not a skill.", name=name)
        raise NotFound(reason, field=unknown.field, choices=unknown.choices) from None
    return key if any(each.is_skill(key) for each in people) else rollable(people[0], key), difficulty


def _skill_in_a_line(table: Table, chase: str, text: str) -> tuple[str, Difficulty | None]:
    try:
        return _skill(table, chase, text)
    except NotFound as unknown:
        reason = _(
            "{reason} Put the whole name before a colon, and after it only skills, a difficulty, damage or hit points.",
            reason=unknown.reason,
        )
        raise NotFound(reason, field=unknown.field, choices=unknown.choices) from None


def read_harm(text: str) -> str:
    return _HARMS.get(fold(text)) or (str(parse_cost(text, "harm")) if text else "")


def read_line(table: Table, chase: str, after: int, line: str) -> Obstacle:
    """The obstacle that a line describes. One with hit points is a barrier."""
    name, rest = name_and_rest(line)
    obstacle = Obstacle(chase=chase, after=after, name=name)
    for part in _parts(rest):
        word = fold(part)
        if word in _KINDS:
            obstacle = obstacle.but(kind=_KINDS[word])
        elif word in DIFFICULTY_WORDS:
            obstacle = obstacle.but(difficulty=DIFFICULTY_WORDS[word])
        elif word in _HARMS or (dice := _DICE.fullmatch(word)):
            obstacle = obstacle.but(harm=read_harm(word if word in _HARMS or not dice else dice[1]))
        elif points := _HIT_POINTS.fullmatch(word):
            if not 1 <= (number := int(points[1] or points[2])) <= MOST_HIT_POINTS:
                raise Refusal(Code.INVALID, _("This must be a number from 1 to {most}.", most=MOST_HIT_POINTS))
            obstacle = obstacle.but(kind="barrier", hit_points=number)
        else:
            key, difficulty = _skill_in_a_line(table, chase, part)
            obstacle = obstacle.but(skills=(*obstacle.skills, key), difficulty=difficulty or obstacle.difficulty)
    return obstacle


class SeventhAddObstacle(obstacles.AddObstacle):
    """Put a hazard or a barrier in a gap, in place of whatever was there."""

    skill: Label = Field(default="", description="One, or several like `Climb or Jump`. Blank, it takes DEX.")
    difficulty: Difficulty = "regular"
    harm: Label = Field(
        default="", description=f"Dice, `none`, or for vehicles one of: {', '.join(CRASHES)}. Blank, it is the usual."
    )
    hit_points: Annotated[int, Field(ge=1, le=MOST_HIT_POINTS), WHOLE] | None = Field(
        default=None, description="For a barrier that can be broken."
    )

    def written(self, table: Table, chase: str) -> Obstacle:
        skills = [_skill(table, chase, part) for part in _parts(self.skill)]
        return Obstacle(
            **self.model_dump(include={"after", "kind", "name", "note"}),
            chase=chase,
            skills=tuple(key for key, _difficulty in skills),
            difficulty=next((each for _key, each in skills if each), self.difficulty),
            harm=read_harm(self.harm),
            hit_points=self.hit_points if self.kind == "barrier" else None,
        )
