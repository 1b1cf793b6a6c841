"""Correcting a character."""

from dataclasses import asdict

from app.dice.loss import parse_loss
from app.features.imports.limits import HIGHEST_PERCENTAGE, HIGHEST_POINTS, HIGHEST_SCORE
from app.features.imports.preview import CharacterRead, Points
from app.features.imports.remarks import NOTHING, dice, whole
from app.features.imports.skills import is_dodge
from app.formats.checks import checked, derived
from app.formats.corrections.abilities import with_abilities
from app.formats.corrections.fields import Correction
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _


def corrected_character(read: CharacterRead, correction: Correction) -> CharacterRead:
    who = _following(read, _with_characteristics(read, correction))
    return checked(with_abilities(_with_points(_with_particulars(who, correction), correction), correction))


def _with_characteristics(read: CharacterRead, correction: Correction) -> CharacterRead:
    values = {
        key: _amount(text, f"characteristics.{key}", HIGHEST_POINTS) for key, text in correction.characteristics.items()
    }
    rolls = {key: text for key, text in (read.rolls | values).items() if isinstance(text, str)}
    changes = {"characteristics": read.characteristics | values, "rolls": rolls}
    return read.model_copy(update={**changes, "ruleset": correction.ruleset or read.ruleset})


def _following(read: CharacterRead, who: CharacterRead) -> CharacterRead:
    """What agreed with the characteristics follows them. What did not is the file's own choice, and stays."""
    before, after = asdict(derived(read)), asdict(derived(who))
    changes: dict[str, object] = {}
    for name in (name for name in before if before[name] is not None and before[name] != after[name]):
        match getattr(read, name), after[name]:
            case Points(current=now, max=most), int(new) if name == "sanity":
                changes |= {name: Points(current=min(new, most), max=most)} if now == before[name] else {}
            case Points(current=now, max=most), int(new) if abs(most - before[name]) <= 1:
                changes[name] = Points(current=max(0, new - (most - now)), max=new)
            case old, new if old == before[name]:
                changes[name] = new
    if isinstance(dodge := changes.get("dodge"), int):
        changes["skills"] = tuple(
            each.model_copy(update={"value": dodge}) if is_dodge(each.name) else each for each in who.skills
        )
    return who.model_copy(update=changes)


def _with_particulars(who: CharacterRead, correction: Correction) -> CharacterRead:
    changes = correction.given("age", "luck") | {
        "name": correction.name or who.name,
        "kind": correction.kind or who.kind,
    }
    changes |= {name: str(text or "") for name, text in correction.given("occupation", "attacks_per_round").items()}
    if correction.given("spells"):
        changes["spells"] = tuple(dict.fromkeys(correction.spells or ()))
    if correction.given("loss"):
        changes["loss"] = str(parse_loss(correction.loss)) if correction.loss else None
    if correction.given("armour"):
        armour = _amount(correction.armour, "armour", HIGHEST_SCORE)
        changes |= (
            {"armour": None, "armour_dice": armour}
            if isinstance(armour, str)
            else {"armour": armour, "armour_dice": ""}
        )
    return who.model_copy(update=changes)


def _with_points(who: CharacterRead, correction: Correction) -> CharacterRead:
    sanity, magic, most, left = (
        correction.sanity,
        correction.magic_points,
        correction.hit_points,
        correction.hit_points_left,
    )
    changes: dict[str, object] = {}
    if correction.given("sanity"):
        changes["sanity"] = None if sanity is None else Points(current=sanity, max=HIGHEST_PERCENTAGE)
    if correction.given("magic_points"):
        usual = who.magic_points.max if who.magic_points and who.kind == "investigator" else 0
        changes["magic_points"] = None if magic is None else Points(current=magic, max=max(magic, usual))
    if correction.given("hit_points", "hit_points_left"):
        if not correction.given("hit_points"):
            most = who.hit_points.max if who.hit_points else None
        changes["has_fixed_hit_points"] = bool(correction.hit_points)
        changes["hit_points"] = _hit_points(most or (derived(who).hit_points if left is not None else None), left)
    return who.model_copy(update=changes)


def _hit_points(most: int | None, left: int | None) -> Points | None:
    if most and left is not None and left > most:
        raise Refusal(Code.INVALID, _("This can reach {most} at most.", most=most), field="hit_points_left")
    most = most or left
    return Points(current=most if left is None else left, max=most) if most else None


def _amount(text: str | None, field: str, most: int) -> int | str | None:
    if not text or NOTHING.fullmatch(text.strip()):
        return None
    number, rolled = whole(text), dice(text)
    if number is not None and 0 <= number <= most:
        return number
    if number is None and rolled:
        return rolled
    raise Refusal(Code.INVALID, _("This must be dice, or a number from 0 to {most}.", most=most), field=field)
