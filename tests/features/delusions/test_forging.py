"""Planting delusions, living with them, and their end."""

import pytest

from app.engine.perception import perceive
from app.features.belongings.belongings import Belonging
from app.features.delusions.delusion import Delusion
from app.features.delusions.views import suggestions
from app.features.handouts.views import handouts_held
from app.web.languages import say
from tests.support.game import Game, refused


def plant(game, who, kind="whisper", **fields):
    usual = {"text": "The door is ajar."} if kind in ("whisper", "spoken") else {}
    return game.keeper("plant_delusion", investigator=who, kind=kind, **usual | fields).made.id


def believed(game, who):
    return perceive(game.table, [who]).get(type(game.sheet(who)), who)


def carried(game, who):
    return [each.name for each in perceive(game.table, [who]).owned(Belonging, who)]


def read(game, who):
    return [each.text for each in handouts_held(perceive(game.table, [who]), who)]


def state(game, delusion):
    return game.table.get(Delusion, delusion).state


def handout(game, text):
    return game.keeper("write_handout", title="A letter", text=text).made.id


def test_the_sane_are_refused_unless_the_keeper_overrules(game):
    ben = game.add("Ben")
    with refused("sane"):
        plant(game, ben)
    drugged = plant(game, ben, force=True)
    game.keeper("advance_time", days=2, rest=True)
    assert state(game, drugged) == "active"


def test_a_draft_can_be_made_at_any_time_and_shows_nothing_until_sprung(game):
    ben = game.add("Ben")
    before = game.screen(ben)
    draft = plant(game, ben, draft=True)
    assert game.screen(ben) == before
    with refused("sane"):
        game.keeper("spring_delusion", delusion=draft)
    game.keeper("set_insanity", investigator=ben, insanity="indefinite")
    game.keeper("spring_delusion", delusion=draft)
    assert "The door is ajar." in game.journal(ben)
    with refused("already_sprung"):
        game.keeper("spring_delusion", delusion=draft)


def test_a_delusion_never_goes_to_everyone_by_oversight(game, ada):
    for command in ({"type": "whisper"}, {"type": "plant_delusion", "kind": "whisper"}):
        with refused("nobody"):
            game.keeper(command.pop("type"), text="Hush.", **command)


@pytest.mark.parametrize("kind", ["spoken", "whisper", "handout", "possession", "number"])
def test_each_kind_needs_its_fields(game, ada, kind):
    with refused("invalid"):
        game.keeper("plant_delusion", investigator=ada, kind=kind)


def test_a_false_number_is_an_offset_on_the_truth(game, ada):
    plant(game, ada, "number", track="hit_points", by=-4)
    game.keeper("adjust", investigator=ada, track="hit_points", by=-2)
    assert (game.sheet(ada).hit_points, believed(game, ada).hit_points) == (9, 5)


@pytest.mark.parametrize(("by", "wound", "shown"), [(-50, 0, 1), (50, 3, 11), (5, 11, 0), (-5, 11, 0)])
def test_a_false_number_stays_within_one_and_its_maximum_unless_the_true_one_is_spent(game, ada, by, wound, shown):
    plant(game, ada, "number", track="hit_points", by=by)
    game.keeper("adjust", investigator=ada, track="hit_points", by=-wound)
    assert believed(game, ada).hit_points == shown


@pytest.mark.parametrize("track", ["luck", "STR"])
def test_luck_and_characteristics_do_not_lie(game, ada, track):
    with refused("cannot_be_false"):
        plant(game, ada, "number", track=track, by=5)


def test_a_roll_is_graded_as_believed_for_the_player_and_both_ways_for_the_keeper(game, ada):
    plant(game, ada, "number", track="listen", by=30)
    rolled = game.player(ada, "skill_check", investigator=ada, skill="listen", rolls={"check": 60})
    assert "Listen: success | 60 | against 70" in game.journal(ada, of=rolled)
    assert "Listen: failure | 60 | against 40" in game.journal(of=rolled)
    assert "their screen says success, against 70" in game.journal(of=rolled)
    assert game.asked(ada) == []


@pytest.mark.parametrize(("by", "roll", "truly", "seemingly"), [(30, 60, False, True), (-30, 30, True, False)])
def test_a_tick_is_earned_on_the_truth_and_shown_as_believed(game, ada, by, roll, truly, seemingly):
    plant(game, ada, "number", track="listen", by=by)
    game.player(ada, "skill_check", investigator=ada, skill="listen", rolls={"check": roll})
    assert ("listen" in game.sheet(ada).ticks, "listen" in believed(game, ada).ticks) == (truly, seemingly)


def test_sanity_is_lost_on_the_true_roll(game, ada):
    plant(game, ada, "number", track="sanity", by=-20)
    met = game.keeper("sanity_check", loss="1/4", rolls={"check": 50})
    assert "Sanity roll: failure | 50 | against 40" in game.journal(ada, of=met)
    assert (game.sheet(ada).sanity, believed(game, ada).sanity) == (59, 39)


def test_a_player_who_edits_a_false_skill_moves_the_true_one_as_much(game, ada):
    plant(game, ada, "number", track="listen", by=30)
    game.player(ada, "edit_sheet", investigator=ada, skills={"listen": 75})
    assert (game.sheet(ada).skills["listen"], believed(game, ada).skills["listen"]) == (45, 75)


