"""A blow that never landed: the truth stays whole, and is all that is stored."""

import pytest

from app.engine.characters import Investigator
from app.engine.perception import perceive
from app.features.delusions.harm import Harm
from app.formats.lucid.campaign_file import read_campaign
from app.rulesets.registry import RULESETS
from tests.formats.lucid.helpers import ChartedGame, write_campaign
from tests.support.game import Game, refused
from tests.support.party import Party


def believed(game, who):
    return perceive(game.table, [who]).get(type(game.sheet(who)), who)


def hit_points(game, who):
    return game.sheet(who).hit_points, believed(game, who).hit_points


def blow(game, who, amount, **fields):
    return game.keeper("plant_delusion", investigator=who, kind="wound", amount=amount, force=True, **fields)


def test_it_reads_as_a_real_blow_to_its_victim_and_nobody_else(game, ada):
    ben = game.add("Ben")
    outcome = blow(game, ada, 4)
    assert game.journal(ada, of=outcome) == "Ada | Loses 4 HP"
    assert not game.journal(ben, of=outcome)
    assert "The blow is imagined" in game.journal(of=outcome)
    assert "11 left" in game.journal(of=outcome)
    assert (hit_points(game, ada), game.sheet(ada).wounds) == ((11, 7), ())


def test_it_is_tended_and_heals_day_by_day(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    blow(game, ada, 3)
    game.player(ada, "tend", investigator=ada, patient=ada, rolls={"check": 5})
    assert hit_points(game, ada) == (11, 9)
    game.keeper("advance_time", hours=48)
    assert hit_points(game, ada) == (11, 11)
    assert not game.table.all(Harm)


def test_real_wounds_beside_it_stay_when_it_ends(game, ada):
    lie = blow(game, ada, 3).made.id
    blow(game, ada, 1)
    game.keeper("damage", investigator=ada, amount=2)
    assert hit_points(game, ada) == (9, 5)
    game.keeper("lift_delusion", delusion=lie)
    assert [each.damage for each in believed(game, ada).wounds] == [1, 2]
    game.keeper("set_insanity", investigator=ada, insanity="none")
    assert hit_points(game, ada) == (9, 9)


def test_one_that_would_be_grave_is_refused_even_when_overruled(game, ada):
    with refused("cannot_be_false"):
        blow(game, ada, 6)
    blow(game, ada, 5)
    blow(game, ada, 5)
    with refused("cannot_be_false"):
        blow(game, ada, 1)


@pytest.mark.parametrize("ruleset", ["seventh", "classic"])
def test_it_never_makes_a_real_blow_fell_them(ruleset):
    game = Game(ruleset)
    ada = game.add()
    blow(game, ada, 5)
    blow(game, ada, 3)
    most = game.sheet(ada).hit_points
    game.keeper("damage", investigator=ada, amount=4)
    assert hit_points(game, ada) == (most - 4, most - 4)
    assert not game.sheet(ada).conditions


def test_nor_does_it_make_them_bleed_into_a_faint():
    game = Game("classic")
    ada = game.add()
    for amount in (5, 3, 1):
        blow(game, ada, amount)
    game.keeper("set_condition", investigator=ada, condition="bleeding")
    game.keeper("next_round")
    assert (hit_points(game, ada), game.sheet(ada).conditions) == ((11, 11), ("bleeding",))


def test_it_cannot_disable_a_limb():
    game = Game("classic", hit_locations=True)
    ada = game.add()
    with refused("cannot_be_false"):
        blow(game, ada, 4, rolls={"location": 17})


def test_in_metal_it_costs_false_effort_and_fatigue():
    game = Party("metal")
    game.keeper("tension_check", investigator=game.ada, boxes=16)

    def both():
        return [(each.effort, each.fatigue.boxes) for each in (game.sheet(game.ada), believed(game, game.ada))]

    blow(game, game.ada, 4)
    assert both() == [(10, 0), (6, 2)]
    game.keeper("restore_effort")
    assert both() == [(10, 0), (8, 2)]
    with refused("cannot_be_false"):
        blow(game, game.ada, 6)
    # On a calm mind, a single box would raise the threshold.
    with refused("cannot_be_false"):
        blow(game, game.ben, 3)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_is_undone_exactly_and_can_wait_as_a_draft(ruleset):
    game = Party(ruleset)
    with game.undone():
        draft = blow(game, game.ada, 2, draft=True).made.id
        assert not game.table.all(Harm)
        game.keeper("spring_delusion", delusion=draft, force=True)
        assert game.table.all(Harm)
        game.keeper("advance_time", hours=1)
        game.keeper("lift_delusion", delusion=draft, reveal=True)


def test_it_survives_an_export():
    game = ChartedGame("seventh", 0)
    blow(game, game.add(), 4)
    table = read_campaign(write_campaign(game.archive())).table
    (harm,) = table.all(Harm)
    assert perceive(table, [harm.owner]).get(Investigator, harm.owner).hit_points == 7


def test_the_keepers_recap_has_the_true_hit_points(game, ada):
    game.keeper("start_evening")
    blow(game, ada, 4)
    game.keeper("end_evening")
    outcome = game.keeper("start_evening")
    assert "Hit points 11 → 7" in game.journal(ada, of=outcome)
    assert "Hit points" not in game.journal(of=outcome)
