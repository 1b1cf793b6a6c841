"""The first stage and the last, which every ruleset has: who they are, and their story."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from app.engine.characters import Investigator
from app.engine.play import Play
from app.features.creation.draft import Draft, language_of
from app.features.creation.lives import LIVES
from app.features.creation.occupations import Occupation, Occupations
from app.features.creation.stages import Stage, pick
from app.features.pictures.likeness import cameo
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

D = TypeVar("D", bound=Draft)

YOUNGEST, OLDEST = 15, 89


class Who(Stage[D]):
    name: ClassVar = "who"
    title: ClassVar = _("Who are they?")
    fields: ClassVar[tuple[str, ...]] = ("name", "age", "calling", "occupation")

    def check(self, play: Play, draft: D) -> None:
        if not draft.name:
            raise Refusal(Code.INVALID, _("This is required."), field="name")
        if not YOUNGEST <= (draft.age or 0) <= OLDEST:
            raise out_of_range("age", YOUNGEST, OLDEST)
        if not (draft.calling or draft.occupation):
            raise Refusal(Code.INVALID, _("Choose an occupation, or name one of your own."), field="occupation")
        draft.listed_occupation(play)

    def suggested(self, play: Play, draft: D) -> D:
        """Always another name. No two at a table share any part of theirs, while there are names left."""
        chance, language = play.dice.chance, language_of(play)
        taken = {word for each in play.table.all(Investigator) for word in each.name.split()}
        offered, rules = Occupations.of(play.table), play.table.rules
        lists = (each.said(language).split() for each in offered.names(rules))
        name = " ".join(pick(chance, [word for word in words if word not in taken] or words) for words in lists)
        calling = draft.calling or (None if draft.occupation else pick(chance, list(offered.entries(rules))))
        youngest = (offered.named(rules, calling) if calling else Occupation(name="")).youngest
        return draft.but(
            name=name, calling=calling, age=draft.age or youngest + chance.randint(0, 12) + chance.randint(0, 12)
        )

    def shown(self, play: Play, draft: D) -> Mapping[str, object]:
        callings = Occupations.of(play.table).entries(play.table.rules)
        return {"callings": callings, "youngest": YOUNGEST, "oldest": OLDEST}


class Story(Stage[D]):
    name: ClassVar = "story"
    title: ClassVar = _("Their story")
    fields: ClassVar = ("backstory", "portrait", "cameo")

    def suggested(self, play: Play, draft: D) -> D:
        chance, language, prompts = play.dice.chance, language_of(play), LIVES.prompts
        told = {
            key: draft.backstory.get(key) or pick(chance, each.answers).said(language) for key, each in prompts.items()
        }
        return draft.but(backstory=draft.backstory | told)

    def shown(self, play: Play, draft: D) -> Mapping[str, object]:
        return {"prompts": LIVES.prompts, "cameo": cameo(draft.name, draft.cameo or "")}


def out_of_range(field: str, least: int, most: int) -> Refusal:
    return Refusal(Code.INVALID, _("This must be from {least} to {most}.", least=least, most=most), field=field)