def test_an_imagined_item_can_be_dropped_and_the_keeper_knows(game, ada):
    plant(game, ada, "possession", name="A black key")
    (key,) = perceive(game.table, [ada]).owned(Belonging, ada)
    assert game.table.all(Belonging) == []
    dropped = game.player(ada, "remove_belonging", belonging=key.id)
    assert carried(game, ada) == []
    assert "delusion" in game.journal(of=dropped)
    assert "delusion" not in game.journal(ada, of=dropped)


def test_an_item_that_seems_gone_is_not_lost_a_second_time(game, ada):
    torch = game.keeper("add_belonging", investigator=ada, name="Torch").made.id
    lie = plant(game, ada, "possession", belonging=torch)
    with refused("not_found"):
        game.player(ada, "remove_belonging", belonging=torch)
    assert game.journal(ada, of=game.keeper("remove_belonging", belonging=torch)) == ""
    assert state(game, lie) == "faded"


def test_their_own_version_waits_for_the_handout_that_all_get(game, ada):
    ben, true, false = game.add("Ben"), handout(game, "Come."), handout(game, "Flee.")
    plant(game, ada, "handout", handout=false, instead_of=true)
    assert read(game, ada) == []
    game.keeper("show_handout", handout=true)
    assert (read(game, ada), read(game, ben)) == (["Flee."], ["Come."])


def test_a_handout_that_is_thrown_away_takes_its_delusion_along(game, ada):
    letter = handout(game, "Flee.")
    lie = plant(game, ada, "handout", handout=letter)
    game.keeper("remove_handout", handout=letter)
    assert (read(game, ada), state(game, lie)) == ([], "faded")


def test_when_the_insanity_ends_the_sheet_returns_to_the_truth_and_memories_stay(game, ada):
    torch = game.keeper("add_belonging", investigator=ada, name="Torch").made.id
    whispered = plant(game, ada, truth="It is shut.")
    plant(game, ada, "number", track="sanity", by=-9)
    plant(game, ada, "possession", name="A black key")
    plant(game, ada, "possession", belonging=torch)
    plant(game, ada, "handout", handout=handout(game, "Flee."))
    assert (believed(game, ada).sanity, carried(game, ada), read(game, ada)) == (51, ["A black key"], ["Flee."])

    game.keeper("advance_time", hours=3)
    assert (believed(game, ada).sanity, carried(game, ada), read(game, ada)) == (60, ["Torch"], [])
    assert "The door is ajar." in game.journal(ada)
    assert "It is shut." not in game.journal(ada)
    game.keeper("lift_delusion", delusion=whispered, reveal=True)
    assert "It is shut." in game.journal(ada)


def test_a_reveal_strikes_through_the_false_memory_and_no_other(game, ada):
    game.keeper("whisper", investigator=ada, text="A true thing.")
    game.keeper("lift_delusion", delusion=plant(game, ada), reveal=True)
    lines = [line for passage in game.screen(ada)["journal"] for line in passage.value.lines]
    assert [line.fact.text for line in lines if line.mark == "false"] == ["The door is ajar."]


def test_lifting_a_whisper_quietly_shows_the_player_nothing(game, ada):
    lie = plant(game, ada)
    before = game.screen(ada)
    game.keeper("lift_delusion", delusion=lie)
    assert (game.screen(ada), state(game, lie)) == (before, "faded")


def test_a_perceived_table_holds_no_record_of_its_lies(game, ada):
    plant(game, ada)
    plant(game, ada, draft=True)
    assert perceive(game.table, [ada]).all(Delusion) == []


def test_in_metal_the_shaken_can_be_lied_to_until_they_are_calm():
    game = Game("metal")
    ada = game.add()
    game.keeper("tension_check", boxes=16)
    lie = plant(game, ada, "number", track="tension", by=10)
    assert (game.sheet(ada).threshold, believed(game, ada).threshold) == (12, 15)
    game.keeper("advance_time", hours=8, rest=True)
    assert (state(game, lie), believed(game, ada).tension.boxes) == ("faded", 14)


def test_in_metal_a_false_skill_rolls_the_pool_that_the_player_expects():
    game = Game("metal")
    ada = game.add(skills={"sailor": 1})
    plant(game, ada, "number", track="sailor", by=10, force=True)
    rolled = game.player(ada, "pool_check", investigator=ada, skill="sailor", rolls={"pool": [1, 5, 5]})
    assert "Sailor: success" in game.journal(ada, of=rolled)
    assert "Sailor: critical failure | 1 |" in game.journal(of=rolled)


def test_ideas_start_from_phobias_then_backstory_and_leave_out_what_is_struck(game, ada):
    game.keeper("write_backstory", investigator=ada, heading="people", text="Her brother {Tom}")
    everything = len(suggestions(game.table, ada))
    game.keeper("set_struck_afflictions", keys=["dark"])
    assert len(suggestions(game.table, ada)) < everything
    game.keeper("add_affliction", investigator=ada, kind="phobia", name="mirrors")
    first, *rest = suggestions(game.table, ada)
    assert first.because.english == "Fear of mirrors"
    assert "Her brother {Tom}" in say(next(each.because for each in rest if each.because != first.because), "en")


@pytest.mark.parametrize("seed", range(8))
def test_an_imagined_item_keeps_its_place_among_true_ones(seed):
    game = Game(seed=seed)
    ada = game.add()
    for name in ("Torch", "Key", "Rope"):
        if name == "Key":
            plant(game, ada, "possession", name=name, force=True)
        else:
            game.keeper("add_belonging", investigator=ada, name=name)
    assert carried(game, ada) == ["Torch", "Key", "Rope"]
