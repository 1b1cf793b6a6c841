"""A split party: each group sees only its own, and a reunion tells nothing."""

from contextlib import suppress
from random import Random

import pytest

from app.features.books.library import Tome
from app.features.presence.whereabouts import is_alone
from app.refusal import Refusal
from app.rulesets.registry import RULESETS
from tests.support.game import refused
from tests.support.party import Party, without_ids
from tests.support.rulesets import EDITIONS


def test_a_group_sees_its_own_rolls_and_no_others(any_game):
    game = any_game
    game.split([game.ada], [game.ben, game.cy])
    rolled = game.player(game.ben, "roll_dice", dice="1D6")
    assert {line.reader for line in rolled.lines} == {"keeper", game.ben, game.cy}


def test_a_condition_shows_only_to_those_near(game):
    game.split([game.ada])
    game.kill(game.ben)
    assert game.seen(game.ben, by=game.ada)["visible"] == ["elsewhere"]
    assert game.seen(game.ben, by=game.cy)["visible"] == ["Dead"]


def test_a_player_is_not_told_how_the_others_are_grouped(game):
    game.split([game.ada])
    before = game.everything(game.ada)
    game.keeper("join_group", investigator=game.cy)
    assert len(game.groups()) == 3
    assert game.everything(game.ada) == before


def test_joining_the_last_group_reunites(game):
    game.keeper("join_group", investigator=game.ada)
    assert sorted(game.groups()) == [["Ada"], ["Ben", "Cy"]]
    game.keeper("join_group", investigator=game.ada, beside=game.cy)
    assert game.groups() == [["Ada", "Ben", "Cy"]]


def test_nobody_is_in_two_groups(game):
    with refused("invalid"):
        game.split([game.ada], [game.ben, game.ada])


def test_a_rest_goes_to_one_group(game):
    game.split([game.ada])
    for who in (game.ada, game.ben):
        game.keeper("damage", investigator=who, amount="2")
    game.keeper("advance_time", hours=8, rest=True, sleepers=[game.ada])
    assert "rest" in game.journal(game.ada).splitlines()[-1].lower()
    assert "rest" not in game.journal(game.ben).splitlines()[-1].lower()


def test_someone_with_only_a_corpse_for_company_is_alone(game):
    game.split([game.ada])
    assert [is_alone(game.table, game.sheet(who)) for who in (game.ada, game.ben)] == [True, False]
    game.kill(game.cy)
    assert is_alone(game.table, game.sheet(game.ben))


def test_someone_alone_gets_the_lone_form_of_a_bout(game):
    game.split([game.ada])
    game.keeper("sanity_check", investigators=[game.ada, game.ben], loss="15/15")
    assert game.sheet(game.ada).bout.until is not None
    assert game.sheet(game.ben).bout.until is None


@pytest.mark.parametrize("ruleset", EDITIONS)
def test_tending_someone_elsewhere_is_refused_alike_however_they_fare(ruleset):
    game = Party(ruleset)
    game.split([game.ada])
    answers = set()
    for harm in (
        lambda: None,
        lambda: game.keeper("damage", investigator=game.ben, amount="3"),
        lambda: game.kill(game.ben),
    ):
        harm()
        answers.add(game.answer_to(game.ada, "tend", investigator=game.ada, patient=game.ben))
    assert len(answers) == 1


@pytest.mark.parametrize("how", ["buried", "removed"])
def test_a_newcomer_joins_the_only_group_left(game, how):
    game.split([game.ada, game.cy], [game.ben])
    with game.undone():
        game.bury(game.ben, force=True) if how == "buried" else game.keeper(
            "remove_investigator", investigator=game.ben
        )
        game.add("Dot")
        assert game.groups() == [["Ada", "Cy", "Dot"]]


def test_a_newcomer_to_a_split_party_waits_apart(game):
    game.split([game.ada])
    game.add("Dot")
    assert game.groups() == [["Ada"], ["Ben", "Cy"], ["Dot"]]


def test_a_move_leaves_a_newcomer_last(game):
    game.split([game.ada])
    game.add("Dot")
    game.keeper("join_group", investigator=game.cy, beside=game.ada)
    assert game.groups() == [["Ada", "Cy"], ["Ben"], ["Dot"]]


def test_undoing_a_split_takes_later_moves_along(game):
    split = game.split([game.ada], [game.ben, game.cy])
    game.keeper("join_group", investigator=game.add("Dot"), beside=game.ada)
    game.keeper("undo", action=split.action.id, together=True)
    assert game.groups() == [["Ada", "Ben", "Cy", "Dot"]]


def test_undoing_a_split_tells_nothing_either(game):
    split = game.split([game.ada])
    game.player(game.ben, "roll_dice", dice="1D6")
    game.keeper("undo", action=split.action.id)
    assert "Rolls" in game.journal(game.cy)
    assert "Rolls" not in game.journal(game.ada)


