"""What already counts in a pool is shown before the roll."""

from app.engine.steps import Reply
from app.features.books.views import study_decisions
from tests.rulesets.metal.books.readers import english, reader, study


def grip(game, who):
    fear = game.keeper("add_affliction", investigator=who, kind="phobia", name="Fear of eels").made.id
    game.keeper("set_shaken", investigator=who)
    game.keeper("expose", affliction=fear, exposed=True)


def asked(game, who):
    return game.waiting(who, "player")[0].step


def counted(game, who):
    return [each.key for each in asked(game, who).question(game.table).usable if each.counted]


def test_a_phobia_is_ticked_and_the_odds_say_why_a_die_is_missing(game, ada):
    grip(game, ada)
    game.keeper("pool_check", investigator=ada, skill="sailor", ask=True)
    (forecast,) = asked(game, ada).foresee(game.table, Reply())
    assert (forecast.figures[0][1], english(forecast.why)) == (2, ["Fear of eels −1, while in its grip"])
    assert counted(game, ada) == ["Fear of eels"]
    game.keeper("set_shaken", investigator=ada, shaken=False)
    assert (counted(game, ada), asked(game, ada).foresee(game.table, Reply())[0].why) == ([], ())


def test_a_due_reading_names_the_phobia_too(game):
    study(game, who := reader(game), "ghouls", days=7)
    grip(game, who)
    assert english(study_decisions(game.table)[0].stakes)[1] == "Fear of eels −1, while in its grip"


def test_the_aspect_and_the_risks_that_the_keeper_picks_come_first(game, ada):
    game.keeper("pool_check", investigator=ada, skill="sailor", using=["strong"], risks=2, ask=True)
    question = asked(game, ada).question(game.table)
    assert (counted(game, ada), question.usable[0].key, question.others[0].key) == (["Strong"], "Strong", "risks_2")


def test_a_reader_is_told_what_was_picked_for_them_and_offered_no_second_aspect(game):
    study(game, who := reader(game, aspects={"Latin": 1, "Greek": 1}), "ghouls", days=7)
    game.keeper("resolve_study", investigator=who, using="Greek", aspect="Cannibalisme", ask=True)
    question = asked(game, who).question(game.table)
    assert [each.key for each in question.usable if not each.no_room] == counted(game, who) == ["Greek"]
    assert english(question.text)[-1] == "On a success, learn: Cannibalism"


def test_a_spell_forced_on_a_new_reader_goes_unnamed(game):
    study(game, who := reader(game), "ghouls", days=7)
    game.keeper("resolve_study", investigator=who, spell="Voorish Sign", force=True, ask=True)
    assert game.asked(who) == ["reading_roll"]
    assert "Voorish" not in repr(game.screen(who))
