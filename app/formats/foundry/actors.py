"""A character, a non-player character or a creature."""

from collections import defaultdict
from collections.abc import Sequence

from app.features.imports.characteristics import NAMES, ONLY_PEOPLE_HAVE, note_missing
from app.features.imports.limits import HIGHEST_POINTS, HIGHEST_SCORE
from app.features.imports.preview import KEYS, CharacterRead, Key, Kind, Points, Possession
from app.features.imports.remarks import Remarks, dice, quoted, whole
from app.features.imports.skills import dodge_among, mythos_among
from app.formats.documents import Node
from app.formats.foundry.biography import read_biography
from app.formats.foundry.books import read_book
from app.formats.foundry.money import read_money
from app.formats.foundry.records import payload, prose, type_of
from app.formats.foundry.skills import Values, read_skills
from app.formats.foundry.weapons import read_weapon
from app.formats.portraits import portrait
from app.words import Phrase, _

KINDS: dict[str, Kind] = {"character": "investigator", "npc": "npc", "creature": "creature"}
_ITEMS_READ = frozenset({"skill", "weapon", "item", "spell", "book", "occupation", "status"})


def read_actor(record: Node) -> CharacterRead:
    remarks, actor, kind = Remarks(), payload(record), KINDS[type_of(record)]
    infos, attribs, items = actor["infos"], actor["attribs"], _items(record, remarks)
    rolls = {key: roll for key in KEYS if (roll := dice(actor["characteristics"][key]["formula"].text)) and "D" in roll}
    values = _characteristics(actor["characteristics"], rolls, remarks)
    note_missing(
        (key for key in KEYS if values[key] is None and not (kind == "creature" and key in ONLY_PEOPLE_HAVE)), remarks
    )
    linked = read_skills(items["skill"], values, kind == "investigator", remarks)
    skills = tuple(skill for _id, skill in linked)
    mythos = mythos_among(skills)
    move, move_note = remarks.measure(_set_by_hand(attribs["mov"]))
    armour, armour_dice, armour_note = remarks.armour(attribs["armor.value"].text)
    picture = record["img"].text
    _note_conditions(actor, remarks)
    return CharacterRead(
        name=remarks.name(record["name"].text),
        kind=kind,
        ruleset="seventh",
        occupation=remarks.line(
            infos["occupation"].text or next((each["name"].text for each in items["occupation"]), "")
        ),
        archetype=remarks.line(next((each["name"].text for each in items["archetype"]), infos["archetype"].text)),
        talents=remarks.names(each["name"].text for each in items["talent"]),
        age=remarks.number(_("Age"), infos["age"].text, least=1),
        gender=remarks.line(infos["sex"].text),
        birthplace=remarks.line(infos["birthplace"].text),
        residence=remarks.line(infos["residence"].text),
        characteristics={**values},
        rolls={} if kind == "investigator" else rolls,
        sanity=remarks.sanity(attribs["san.value"].text, attribs["san.max"].text, mythos),
        hit_points=_points(_("Hit points"), attribs["hp"], [values["CON"], values["SIZ"]], 10, remarks),
        magic_points=_points(_("Magic points"), attribs["mp"], [values["POW"]], 5, remarks),
        luck=remarks.number(_("Luck"), attribs["lck.value"].text),
        mythos=mythos,
        loss=_loss(actor["special.sanLoss"], remarks),
        damage_bonus=remarks.damage_bonus(_set_by_hand(attribs["db"])),
        build=remarks.number(_("Build"), _set_by_hand(attribs["build"]), least=-HIGHEST_SCORE),
        move=move,
        move_note=move_note,
        armour=armour,
        armour_dice=armour_dice,
        armour_note=armour_note,
        attacks_per_round=remarks.line(actor["special.attacksPerRound"].text),
        dodge=dodge_among(skills),
        skills=skills,
        weapons=tuple(read_weapon(each, linked, remarks) for each in items["weapon"]),
        backstory=remarks.few(read_biography(actor, remarks)),
        possessions=tuple(_possession(each, remarks) for each in items["item"]),
        money=read_money(actor, skills, kind == "investigator", remarks),
        phobias=_statuses(items["status"], "phobia", remarks),
        manias=_statuses(items["status"], "mania", remarks),
        used_to=_used_to(actor, remarks),
        spells=remarks.names(each["name"].text for each in items["spell"]),
        tomes=tuple(read_book(each) for each in items["book"]),
        notes=remarks.page(f"{prose(actor['description.keeper'])}\n{prose(actor['notes'])}"),
        # Anything else is a path into somebody's Foundry.
        portrait=portrait(picture, remarks) if picture.startswith("data:") else None,
        guessed=remarks.guessed,
        left_out=remarks.left_out,
    )


