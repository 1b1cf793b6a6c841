"""What waits on the keeper's dashboard."""

from app.features.waiting.views import keeper_prompts


def repeats(game):
    return [(each.prompt.name, each.repeated) for each in keeper_prompts(game.table)]


def test_a_question_put_to_several_is_spelt_out_once(game):
    game.keeper("sanity_check", investigators=[game.ada, game.ben], loss="1/1D4", ask=True)
    game.keeper("sanity_check", investigators=[game.cy], loss="1/1D6", ask=True)
    assert repeats(game) == [("Ada", False), ("Ben", True), ("Cy", False)]


def test_what_is_to_be_asked_aloud_is_always_spelt_out(game):
    for who in (game.ada, game.ben):
        game.keeper("set_on_paper", investigator=who, on_paper=True)
    game.keeper("sanity_check", loss="1/1D4", ask=True)
    assert not any(repeated for _name, repeated in repeats(game))


def test_the_keeper_is_not_told_to_hope_to_fail(game):
    game.keeper("sanity_check", investigators=[game.ada], loss="6/6", ask=True, rolls={"check": 10})
    queue = game.slots()["queue"]
    assert "lost 6 at once, which is 5 or more" in queue
    assert "hope to fail" not in queue
