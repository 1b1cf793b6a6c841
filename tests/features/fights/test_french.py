"""The words that French tables use for the things of the game."""

import pytest

from app.web.languages import say
from tests.features.fights.helpers import arm, attack, foe, weapon
from tests.support.game import Game

NAMES = (
    "FOR, CON, TAI, DEX, APP, INT, POU, ÉDU, Santé mentale, Points de vie, Points de magie, Chance, Mythe de Cthulhu"
)
SKILLS = "Trouver Objet Caché, Bibliothèque, Écouter, Premiers soins"


@pytest.mark.parametrize(("ruleset", "more"), [("seventh", "Esquive"), ("classic", "Lutte")])
def test_the_sheet_has_its_french_names(ruleset, more):
    game, names = Game(ruleset), [*NAMES.split(", "), *SKILLS.split(", "), more]
    sheet = game.sheet(game.add())
    assert [say(sheet.number(name).name, "fr") for name in names] == names


@pytest.mark.parametrize(
    ("ruleset", "strength", "name", "short"),
    [("seventh", 80, "Impact", "Impact"), ("classic", 16, "bonus aux dommages", "BD")],
)
def test_each_edition_has_its_own_word_for_the_damage_bonus(ruleset, strength, name, short):
    game = Game(ruleset)
    ada, ghoul = game.add(STR=strength), foe(game)
    club = arm(game, ada, "club")
    blow = attack(game, ada, ghoul, {"check": 20, "bonus": 3}, defence="none")
    assert f"{name} +3" in [say(why, "fr") for line in blow.lines for why in line.fact.told().why]
    assert f"1D6+{short}" in [say(each, "fr") for each in weapon(game, club).figures(game.sheet(ada), keeper=True)]
    assert f"{name} 0" in [say(each, "fr") for each in game.sheet(ghoul).figures()]
