from contextlib import suppress

import pytest

from app.engine.characters import Investigator
from app.features.belongings.belongings import Belonging
from app.features.presence.whereabouts import Whereabouts
from app.refusal import Conflict
from app.web.languages import say
from tests.support.game import refused


def hurt(game, who, by=-1):
    return game.keeper("adjust", investigator=who, track="hit_points", by=by).action.id


def test_undo_takes_a_whole_chain_with_its_answers_steps_and_lines(game, ada, ben):
    before = game.state()
    horror = game.keeper("sanity_check", loss="0/6", is_mythos=True, ask=True).action.id
    game.answer(ada, rolls={"check": 90})
    game.answer(ada, rolls={"idea": 3})
    game.decide(ada, "phobia")
    assert (game.sheet(ada).mythos, game.asked(ben)) == (5, ["sanity_roll"])
    game.keeper("undo", action=horror)
    assert game.state() == before


def test_undoing_an_answer_asks_again(game, ada):
    game.keeper("sanity_check", loss="2/2", ask=True)
    game.keeper("undo", action=game.answer(ada).action.id)
    assert (game.asked(), game.sheet(ada).sanity) == (["sanity_roll"], 60)


def test_undo_goes_back_through_the_keepers_actions_and_leaves_the_players(game, ada, ben):
    hurt(game, ada)
    hurt(game, ada)
    game.player(ben, "add_belonging", investigator=ben, name="Oar")
    for left in (10, 11):
        game.keeper("undo")
        assert game.sheet(ada).hit_points == left
    assert len(game.table.all(Belonging)) == 1


def test_an_earlier_action_goes_alone_if_nothing_rests_on_it(game, ada, ben):
    first = hurt(game, ada)
    hurt(game, ben)
    game.keeper("undo", action=first)
    assert [game.sheet(who).hit_points for who in (ada, ben)] == [11, 10]
    with refused("not_found"):
        game.keeper("undo", action=first)


def test_a_conflict_is_named_and_can_be_undone_together(game, ada, ben):
    first = hurt(game, ada)
    game.keeper("damage", investigator=ada, amount=1)
    game.keeper("sanity_check", investigator=ada, loss="1/1")
    hurt(game, ben)
    with refused("undo_conflict") as caught:
        game.keeper("undo", action=first)
    assert say(caught.value.reason, "en") == "A later action rests on this one: Damage (Ada)."
    game.keeper("undo", action=first, together=True)
    assert (game.sheet(ada).hit_points, game.sheet(ada).sanity, game.sheet(ben).hit_points) == (11, 59, 10)


def test_only_the_loss_goes_when_a_wrong_horror_is_undone(game, ada):
    horror = game.keeper("sanity_check", loss="0/1D4", rolls={"check": 90, "loss": 3}).action.id
    game.player(ada, "write_backstory", investigator=ada, heading="traits", text="Counts the stairs")
    game.player(ada, "add_belonging", investigator=ada, name="Hip flask")
    game.player(ada, "message_keeper", investigator=ada, text="Was that really a failure?")
    game.player(ada, "skill_check", investigator=ada, skill="listen", rolls={"check": 10})
    game.keeper("undo", action=horror, warn=True)
    assert (game.sheet(ada).sanity, game.sheet(ada).ticks) == (60, ("listen",))
    assert all(text in game.journal(ada) for text in ("Counts the stairs", "Hip flask", "really a failure", "Listen"))
    assert "Sanity" not in game.journal(ada)
    assert game.screen()["recent"][0].value == ()


def test_two_skills_of_one_sheet_are_undone_apart(game, ada):
    first = game.keeper("edit_sheet", investigator=ada, skills={"Dowsing": 30, "listen": 70}).action.id
    game.keeper("adjust", investigator=ada, track="swim", by=5)
    game.keeper("undo", action=first)
    assert game.sheet(ada).skills == {"listen": 60, "swim": 25}


def test_a_field_is_not_put_back_out_of_range(game, ada):
    loss = game.keeper("adjust", investigator=ada, track="sanity", by=-20).action.id
    game.keeper("adjust", investigator=ada, track="mythos", by=50)
    with refused("undo_conflict"):
        game.keeper("undo", action=loss)


def test_a_delusion_rests_on_the_insanity(game, ada):
    before = game.state()
    insanity = game.keeper("set_insanity", investigator=ada, insanity="indefinite").action.id
    game.keeper("plant_delusion", investigator=ada, kind="whisper", text="Eels")
    with refused("undo_conflict"):
        game.keeper("undo", action=insanity)
    game.keeper("undo", action=insanity, together=True)
    assert game.state() == before


def test_an_undone_offer_does_not_come_back(game, ada):
    fail = {"investigator": ada, "skill": "listen", "rolls": {"check": 70}}
    first, second = (game.player(ada, "skill_check", **fail).action.id for _time in range(2))
    game.keeper("undo", action=first)
    assert game.asked() == ["second_chance"]
    game.keeper("undo", action=second)
    assert game.asked() == []


