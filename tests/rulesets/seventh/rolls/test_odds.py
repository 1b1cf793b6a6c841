from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from app.engine.perform import perform, read_command
from app.engine.seats import Sender, seat_for
from app.rulesets.seventh.rolls.calculations import WorkOutOdds
from app.web.languages import say
from tests.support.game import Game


def command(game, **fields):
    return read_command(game.table, seat_for(game.table, "keeper"), {"type": "sanity_check", **fields})


def played_out(game, who, horror):
    """Every D100 and every face of the D3, with INT 70 passed and failed."""
    before, keeper, found = game.sheet(who), Sender(seat_for(game.table, "keeper")), Counter()
    for check, face, (idea, ways) in product(range(1, 101), (1, 2, 3), ((70, 70), (71, 30))):
        rolls = {"check": check, "loss": face + 3, "idea": idea}
        outcome = perform(game.table, keeper, command(game, rolls=rolls, **horror), game.chance)
        after, chance = outcome.table.get(type(before), who), Fraction(ways, 100 * 3 * 100)
        found["Mean loss"] += chance * min(before.sanity, after.day.lost - before.day.lost if after.day else 0)
        found[after.insanity.title()] += chance * (after.insanity != before.insanity)
        found["A bout"] += chance * after.in_bout
    return found


@pytest.mark.parametrize(
    ("sheet", "earlier", "options"),
    [
        ({"sanity": 36}, {"loss": "1/1"}, {}),
        ({"sanity": 7}, {"loss": "1/1"}, {}),
        ({"sanity": 55}, {"loss": "6/6", "rolls": {"idea": 1}}, {}),
        ({"sanity": 70}, {"loss": "1/1", "source": "Eels"}, {}),
        ({"sanity": 22, "mythos": 40}, {"loss": "2/2"}, {"hardening": True}),
        ({"sanity": 5, "mythos": 94}, {"loss": "1/1"}, {}),
    ],
)
def test_the_odds_shown_are_those_of_playing_every_roll(sheet, earlier, options):
    game = Game(**options)
    who = game.add(**sheet)
    game.keeper("sanity_check", **earlier)
    game.keeper("advance_time", minutes=1)
    horror = {"loss": "1/1D3+3", "source": "Eels", "is_mythos": True}
    (forecast,) = command(game, **horror).foresee(game.table)
    shown, played = {say(name, "en"): figure for name, figure in forecast.figures}, played_out(game, who, horror)
    assert shown.pop("Mean loss") == pytest.approx(float(played["Mean loss"]))
    assert shown == {name: played[name] for name in ("Temporary", "Indefinite", "Permanent", "A bout")}


def test_someone_in_a_bout_risks_nothing(game, ada):
    game.keeper("sanity_check", loss="12/12")
    (forecast,) = command(game, loss="9/90").foresee(game.table)
    assert {figure for _, figure in forecast.figures} == {0}


def test_odds_can_be_worked_out_with_no_campaign():
    # 55 plain failures and 5 fumbles; a fifth is 8.
    odds = WorkOutOdds(sanity=40, intelligence=50, loss="0/1D8").work_out().model_dump()
    expected = {"mean_loss": 0.55 * 4.5 + 0.4, "temporary": 0.55 * 3 / 16, "indefinite": 0.55 / 8 + 0.05}
    assert odds == pytest.approx(expected | {"permanent": 0})
