"""Opposed rolls, casting, and awards of XP."""

import pytest

from tests.rulesets.metal.books.readers import aspects
from tests.support.game import refused


@pytest.mark.parametrize(
    ("hers", "his", "result"),
    [
        ([2, 2, 3], [6, 5], "Ada wins"),
        ([5, 5, 6], [2, 4], "Ben wins"),
        ([6, 5, 5], [4, 3], "a tie"),
        ([2, 2, 1], [4, 3], "Ben wins"),
        ([5, 5, 5], [2, 2], "a tie"),
    ],
)
def test_more_qualities_win_and_a_miss_counts_none(game, ada, hers, his, result):
    ben = game.add("Ben", skills={"athlete": 6})
    sides = {"investigator": ada, "skill": "sailor", "opponent": ben, "opponent_skill": "athlete"}
    game.keeper("opposed_check", **sides, rolls={f"{ada}.pool": hers, f"{ben}.pool": his})
    assert all(result in game.journal(who) for who in (ada, ben))


def test_each_side_has_its_own_threshold(game, ada):
    ben = game.add("Ben", skills={"sailor": 11})
    game.keeper("adjust", investigator=ada, track="fatigue", by=1)
    game.keeper("opposed_check", investigator=ada, skill="sailor", opponent=ben, rolls={"pool": [2, 2, 2]})
    assert "Ben wins" in game.journal()


@pytest.mark.parametrize(("threshold", "wins"), [(None, False), (9, True)])
def test_bare_dice_have_a_threshold_and_only_the_keeper_sees_them(game, ada, threshold, wins):
    stranger = {"opponent_name": "Zadok", "opponent_dice": 2, "opponent_threshold": threshold}
    rolls = {"pool": [2, 3, 3], "opposing": [4, 4]}
    game.keeper("opposed_check", investigator=ada, skill="sailor", rolls=rolls, **stranger)
    assert ("Ada wins" in game.journal(ada)) == wins
    assert "Zadok" in game.journal()
    assert "Zadok" not in game.journal(ada)


def test_a_secret_contest_tells_neither_side(game, ada):
    ben = game.add("Ben")
    outcome = game.keeper("opposed_check", investigator=ada, skill="sailor", opponent=ben, secret=True)
    assert "Opposed roll" in game.journal(of=outcome)
    assert game.journal(ada, of=outcome) == game.journal(ben, of=outcome) == ""


@pytest.fixture
def caster(game):
    """Two dice of Mythos, and a spell that costs 3 Tension and 1 Fatigue."""
    game.keeper("add_spell", name="Ebb", tension=3, fatigue=1, notes="The sea remembers")
    game.keeper("grant_spell", investigator=(who := game.add("Cy", mythos=6)), spell="Ebb")
    return who


@pytest.mark.parametrize(
    ("pool", "opposing", "works"),
    [([3, 3], None, True), ([1, 3], None, False), ([4, 4], [6], True), ([4, 3], [6], False), ([4, 3], [4], True)],
)
def test_a_spell_is_a_mythos_roll_and_is_paid_for_either_way(game, caster, pool, opposing, works):
    rolls = {"pool": pool} | ({"opposing": opposing} if opposing else {})
    game.keeper("cast_spell", investigator=caster, spell="Ebb", opponent_dice=opposing and 1, rolls=rolls)
    assert ("Casts Ebb" in game.journal(caster)) == works
    assert (game.sheet(caster).tension.boxes, game.sheet(caster).fatigue.boxes) == (3, 1)


def test_a_casting_roll_names_its_spell(game, caster):
    game.player(caster, "cast_spell", investigator=caster, spell="Ebb")
    assert "Ebb" in game.waiting(caster)[0].step.question(game.table).text


def test_a_spells_notes_are_the_keepers_and_its_name_the_casters(game, caster, ada):
    game.player(caster, "cast_spell", investigator=caster, spell="Ebb", rolls={"pool": [6, 6]})
    assert "sea remembers" in game.journal()
    assert "sea remembers" not in game.journal(caster) + repr(game.screen(caster))
    assert "Casts a spell" in game.journal(ada)
    assert "Ebb" not in game.journal(ada) + repr(game.screen(ada))


def test_a_player_casts_only_their_own_spells(game, caster, ada):
    with refused("not_found"):
        game.player(caster, "cast_spell", investigator=caster, spell="shrivelling")
    with refused("forbidden"):
        game.player(ada, "cast_spell", investigator=caster, spell="Ebb")


def test_without_mythos_there_are_no_dice_to_cast_with(game, caster):
    game.keeper("adjust", investigator=caster, track="mythos", by=-6)
    with refused("no_dice"):
        game.keeper("cast_spell", investigator=caster, spell="Ebb")


def test_xp_goes_to_a_skill_an_aspect_or_a_counter(game, ada):
    for to in ("Marin", "athlete", "diver", "Faiblesse"):
        game.keeper("award_xp", investigator=ada, to=to, xp=5)
    sheet = game.sheet(ada)
    assert (sheet.xp("sailor"), sheet.xp("athlete"), aspects(game, ada)["Diver"]) == (16, 6, 11)
    assert (sheet.weakness.xp, sheet.weakness.boxes) == (26, 0)
    with refused("not_found"):
        game.keeper("award_xp", investigator=ada, to="Juggling", xp=1)


def test_an_award_to_nobody_in_particular_goes_to_all(game, ada):
    ben = game.add("Ben")
    game.keeper("award_xp", to="sailor", xp=2)
    assert [game.sheet(who).xp("sailor") for who in (ada, ben)] == [13, 3]


def test_an_award_of_mythos_warns_before_it_loses_anyone(game, ada):
    game.keeper("award_xp", to="mythos", xp=20)
    with refused("would_be_lost"):
        game.keeper("award_xp", to="mythos", xp=1)
    game.keeper("award_xp", to="mythos", xp=1, force=True)
    assert game.sheet(ada).insanity == "permanent"
