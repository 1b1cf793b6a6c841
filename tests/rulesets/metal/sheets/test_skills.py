"""The 27 skills, and who is in no state to use them."""

import pytest

from app.rulesets.metal.sheets.skills import SKILLS, skill_key
from tests.rulesets.metal.books.readers import study
from tests.support.game import refused

KEYS = (
    "artisan artist athlete brawler adventurer swordsman tinkerer bureaucrat countryman urbanite criminal detective "
    "financier engineer merchant sailor doctor socialite mystic orator pilot psychologist scientist soldier marksman "
    "academic mythos"
)
FRENCH = (
    "Artisan, Artiste, Athlète, Bagarreur, Baroudeur, Bretteur, Bricoleur, Bureaucrate, Campagnard, Citadin, Criminel, "
    "Détective, Financier, Ingénieur, Marchand, Marin, Médecin, Mondain, Mystique, Orateur, Pilote, Psychologue, "
    "Scientifique, Soldat, Tireur, Universitaire, Investigateur du Mythe"
)


def test_each_skill_has_its_key_and_its_french_name():
    names = dict(zip(KEYS.split(), FRENCH.split(", "), strict=True))
    assert {key: skill.name.said("fr") for key, skill in SKILLS.items()} == names
    assert [skill_key(SKILLS, name) for name in (*names.values(), "Occultisme")] == [*names, "mystic"]


@pytest.mark.parametrize("condition", ["unconscious", "dead"])
def test_the_fallen_meet_no_horror_and_read_no_book(game, ada, condition):
    ben = game.add("Ben")
    game.keeper("set_condition", investigator=ada, condition=condition)
    with refused("unable"):
        game.keeper("tension_check", investigator=ada, boxes=2)
    with refused("cannot_study"):
        study(game, ada, "ghouls")
    assert "Ada | Left out" in game.journal(of=game.keeper("tension_check", boxes=2))
    assert [game.sheet(who).tension.boxes for who in (ada, ben)] == [0, 2]
