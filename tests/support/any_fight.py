"""What the random player needs to fight: creatures, weapons, and fields that agree with one another."""

from app.engine.characters import Character, Investigator
from app.features.fights.combat import Combat
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter, current_turn
from app.features.fights.weapons import Weapon, arms
from tests.features.fights.helpers import arm, species
from tests.support.any_values import SWITCH

# The name of one that only the first investigator sees.
PHANTOM = "Figment"
WARLIKE = (
    ["attack"] * 14
    + ["answer"] * 12
    + ["next_round"] * 5
    + ["set_stance", "tend", "damage", "reload", "recover_weapon", "add_weapon", "start_fight"] * 2
    + ["end_turn", "set_surprise", "set_condition", "wear_armour", "roll_for_all", "plant_delusion", "edit_sheet"]
    + ["bring_creatures", "show_creature", "remove_creature", "remove_weapon", "leave_fight", "advance_time"]
    + ["fall", "poison", "suffocate", "resistance_roll", "break_away", "use_talent", "mark_foe"]
)
# Sent often, these would have most attacks refused.
_MODIFIERS = {
    **dict.fromkeys(["manoeuvre", "knock_out", "thrown", "unaimed", "loading", "running", "into_melee"], (True,)),
    "other_weapon": ["unarmed"],
    "shots": [1, 2, 3],
    "bullets": [2, 7, 20],
    "distance": [0, 4.5, 40, 9000],
    "modifier": [-99, 30],
    "cover": [2],
}
SELDOM = {*_MODIFIERS, "defence", "group", "spread"}
_VALUES = _MODIFIERS | {
    **dict.fromkeys(["fight", "area", "jump", "silencer", "resting", "cared_for", "left_hand", "long"], SWITCH),
    **dict.fromkeys(["armour", "loaded", "spare", "metres", "potency"], (0, 1, 7)),
    "count": [1, 3],
    "malfunction": [60, 100],
    "surprise": ["none", "surprised", "total"],
    "unarmoured": [[], ["head"]],
    "characteristic": ["STR", "hit_points"],
}
_ATTACKS = ["Claws 70% 1D6+DB", "Horn 60% 1D4 impales", "Knife 60%", "Submachine gun 50%", "Grapple 60%"]
_DEFENCES = {"seventh": ["dodge", "fight_back", "none"], "classic": ["dodge", "parry", "disarm", "none"]}


def start_a_fight(game, chance):
    table = game.table
    if table.ruleset.key == "classic":
        game.keeper("edit_campaign", options={"hit_locations": chance.random() < 0.6})
    fields = {"attacks": chance.sample(_ATTACKS, 2), "attacks_per_round": 2, "hit_points": "2D10", "loss": "1/1D8"}
    kind = species(game, **{"tension": 6, "attack": 4} if table.ruleset.key == "metal" else fields)
    for sheet in table.all(Investigator):
        for model in chance.sample(sorted(Combat.of(table).models), 2):
            own = {"skill": chance.choice(["Dowsing", None]), "loaded": chance.choice([1, 19]), "malfunction": 75}
            arm(game, sheet.id, model, **{} if table.ruleset.key == "metal" else own)
    game.keeper("bring_creatures", species=kind, count=2, fight=True)
    add_a_phantom(game, kind)
    if table.ruleset.key != "metal":
        # It jams at the first shot.
        shooter, target = (each.id for each in table.all(Investigator))
        gun = arm(game, shooter, "revolver", malfunction=1, mechanism="magazine")
        game.keeper("attack", attacker=shooter, target=target, weapon=gun, force=True)


def add_a_phantom(game, kind):
    victim = game.table.all(Investigator)[0].id
    game.keeper("plant_delusion", investigator=victim, kind="creature", species=kind, force=True)
    game.keeper("change_face", who=game.table.all(Creature)[-1].id, name=PHANTOM)


def fighting_values(game, name, chance):
    table = game.table
    everyone, turn = [each.id for each in table.all(Character)], current_turn(table)
    values = _VALUES | {"target": everyone, "patient": everyone, "fighters": [everyone[:1], everyone[1:], everyone]}
    shelves = {"species": Species, "creature": Creature, "weapon": Weapon}
    values |= {key: [each.id for each in table.all(kind)] for key, kind in shelves.items()}
    if not everyone:
        return values
    who = turn.who if turn and chance.random() < 0.7 else chance.choice(everyone)
    others = [each for each in everyone if each != who]
    values |= {"attacker": [who], "fighter": [who], "target": others, "defence": _DEFENCES.get(table.ruleset.key)}
    match name:
        case "attack":
            values |= {"weapon": [each.id for each in arms(table, Weapon, who)], "range": ["base", "base", "very_long"]}
            values |= {"group": [others], "spread": [dict.fromkeys(others, 2)]}
        case "set_stance":
            values |= {"stance": [s.key for each in table.owned(Fighter, who) for s in each.stances(table)]}
            values |= {"on": [True, True, False]}
        case "add_weapon":
            values |= {"investigator": [who], "model": sorted(Combat.of(table).models), "kind": []}
            values |= {"weapon": [None, *(each.id for each in table.owned(Weapon, who))], "skill": []}
        case "reload" | "recover_weapon":
            values |= {"weapon": [w.id for w in table.all(Weapon) if name in [each.key for each in w.actions()]]}
        case "tend":
            values |= {"investigator": [who], "skill": ["first_aid", "medicine"]}
        case "damage" | "set_condition" | "wear_armour" | "fall" | "poison" | "suffocate" | "resistance_roll":
            values |= {"investigator": everyone, "opponent": others, "amount": [1, 3, 7, 12]}
            values |= {"condition": getattr(Combat.of(table), "conditions", ["unconscious", "dead"])}
    return values
