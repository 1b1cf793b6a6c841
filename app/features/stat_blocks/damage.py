"""A weapon's damage as people write it: `1D6+DB`, `1D4 + half damage bonus`, `4D6/2D6/1D6`, `1D8 + poison`."""

import re

from app.features.imports.limits import LONGEST_PASSAGE
from app.features.imports.preview import Bonus, WeaponRead
from app.features.imports.remarks import NOTHING, Remarks, dice

DIE = r"(?:[0-9]{1,3} ?)?[dw] ?[0-9]{1,4}(?![0-9])"
_BONUS = (
    r"(?:d\.?b|b\.?d|dm|(?:damage|dmg)\.?[ \n](?:bonus|mod(?:ifier)?)"
    r"|bonus (?:aux? |de )?(?:d[ée]g[âa]ts|dommages?)|impact|imp)\b"
)
_HALF = rf"(?:(?:1 ?[/⁄] ?2|½|half|demi|moiti[ée] d[eu])[ -]?(?:l['’])?{_BONUS}|{_BONUS} ?/ ?2)"
_PART = rf"(?:{_HALF}|{_BONUS}|{DIE}|[0-9]{{1,4}}(?![0-9%]))"
_MORE = rf"(?:(?: ?\+\s?| ?[-−–] ?| plus ){_PART}){{0,8}}"
_FARTHER = rf"(?: ?/ ?{DIE}{_MORE}){{0,3}}"
# Only what starts with dice can be told from the words around it.
ROLLED_DAMAGE = rf"{DIE}{_MORE}{_FARTHER}"
BONUS_ALONE = rf"(?:{_HALF}|{_BONUS}){_MORE}"
DAMAGE = rf"(?:\+ ?)?{_PART}{_MORE}{_FARTHER}"

_BEFORE_THE_BONUS = re.compile(r"(?i)(?<=[0-9]) (?:points? )?(?:of |de )?(?:damage|dommages?|d[ée]g[âa]ts?)(?= ?\+)")
_DAMAGE = re.compile(DAMAGE, re.IGNORECASE)
_BONUSES: dict[Bonus, re.Pattern[str]] = {
    "half": re.compile(rf"[+-]? ?{_HALF}", re.IGNORECASE),
    "full": re.compile(rf"[+-]? ?{_BONUS}", re.IGNORECASE),
}


def with_damage(weapon: WeaponRead, text: str, remarks: Remarks) -> WeaponRead:
    """Words after the dice go into its note."""
    text = _BEFORE_THE_BONUS.sub("", " ".join(text[:LONGEST_PASSAGE].split()))
    if not text or NOTHING.fullmatch(text):
        return weapon
    match = _DAMAGE.match(text)
    written, rest = (match[0], text[match.end() :]) if match else ("", text)
    written, bonus = re.sub("(?i) plus ", "+", written), weapon.bonus
    for share, pattern in _BONUSES.items():
        if pattern.search(written):
            written, bonus = pattern.sub("", written).strip() or "0", share
    nearest, *farther = (dice(each.lstrip("+ ")) for each in written.split("/"))
    if nearest is None or None in farther or rest[:1].isalnum():
        remarks.unread(weapon.name, text)
        return with_note(weapon, text, remarks)
    read = {"damage": nearest, "farther_damage": tuple(farther), "bonus": bonus}
    return with_note(weapon.model_copy(update=read), rest, remarks)


def with_note(weapon: WeaponRead, text: str, remarks: Remarks) -> WeaponRead:
    return weapon.model_copy(update={"note": remarks.passage(f"{weapon.note} {text.strip()}")})
