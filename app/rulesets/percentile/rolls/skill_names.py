"""Which skill people mean: "spot", "Fighting", "Photography". When it is unclear they are asked, never given a base."""

from collections.abc import Sequence

from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.imports.preview import SkillRead
from app.naming import MOST_SUGGESTIONS, Names, begun_by, resembling
from app.refusal import AgainstTheRules, NotFound, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.words import ENGLISH, LANGUAGES, Term, _, fold

OWN_LANGUAGE = "own_language"


class RolledUntrained(Fact, tag="percentile.rolled_untrained"):
    skill: Term | str
    base: int

    def told(self) -> Telling:
        text = _("Not on the sheet, so at its base of {base}%: {skill}", skill=self.skill, base=self.base)
        return Telling(text, tone="quiet")


def skill_to_roll(play: Play, party: Sequence[Body], text: str, insist: bool, field: str = "skill") -> str:
    """As `skill_meant`, and the keeper is told when nobody has it."""
    key, known = skill_meant(play.table, party, text, insist, field), party[0].rules.skills
    narrower = [each for each in _in_group(party, [key]) if each != key]
    if narrower and key not in _own(party) and play.by_keeper and not insist:
        # Edition 5.5 lists Art on every sheet, beside the arts that were really learned.
        raise _which(text, [known.name(each) for each in narrower], party[0].skill(key), field)
    if known.is_known(key) and key not in _names(party):
        play.note(RolledUntrained(skill=known.name(key), base=party[0].skill(key)))
    return key


def skill_meant(table: Table, party: Sequence[Body], text: str, insist: bool = False, field: str = "skill") -> str:
    """The key of a skill, a characteristic or a track. With `insist`, a doubtful specialisation is taken as typed."""
    names = _names(party)
    for sheet in party:
        if (exact := sheet.key_for(text)) in names or exact in sheet.rules.not_skills.values():
            return exact
    meant = _synonyms(table, party, text)
    same = [key for key in names if key in meant or _is_specialisation(table, party, key, meant)]
    if len(found := _likeliest(party, same or _in_group(party, meant) or begun_by(text, names))) == 1:
        return found[0]
    untrained = meant[0] if len(meant) == 1 else None
    choices = found or _doubts(table, party, text, untrained)
    if untrained and (insist or not choices):
        return untrained
    base = party[0].skill(untrained) if untrained else None
    raise _which(text, [names[key] for key in choices[:MOST_SUGGESTIONS]], base, field)


def _which(text: str, choices: list[Term | str], base: int | None, field: str) -> Refusal:
    if base is not None:
        reason = _(
            "Nobody has learned “{name}”. Did you mean {choices}? Or overrule, to take it at its base of {base}%.",
            name=text,
            choices=tuple(choices),
            base=base,
        )
        return AgainstTheRules(Code.WHICH_SKILL, reason, field=field, choices=choices)
    if choices:
        reason = _("There is no “{name}” on this sheet. Did you mean {choices}?", name=text, choices=tuple(choices))
        return NotFound(reason, field=field, choices=choices)
    return NotFound(_("There is no “{name}” on this sheet.", name=text), field=field)


def _own(party: Sequence[Body]) -> list[str]:
    return [key for each in party for key in each.skills]


def _names(party: Sequence[Body]) -> Names:
    known = party[0].rules.skills
    return {key: known.name(key) for key in (*known.known, *_own(party))}


def _synonyms(table: Table, party: Sequence[Body], name: str) -> Sequence[str]:
    """The skills that the name stands for in other editions, languages and tools."""
    return party[0].rules.skills.meant_by(SkillRead(name=name, value=0), table.the(Setup).language)


def _is_specialisation(table: Table, party: Sequence[Body], key: str, meant: Sequence[str]) -> bool:
    """Whether it is the same specialisation, written in another language or case."""
    spellings = {fold(key), *map(fold, _synonyms(table, party, key))} if ":" in key else set()
    return not spellings.isdisjoint(map(fold, meant))


def _in_group(party: Sequence[Body], meant: Sequence[str]) -> list[str]:
    """For the bare name of a group, its specialisations that are on somebody's sheet."""
    known = party[0].rules.skills
    return [key for key in dict.fromkeys((*known.listed, *_own(party))) if known.group_of(key) in meant]


def _likeliest(party: Sequence[Body], keys: list[str]) -> list[str]:
    """Of several in one group, the only one that anybody has trained."""
    known = party[0].rules.skills
    groups = {known.group_of(key) for key in keys}
    if len(groups) > 1 or None in groups or OWN_LANGUAGE in keys:
        return keys
    trained = [key for key in keys if any(each.skill(key) > known.base(key, each.characteristics) for each in party)]
    return trained if len(trained) == 1 else keys


def _doubts(table: Table, party: Sequence[Body], text: str, untrained: str | None) -> list[str]:
    known, names = party[0].rules.skills, _names(party)
    group, _colon, special = (untrained or "").partition(":")
    # No sheet says which language is its own, and it is likely to be one of these.
    if group == "language" and any(LANGUAGES[each].matches(special) for each in (ENGLISH, table.the(Setup).language)):
        return [OWN_LANGUAGE]
    if special:
        return resembling(special, {key: name for key, name in names.items() if known.group_of(key) == group})
    return [] if untrained else resembling(text, names)