def ordeal(game, chance):
    """Whatever may befall Ben and Cy."""
    ghoul, tome, letter = game.ambush(game.ben, game.cy), game.table.all(Tome)[0].id, game.handout()
    torch, who, other = game.item(game.ben), *chance.sample([game.ben, game.cy], 2)
    acts = [
        lambda: game.horror(investigators=[who, other], ask=chance.random() < 0.5),
        lambda: (
            game.keeper("tension_check", boxes=16, investigator=who)
            if game.metal
            else game.keeper("sanity_check", loss="15/15", investigator=who)
        ),
        lambda: game.keeper("roll_for_all"),
        lambda: game.keeper("attack", attacker=ghoul, target=who),
        lambda: game.keeper("attack", attacker=other, target=ghoul),
        lambda: game.keeper("damage", investigator=ghoul, amount="99"),
        lambda: game.keeper("damage", investigator=who, amount="7"),
        lambda: game.keeper("set_surprise", fighters=[ghoul, who]),
        lambda: game.keeper("leave_fight", fighter=other),
        lambda: game.keeper("next_round"),
        lambda: game.keeper("bring_creatures", species=game.species("Rat"), fight=True),
        lambda: game.keeper("start_study", investigator=who, tome=tome),
        lambda: game.keeper("show_handout", handout=letter, investigator=who),
        lambda: game.player(who, "write_clue", investigator=who, text="A trapdoor"),
        lambda: game.player(who, "roll_dice", dice="2D6"),
        lambda: game.player(game.ben, "give", investigator=game.ben, to=game.cy, item=torch),
        lambda: game.lie(who, "whisper", text="Cold."),
        lambda: game.kill(who),
        lambda: game.keeper("join_group", investigator=who),
    ]
    yield
    for act in chance.sample(acts, 14):
        with suppress(Refusal):
            act()
            yield


@pytest.mark.parametrize("seed", range(3))
def test_whatever_befalls_one_group_the_other_sees_no_change(any_game, seed):
    game, screen = any_game, any_game.open_screen()
    game.chance.seed(seed + 1)
    game.keeper("stock_library")
    game.split([game.ada], [game.ben, game.cy])

    def look():
        tries = [
            game.answer_to(game.ada, "attack", attacker=game.ada, target=game.ben),
            game.answer_to(game.ada, "give", investigator=game.ada, to=game.cy, cash=1),
        ]
        return game.everything(game.ada), tries, game.slots(screen), game.view(screen)

    before, journal = look(), game.journal(game.ada)
    steps = [look() == before for _ in ordeal(game, Random(seed))]
    assert len(steps) > 8
    assert all(steps)
    game.split()
    assert game.journal(game.ada) == f"{journal}\nAda | Is now with Ben, Cy"


# Fights


def adas_fight(ruleset, elsewhere):
    game = Party(ruleset)
    game.split([game.ada], [game.ben, game.cy])
    if elsewhere:
        game.keeper("adjust", investigator=game.ben, track="athlete" if game.metal else "DEX", by=40)
        game.ambush(game.ben, game.cy)
        game.keeper("next_round")
        game.kill(game.cy)
    game.keeper("start_fight", fighters=[game.ada])
    seen = [game.everything(game.ada)]
    seen += [game.answer_to(game.ada, "attack", attacker=game.ada, target=who) for who in (game.ben, game.cy)]
    seen += [game.answer_to(game.ada, "end_turn", fighter=game.ada), game.everything(game.ada)]
    return without_ids(seen)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_fight_is_the_same_whether_or_not_there_is_another_elsewhere(ruleset):
    assert adas_fight(ruleset, elsewhere=True) == adas_fight(ruleset, elsewhere=False)


def test_the_end_of_a_fight_is_told_only_to_those_near(game):
    game.split([game.ada])
    game.ambush(game.ben)
    ended = game.keeper("end_fight")
    assert {line.reader for line in ended.lines} == {"keeper", game.ben, game.cy}


def test_a_fight_does_not_span_groups(game):
    game.split([game.ada])
    for fighters in (None, [game.ada, game.ben]):
        with refused("split"):
            game.keeper("start_fight", fighters=fighters)
    with refused("split"):
        game.ambush(game.ada, game.ben)


def test_with_two_fights_a_creature_must_be_told_which(game):
    game.split([game.ada])
    game.ambush(game.ada)
    game.ambush(game.ben, name="Rat")
    with refused("split"):
        game.ambush(name="Eel")


def test_a_creature_goes_to_whomever_it_attacks(game):
    game.split([game.ada])
    ghoul = game.ambush(game.ben)
    attack = game.keeper("attack", attacker=ghoul, target=game.ada)
    assert "Attacks Ada" in game.journal(game.ada, of=attack)
    assert not game.journal(game.ben, of=attack)
    assert game.fighters(game.ada) == ["Ada", "Ghoul"]


@pytest.mark.parametrize("runner", ["ada", "ben", "cy"])
def test_a_creature_stays_with_those_who_stand_their_ground(game, runner):
    game.ambush()
    game.keeper("join_group", investigator=getattr(game, runner))
    assert [who for who in ("ada", "ben", "cy") if "Ghoul" not in game.fighters(getattr(game, who))] == [runner]


@pytest.mark.parametrize("fighter", ["ada", "ben", "cy"])
def test_a_creature_stays_with_the_one_it_fights(game, fighter):
    game.ambush(getattr(game, fighter))
    game.split([game.ada], [game.ben], [game.cy])
    assert "Ghoul" in game.fighters(getattr(game, fighter))


def test_a_creature_left_with_the_dead_is_seen_by_nobody(game):
    game.split([game.ada], [game.ben], [game.cy])
    ghoul, screen = game.ambush(game.ada), game.open_screen()
    game.bury(game.ada, force=True)
    for groups in ([[game.ben], [game.cy]], []):
        game.split(*groups)
        hurt = game.keeper("damage", investigator=ghoul, amount="99")
        assert {line.reader for line in hurt.lines} == {"keeper"}
        game.keeper("undo")
    assert game.fighters(screen) == []
    assert "Ghoul" not in str(game.slots(screen))
