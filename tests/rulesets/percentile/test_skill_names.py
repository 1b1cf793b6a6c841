"""A skill is taken as people say it, or they are asked which they mean."""

import pytest

from app.features.run_sheet.cues import Cue
from app.web.languages import say
from tests.support.game import Game, refused

SKILLS = {"brawl": 60, "rifle": 55, "Art/Craft (Photography)": 45, "Science (Biology)": 70, "Language (Latin)": 30}


@pytest.fixture
def game():
    game = Game()
    game.add(skills=SKILLS | {"spot_hidden": 65, "persuade": 50, "Dowsing": 35})
    return game


def rolled(game, skill, **fields):
    return game.journal(of=game.keeper("skill_check", skill=skill, rolls={"check": 99}, **fields))


def offered(game, code, skill):
    before = game.state()
    with refused(code) as caught:
        rolled(game, skill)
    assert (game.state(), caught.value.field) == (before, "skill")
    return [say(choice, "en") for choice in caught.value.choices]


@pytest.mark.parametrize(
    ("said", "value"),
    [
        *(("Fighting", 60), ("brawl", 60), ("Bagarre", 60)),
        *(("Firearms (Rifle)", 55), ("Firearms", 55), ("shotgun", 55)),
        *(("Photography", 45), ("photo", 45), ("Photographie", 45)),
        *(("spot", 65), ("TOC", 65), ("Science", 70), ("biology", 70), ("Latin", 30), ("dows", 35)),
    ],
)
def test_a_skill_is_found_by_the_names_that_people_use(game, said, value):
    assert f"against {value}" in rolled(game, said)


@pytest.mark.parametrize("said", ["Hard Persuade", "Persuade (hard)", "Persuasion difficile"])
def test_a_difficulty_can_be_said_with_the_skill(game, said):
    assert rolled(game, said) == rolled(game, "persuade", difficulty="hard") != rolled(game, "persuade")


@pytest.mark.parametrize(
    ("said", "code", "choices"),
    [
        ("Fighting (Brawll)", "which_skill", ["Fighting (Brawl)"]),
        ("Language (English)", "which_skill", ["Language (Own)"]),
        ("Language", "which_skill", ["Language (Own)", "Language (Latin)"]),
        ("psych", "not_found", ["Psychoanalysis", "Psychology"]),
        ("Persaude", "not_found", ["Persuade"]),
        ("Juggling", "not_found", []),
    ],
)
def test_a_doubtful_name_is_asked_about(game, said, code, choices):
    assert offered(game, code, said) == choices


def test_a_base_is_rolled_only_in_the_open(game):
    assert "Not on the sheet, so at its base of 1%: Science (Botany)" in rolled(game, "Science (Botany)")
    assert "at its base of 1%: Language (English)" in rolled(game, "Language (English)", force=True)
    assert "Not on the sheet" not in rolled(game, "Science (Biology)")


def test_a_group_with_two_trained_skills_is_asked_about(game):
    game.add("Ben", skills={"handgun": 50})
    assert offered(game, "which_skill", "Firearms") == ["Firearms (Handgun)", "Firearms (Rifle/Shotgun)"]


def test_an_opposed_roll_and_a_weapon_take_the_same_names(game):
    ada = next(iter(game.table.shelves["investigators"]))
    outcome = game.keeper("opposed_check", investigator=ada, skill="Fighting", opponent_value=40, rolls={"check": 50})
    assert "against 60" in game.journal(of=outcome)
    made = game.keeper("add_weapon", investigator=ada, name="Cosh", kind="blunt", damage="1D6", skill="Fighting").made
    assert game.table.shelves["weapons"][made.id].skill == "brawl"


def test_a_skill_written_under_another_name_is_not_doubled(game):
    assert game.sheet(game.add("Ben", skills={"Firearms (Rifle)": 70})).skills == {"rifle": 70}


def test_the_partys_own_skills_are_suggested(game):
    assert [say(name, "en") for name in game.screen()["own_skills"][0].value[1]] == [
        *("Art/Craft (Photography)", "Science (Biology)", "Language (Latin)", "Dowsing")
    ]


def test_edition_5_5_asks_which_art():
    game = Game("classic")
    game.add(skills={"Art (Singing)": 55, "fist": 70})
    assert offered(game, "which_skill", "Art") == ["Art (Singing)"]
    assert offered(game, "not_found", "Hard Persuade") == ["Persuade"]
    assert "against 55" in rolled(game, "singing")
    assert "against 70" in rolled(game, "Punch")


def test_metal_takes_the_start_of_a_name_and_suggests_by_what_a_skill_covers():
    game = Game("metal")
    game.add()
    assert "Detective" in game.journal(of=game.keeper("pool_check", skill="détec"))
    with refused("not_a_skill") as caught:
        game.keeper("pool_check", skill="climb")
    assert [say(choice, "en") for choice in caught.value.choices] == ["Athlete"]


@pytest.mark.parametrize("has_a_party", [False, True])
def test_a_cue_that_saves_can_be_fired(has_a_party):
    game = Game()
    cue = {"scene": game.keeper("write_scene", title="The door").made.id, "act": "skill_check"}
    if has_a_party:
        game.add()
    with refused("not_found") as caught:
        game.keeper("write_cue", fields={"skill": "Persaude"}, **cue)
    assert caught.value.field == "fields.skill"
    game.keeper("write_cue", fields={"skill": "Hard Persuade"}, **cue)
    game.add("Ben")
    assert "hard" in game.journal(of=game.keeper("fire_cue", cue=game.table.the(Cue).id))


def test_a_cue_may_name_a_skill_that_the_party_is_still_to_bring():
    game = Game()
    scene = game.keeper("write_scene", title="The well").made.id
    game.keeper("write_cue", scene=scene, act="skill_check", fields={"skill": "Dowsing"}, force=True)
    game.add(skills={"Dowsing": 35})
    assert "against 35" in game.journal(of=game.keeper("fire_cue", cue=game.table.the(Cue).id))
