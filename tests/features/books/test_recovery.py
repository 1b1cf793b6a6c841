import pytest

from app.dice.rolling import Roll
from app.features.afflictions.afflictions import Affliction
from app.features.backstory.backstory import Entry
from tests.support.game import refused


@pytest.fixture
def patient(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    return ada


def month(game, who, days=30, **rolls):
    game.keeper("advance_time", days=days, rolls={"gain": 2, "loss": 4, "check": 99, "bout": 1, **rolls})
    return game.sheet(who).sanity


@pytest.mark.parametrize(("sanity", "after"), [(50, 56), (86, 89)])
def test_an_award_never_passes_the_maximum(game, sanity, after):
    who = game.add(sanity=sanity, mythos=10)
    game.keeper("award_sanity", amount="1D6", rolls={"gain": 6})
    assert game.sheet(who).sanity == after


def test_an_award_does_not_bring_back_the_permanently_insane(game, ada):
    lost = game.add("Ben", sanity=0)
    game.keeper("award_sanity", amount="3")
    assert (game.sheet(ada).sanity, game.sheet(lost).sanity) == (63, 0)


@pytest.mark.parametrize(
    ("kind", "roll", "sanity"),
    [
        *(("private", roll, sanity) for roll, sanity in ((1, 62), (95, 62), (96, 56), (100, 56))),
        *(("institution", roll, sanity) for roll, sanity in ((50, 62), (51, 60), (95, 60), (96, 56))),
    ],
)
def test_care_is_rolled_after_thirty_days(game, patient, kind, roll, sanity):
    game.keeper("set_treatment", investigator=patient, kind=kind)
    assert month(game, patient, 29, treatment=roll) == 60
    assert month(game, patient, 1, treatment=roll) == sanity


@pytest.mark.parametrize(
    ("roll", "check", "insanity"), [(50, 62, "none"), (50, 63, "indefinite"), (51, 1, "indefinite")]
)
def test_a_good_month_then_a_passed_sanity_roll_cures(game, patient, roll, check, insanity):
    game.keeper("set_treatment", investigator=patient, kind="institution")
    month(game, patient, treatment=roll, check=check)
    assert game.sheet(patient).insanity == insanity


def test_care_ends_with_the_insanity(game, patient):
    game.keeper("set_treatment", investigator=patient, kind="private")
    game.keeper("set_insanity", investigator=patient, insanity="none")
    assert month(game, patient, treatment=1) == 60
    with refused("no_need"):
        game.keeper("set_treatment", investigator=patient, kind="private")


def test_a_setback_wastes_the_next_month(game, patient):
    game.keeper("set_treatment", investigator=patient, kind="private")
    assert [month(game, patient, treatment=roll) for roll in (96, 1, 1)] == [56, 56, 58]


@pytest.mark.parametrize(
    ("skill", "roll", "sanity"), [(50, 50, 62), (50, 51, 60), (50, 99, 60), (50, 100, 56), (49, 96, 56)]
)
def test_therapy_gives_1d3_and_its_fumble_costs_1d6(game, ada, skill, roll, sanity):
    game.keeper("set_treatment", investigator=ada, kind="therapy", skill=skill)
    assert month(game, ada, treatment=roll) == sanity
    assert month(game, ada, treatment=1) == sanity + 2


@pytest.mark.parametrize(("roll", "check", "left"), [(50, 60, 0), (50, 61, 1), (51, 60, 1)])
def test_lifting_a_phobia_takes_both_rolls_and_gives_no_sanity(game, ada, roll, check, left):
    phobia = game.keeper("add_affliction", investigator=ada, kind="phobia", name="Eels").made.id
    game.keeper("set_treatment", investigator=ada, kind="therapy", skill=50, affliction=phobia)
    assert month(game, ada, treatment=roll, check=check) == 60
    assert len(game.table.owned(Affliction, ada)) == left


@pytest.mark.parametrize(
    ("key", "check", "after"),
    [
        (False, 60, (66, "indefinite", False, False)),
        (False, 61, (59, "indefinite", True, False)),
        (True, 60, (66, "none", False, True)),
        (True, 61, (59, "indefinite", True, False)),
    ],
)
def test_self_help_heals_or_damages_and_the_key_connection_cures_or_is_lost(game, patient, key, check, after):
    id = game.keeper("write_backstory", investigator=patient, heading="people", text="Jo", key_connection=key).made.id
    game.keeper("self_help", entry=id, rolls={"check": check, "gain": 6, "bout": 1})
    sheet, entry = game.sheet(patient), game.table.get(Entry, id)
    assert (sheet.sanity, sheet.insanity, entry.damaged, entry.key_connection) == after


@pytest.mark.parametrize("key", [False, True])
def test_the_key_connection_adds_a_bonus_die(game, ada, monkeypatch, key):
    id = game.keeper("write_backstory", investigator=ada, heading="people", text="Jo", key_connection=key).made.id
    asked = []

    def percentile(bonus, chance):
        asked.append(bonus)
        return Roll(10)

    monkeypatch.setattr("app.engine.given_dice.roll_percentile", percentile)
    game.keeper("self_help", entry=id)
    assert asked == [int(key)]
