"""The books that come with a campaign, and what a player may know of them."""

import pytest

from app.features.books.library import Spell, Tome
from app.features.books.views import books_of
from tests.rulesets.metal.books.readers import book, due, gains, read, reader, study
from tests.support.game import refused

# Complexity, days, Mythos, Occult, Tension, aspects and spells.
FIGURES = {
    "ghouls": ("hard", 7, 10, 0, 2, 5, 9),
    "hsan": ("cryptic", 14, 8, 0, 1, 3, 7),
    "king_in_yellow": ("easy", 1, 2, 0, 2, 4, 0),
    "prodigies": ("easy", 1, 2, 0, 1, 4, 0),
    "witch_cult": ("easy", 1, 0, 3, 1, 3, 0),
}


def test_a_campaign_starts_with_the_five_books_and_restocking_adds_none(game):
    for _ in range(2):
        assert [
            (b.key, (b.complexity, b.period_days, b.mythos, b.occult, b.tension, len(b.aspects), len(b.spells)))
            for b in game.table.all(Tome)
        ] == list(FIGURES.items())
        game.keeper("stock_library")


def test_the_books_share_some_spells_and_aspects(game):
    ghouls, hsan, king, prodigies, witches = (book(game, key) for key in FIGURES)
    shared = {game.table.get(Spell, id).key for id in ghouls.spells if id in hsan.spells}
    assert shared == {"summon_byakhee", "contact_ghoul", "resurrection"}
    assert set(prodigies.aspects) - set(witches.aspects) == {"History of Arkham"}
    assert set(king.aspects) & set(witches.aspects) == {"Forbidden lore"}


@pytest.mark.parametrize(("faces", "boxes"), [([1, 1, 1, 1], 3), ([3, 3, 2, 1], 2), ([6, 6, 6, 6], 0)])
@pytest.mark.parametrize("command", ["hand_tome", "start_study"])
def test_the_yellow_sign_is_a_horror_roll_against_three_boxes(game, command, faces, boxes):
    game.keeper(command, investigator=(who := reader(game)), tome="king_in_yellow", rolls={"pool": faces})
    assert gains(game, who) == (21, 0, boxes)


def test_each_investigator_meets_the_yellow_sign_once(game):
    ada, ben = reader(game), reader(game, "Ben")
    for who in (ada, ben, ada):
        game.keeper("hand_tome", investigator=who, tome="king_in_yellow", rolls={"pool": [1] * 4})
        study(game, who, "king_in_yellow", rolls={"pool": [1] * 4})
        game.keeper("hand_tome", investigator=who, tome="king_in_yellow", held=False)
    assert (gains(game, ada), gains(game, ben), game.asked()) == ((21, 0, 3), (21, 0, 3), [])


def test_the_yellow_sign_is_not_wasted_on_someone_who_cannot_see_it(game):
    game.keeper("set_condition", investigator=(who := reader(game)), condition="unconscious")
    with refused("unable"):
        game.keeper("hand_tome", investigator=who, tome="king_in_yellow")


def test_no_other_book_is_a_horror_to_look_at(game):
    who = reader(game)
    for key in FIGURES.keys() - {"king_in_yellow"}:
        game.keeper("hand_tome", investigator=who, tome=key, ask=True)
    assert (game.asked(), gains(game, who)) == ([], (21, 0, 0))


def test_a_book_shows_its_reader_only_its_cover_until_a_success(game):
    ada, ben = reader(game), reader(game, "Ben")
    study(game, ada, "ghouls", days=14)
    for faces, open_to_her in (([1, 2], False), ([6, 6], True)):
        read(game, ada, faces)
        seen = books_of(game.table, ada)[0]
        assert [bool(part) for part in (seen.contents, seen.spells, seen.left)] == [open_to_her] * 3
        assert ("Voorish" in repr(game.screen(ada))) == open_to_her
        assert "Ghouls" not in repr(game.screen(ben)) + game.journal(ben)


def test_a_player_asks_only_for_a_book_they_hold_and_spells_they_have_seen(game):
    who = reader(game)
    with refused("not_found"):
        game.player(who, "start_study", investigator=who, tome="ghouls")
    game.keeper("hand_tome", investigator=who, tome="ghouls")
    with refused("not_found"):
        game.player(who, "start_study", investigator=who, tome="ghouls", spell="shrivelling")


def test_a_players_request_earns_nothing_until_it_is_granted(game):
    game.keeper("hand_tome", investigator=(who := reader(game)), tome="ghouls")
    request = game.player(who, "start_study", investigator=who, tome="ghouls").made.id
    with refused("forbidden"):
        game.player(who, "resume_study", study=request)
    for rolls in (0, 1):
        game.keeper("advance_time", days=7)
        assert due(game, who) == rolls
        if not rolls:
            game.keeper("resume_study", study=request)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("resolve_study", {"weakness": 2}),
        ("start_study", {"tome": "ghouls", "hours": 1}),
        ("hand_tome", {"tome": "hsan"}),
        ("grant_spell", {"spell": "shrivelling"}),
        ("award_xp", {"to": "mystic", "xp": 5}),
        ("opposed_check", {"skill": "mystic", "opponent_dice": 1}),
    ],
)
def test_what_is_the_keepers_to_give_a_player_cannot_take(game, command, fields):
    study(game, who := reader(game), "ghouls", days=7)
    with refused("forbidden"):
        game.player(who, command, investigator=who, **fields)
