"""What the random player needs for eras, house rules, Pulp and the campaign's own lists."""

from app.engine.characters import Investigator
from app.engine.lists import lists_of
from app.features.fights.creatures import Creature
from app.rulesets.seventh.eras import ERAS
from app.rulesets.seventh.pulp.talents import EFFECTS
from app.rulesets.seventh.rolls.criticals import CRITICAL_RULES
from app.web.languages import say

_BUSY_TALENTS = ["shrug_off", "hard_hitter", "flurry", "buy_off_loss", "many_faces", "hold_the_line"]


def play_pulp(game, chance):
    options = {"pulp": True, "two_weapons": True, "era": chance.choice(list(ERAS)), "pushes": "approved"}
    options |= {"criticals": chance.choice(list(CRITICAL_RULES)), "initiative": chance.choice(["dex", "rolled"])}
    game.keeper("edit_campaign", options=options | {"ammunition": chance.random() < 0.7})
    for sheet in game.table.all(Investigator):
        for effect in [*chance.sample(_BUSY_TALENTS, 4), *chance.sample(list(EFFECTS), 4)]:
            game.keeper("add_talent", investigator=sheet.id, effect=effect)


def house_needs(table, name, chance):
    """Fields that these commands are always sent with."""
    people = [each.id for each in table.all(Investigator)]
    kind = chance.choice(list(lists_of(table.rules).values()))
    example, some = say(kind.example, "en"), list(kind.shipped(table.rules))[:3]
    return {
        "write_list": {"list": [kind.key], "lines": [example, ""], "struck": [some, []]},
        "add_to_lists": {"lists": [[kind.key]], "lines": [{kind.key: example}], "struck": [{kind.key: some}]},
        "write_skill": {"name": ["Dreaming", "Dowsing", "Listen"], "base": [0, 15]},
        "add_talent": {"effect": list(EFFECTS), "skill": [None]},
        "remove_talent": {"talent": _BUSY_TALENTS},
        "use_talent": {"talent": _BUSY_TALENTS},
        "pep_talk": {"investigator": people[:1], "patient": people[1:], "skill": [None]},
        "mark_foe": {"creature": [each.id for each in table.all(Creature)], "rank": ["mook", "villain"]},
        "random_investigator": {"calling": [None]},
    }.get(name, {})