def _items(record: Node, remarks: Remarks) -> defaultdict[str, Sequence[Node]]:
    by_type: defaultdict[str, list[Node]] = defaultdict(list)
    for item in record["items"].members:
        kind, flags = type_of(item), payload(item)["type"]
        is_pulp = kind in ("talent", "archetype") and type_of(record) == "character"
        if is_pulp or (kind in _ITEMS_READ and (kind != "status" or flags["phobia"].is_true or flags["mania"].is_true)):
            by_type[kind].append(item)
        else:
            name = quoted(item["name"].text or item.text)
            remarks.leave_out(_("“{text}” has no place on Lucid’s sheet, and was left out.", text=name))
    return defaultdict(tuple, {kind: remarks.few(items) for kind, items in by_type.items()})


def _characteristics(fields: Node, rolls: dict[Key, str], remarks: Remarks) -> Values:
    read = {key: remarks.number(NAMES[key], fields[key]["value"].text, most=HIGHEST_POINTS) for key in KEYS}
    return {key: rolls.get(key) if value is None else value for key, value in read.items()}


def _set_by_hand(attribute: Node) -> str:
    """What Foundry works out by itself, it stores stale or not at all."""
    text = attribute["value"].text
    return "" if attribute["auto"].is_true or text.lower() == "auto" else text


def _points(what: Phrase, field: Node, parts: list[int | str | None], share: int, remarks: Remarks) -> Points | None:
    numbers = [each for each in parts if isinstance(each, int)]
    usual = sum(numbers) // share if numbers == parts else None
    return remarks.points(what, field["value"].text, field["max"].text, usual)


def _loss(field: Node, remarks: Remarks) -> str | None:
    success, failure = field["checkPassed"].text, (field["checkFailled"] or field["checkFailed"]).text  # sic
    return remarks.loss(f"{success or 0}/{failure or 0}") if success or failure else None


def _possession(record: Node, remarks: Remarks) -> Possession:
    data = payload(record)
    quantity = whole(data["quantity"].text) or 1
    name = remarks.name(record["name"].text) + (f" ×{quantity}" if quantity > 1 else "")
    return Possession(name=remarks.line(name), note=remarks.passage(prose(data["description"])))


def _statuses(records: Sequence[Node], flag: str, remarks: Remarks) -> tuple[str, ...]:
    return remarks.names(each["name"].text for each in records if payload(each)["type"][flag].is_true)


def _used_to(actor: Node, remarks: Remarks) -> dict[str, int]:
    lost = {}
    # Before 2022 the list had another name, and so had its entries' names.
    for event in remarks.few((actor["sanityLossEvents"] or actor["encounteredCreatures"]).members):
        name = remarks.name((event["type"] or event["name"]).text)
        if event["immunity"].is_true:
            remarks.leave_out(_("Their immunity to “{name}” was left out.", name=name))
        elif total := remarks.number(name, event["totalLoss"].text):
            lost[name] = total
    return lost


def _note_conditions(actor: Node, remarks: Remarks) -> None:
    if any(each["value"].is_true for each in (actor["conditions"] or actor["status"]).members):
        remarks.leave_out(_("Current conditions, such as a major wound or an insanity, were left out."))
