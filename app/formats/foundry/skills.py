"""An actor's skills, whose value each generation of the system stores in its own way."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from app.features.imports.preview import Key, SkillRead
from app.features.imports.remarks import Remarks, whole
from app.features.imports.skills import is_dodge, note_unnamed, specialised, split_name
from app.formats.documents import Node
from app.formats.foundry.records import payload
from app.words import fold

Values = Mapping[Key, int | str | None]

_POINTS = ("personal", "occupation", "experience", "experiencePackage", "archetype")
_UNNAMED = frozenset({"", "any", "auchoix"})
_FORMULA = re.compile(
    r"(?:(?P<times>[0-9]{1,2})(?:/(?P<over>[1-9]))?\*?)?@(?P<key>[A-Z]{3})(?:\*(?P<by>[0-9]{1,2}))?(?:/(?P<per>[1-9]))?"
)


def read_skills(
    records: Sequence[Node], values: Values, is_investigator: bool, remarks: Remarks
) -> list[tuple[str, SkillRead]]:
    """Each with the id by which weapons refer to it."""
    base_is_adjustment = _base_is_adjustment([payload(each) for each in records])
    skills = []
    for record in records:
        data, name = payload(record), record["name"].text
        adjustments = data["adjustments"]
        points = sum(remarks.number(name, adjustments[key].text, least=-999) or 0 for key in _POINTS)
        stored = "" if data["value"].text == "-1" else data["value"].text
        if base_is_adjustment:
            base = _worked_out(adjustments["base"].text, values)
        elif stored and not (is_investigator and "adjustments" in data):
            base, points = _worked_out(stored, values), 0
        else:
            base = _worked_out(data["base"].text, values)
        if base is None:
            remarks.unread(name, stored or data["base"].text)
        elif name and (value := remarks.number(name, str(base + points))) is not None:
            skill = _skill(record, value, remarks)
            if is_investigator and skill.group and not skill.specialisation:
                if value <= (_worked_out(data["base"].text, values) or 0):
                    continue
                note_unnamed(skill, remarks)
            skills.append((record["_id"].text, skill))
    return skills


def _base_is_adjustment(skills: Sequence[Node]) -> bool:
    """As in version 8. One skill cannot tell, since a base of 0 may be left out."""
    return any("base" in each["adjustments"] for each in skills) or (
        not any("value" in each for each in skills) and any(each["adjustments"] for each in skills)
    )


def _worked_out(text: str, values: Values) -> int | None:
    formula = _FORMULA.fullmatch(re.sub(r"[ ()]", "", text[:40].upper()))
    if not formula:
        return whole(text or "0")
    value = next((value for key, value in values.items() if key == formula["key"]), None)
    times, by, over, per = (int(formula[part] or 1) for part in ("times", "by", "over", "per"))
    return int(Fraction(value * times * by, over * per)) if isinstance(value, int) else None


def _skill(record: Node, value: int, remarks: Remarks) -> SkillRead:
    data, name = payload(record), remarks.line(record["name"].text)
    group, own = split_name(name)
    # Foundry's “specialization” is the group.
    if (stored := remarks.line(data["specialization"].text or data["specialization.group"].text)) and fold(
        stored
    ) != fold(group):
        group, own = stored, remarks.line(data["skillName"].text) or name
    if not group or is_dodge(own):
        skill = SkillRead(name=remarks.line(own or name), value=value)
    else:
        skill = specialised(group, "" if fold(own) in {*_UNNAMED, fold(group)} else own, value, remarks)
    marks = {
        "key": remarks.line(record["flags.CoC7.cocidFlag.id"].text.removeprefix("i.skill.")) or None,
        "occupational": data["flags.occupation"].is_true,
        "ticked": data["flags.developement"].is_true,  # sic
    }
    return skill.model_copy(update=marks)