def test_an_action_that_only_refers_to_a_thing_conflicts_too(game, ada):
    game.player(ada, "add_belonging", investigator=ada, name="Oar")
    with refused("undo_conflict"):
        game.keeper("undo")


def test_a_roll_made_in_between_stands(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    phobia = game.keeper("add_affliction", investigator=ada, kind="phobia").made.id
    exposure = game.keeper("expose", affliction=phobia).action.id
    game.keeper("skill_check", skill="listen")
    game.keeper("undo", action=exposure)
    assert "penalty die" in game.journal()


@pytest.mark.parametrize(("command", "fields"), [("next_round", {}), ("advance_time", {"hours": 2})])
def test_a_move_of_the_clock_takes_along_only_what_was_timed_after_it(game, ada, ben, command, fields):
    game.keeper("sanity_check", investigator=ada, loss="5/5", rolls={"idea": 1, "duration": 1, "rounds": 1})
    before = game.state()[0]
    move = game.keeper(command, **fields).action.id
    game.keeper("roll_dice", dice="1D6")
    game.keeper("set_insanity", investigator=ben, insanity="temporary", hours=1)
    with refused("undo_conflict"):
        game.keeper("undo", action=move)
    game.keeper("undo", action=move, together=True)
    assert game.state()[0] == before
    assert "Rolls 1D6" in game.journal()


def test_the_same_horror_sent_to_two_people_is_two_actions(game, ada, ben):
    first, second = (game.keeper("sanity_check", investigator=who, loss="1/1").action.id for who in (ada, ben))
    game.keeper("undo", action=first)
    assert [game.sheet(who).sanity for who in (ada, ben)] == [60, 59]
    assert [each.label for each in game.screen()["recent"][0].value] == ["1/1"]
    game.keeper("undo", action=second)
    assert game.screen()["recent"][0].value == ()


def test_a_page_asks_before_undoing_what_a_player_wrote(game):
    joined = game.visitor("phone", "add_investigator", name="Cy", roll_missing=True).action.id
    with refused("players_writing") as caught:
        game.keeper("undo", action=joined, warn=True)
    assert "A new investigator (Cy)" in say(caught.value.reason, "en")
    game.keeper("undo", action=joined, warn=True, together=True)
    assert game.table.all(Investigator) == []


def test_a_conflict_says_when_a_players_writing_would_go(game, ada):
    game.player(ada, "add_belonging", investigator=ada, name="Oar")
    with refused("undo_conflict") as caught:
        game.keeper("undo", warn=True)
    assert "This deletes what a player wrote: Giving an item (Ada)" in say(caught.value.reason, "en")


def test_a_removed_investigator_comes_back_with_all_they_had(game, ada):
    game.keeper("add_belonging", investigator=ada, name="Oar")
    game.keeper("sanity_check", loss="1/1", ask=True)
    before = game.state()
    game.keeper("remove_investigator", investigator=ada)
    assert game.table.all(Belonging) == []
    game.keeper("undo")
    assert game.state() == before


def test_links_and_notes_are_outside_undo(game, ada):
    hurt(game, ada)
    token = game.keeper("reissue_link", seat=game.seat(ada).id).made.token
    game.player(ada, "write_notes", text="Mind the tide")
    game.keeper("undo")
    assert (game.sheet(ada).hit_points, game.seat(ada).token) == (11, token)
    assert game.screen(ada)["notes"][0].value == "Mind the tide"


def test_a_new_campaign_has_nothing_to_undo(game):
    with refused("not_found"):
        game.keeper("undo")


def test_nothing_is_given_back_to_an_investigator_who_is_gone(game, ada):
    oar = game.keeper("add_belonging", investigator=ada, name="Oar").made.id
    dropped = game.keeper("remove_belonging", belonging=oar).action.id
    game.keeper("remove_investigator", investigator=ada)
    with refused("undo_conflict"):
        game.keeper("undo", action=dropped)


def test_rolling_for_everyone_does_not_tie_two_horrors_together_unannounced(game, ada, ben):
    first, _ = (game.keeper("sanity_check", investigator=who, loss="1/1", ask=True).action.id for who in (ada, ben))
    game.keeper("roll_for_all")
    with suppress(Conflict):
        game.keeper("undo", action=first)
    assert game.sheet(ben).sanity == 59


def test_what_was_added_for_someone_rests_on_their_joining(game, ada):
    joined = game.keeper("add_investigator", name="Cy", roll_missing=True)
    game.keeper("join_group", investigator=ada)
    assert len(game.table.all(Whereabouts)) == 2
    game.keeper("undo", action=joined.action.id, together=True)
    assert all(game.table.find(Investigator, each.owner) for each in game.table.all(Whereabouts))
