"""Whatever a party does, in whatever order."""

from contextlib import suppress
from random import Random

import pytest

from app.engine.characters import Investigator
from app.engine.models.tagged import to_json
from app.features.belongings.belongings import Belonging
from app.features.board.postings import Posting
from app.features.fights.creatures import Creature
from app.features.handouts.handouts import Copy, Handout
from app.features.presence.whereabouts import present
from app.features.run_sheet.cues import Cue
from app.features.run_sheet.scenes import Scene
from app.formats.lucid.soundness import read_things
from app.refusal import Refusal
from app.rulesets.registry import RULESETS
from tests.support.game import Game
from tests.support.party import Party


def any_act(game, chance, species):
    def one(kind):
        return chance.choice([each.id for each in game.table.all(kind)] or ["none"])

    who, other, on = one(Investigator), one(Investigator), chance.random() < 0.5
    own = [each.id for kind in (Belonging, Copy) for each in game.table.owned(kind, who)] or ["none"]
    commands = [
        ("split_party", {"groups": [[who]] if on else []}),
        ("join_group", {"investigator": who, "beside": other if on else None}),
        ("set_away", {"investigator": who, "away": on}),
        ("set_on_paper", {"investigator": who, "on_paper": on}),
        ("set_condition", {"investigator": who, "condition": "dead", "present": chance.random() < 0.8}),
        ("lay_to_rest", {"investigator": who, "heir": other, "force": True}),
        ("remove_investigator", {"investigator": who if on else "none"}),
        ("add_belonging", {"investigator": who, "name": "Torch"}),
        ("give", {"investigator": who, "to": other, "item": chance.choice(own)}),
        ("give", {"investigator": who, "to": other, "cash": 1, "force": True}),
        ("write_handout", {"title": "Letter", "text": "Come."}),
        ("show_handout", {"handout": one(Handout)}),
        ("remove_handout", {"handout": one(Handout) if on else "none"}),
        ("share_handout", {"investigator": who, "handout_copy": chance.choice(own)}),
        ("write_clue", {"investigator": who, "text": "A trapdoor"}),
        ("remove_clue", {"clue": one(Posting)}),
        ("start_evening" if on else "end_evening", {}),
        ("write_scene", {"title": "The cellar"}),
        ("play_scene", {"scene": one(Scene)}),
        ("write_cue", {"scene": one(Scene), "act": "show_handout", "fields": {"handout": one(Handout)}}),
        ("fire_cue", {"cue": one(Cue)}),
        ("bring_creatures", {"species": species, "fight": True, "against": [who]}),
        ("attack", {"attacker": one(Creature), "target": who, "force": True}),
        ("roll_dice", {"investigator": who, "dice": "1D6"}),
    ]
    name, fields = chance.choice(commands)
    return game.add("Dot") and None if chance.random() < 0.06 else game.keeper(name, **fields)


def check(game, screen):
    """All that a thing refers to is there, and the shared screen holds nothing that someone present lacks."""
    things = [to_json(each) for each in game.table if each.undoable]
    read_things(things, game.table.ruleset)
    shown = {each["id"] for each in game.view(screen)["journal"]}
    for sheet in present(game.table):
        assert shown <= {line.id for line in game.lines.get(sheet.id, ())}
    assert game.screen()["title"]


@pytest.mark.parametrize("seed", range(12))
def test_any_party_stays_sound_and_is_undone_in_any_order(seed):
    ruleset = list(RULESETS)[seed % len(RULESETS)]
    game, chance = Party(ruleset, seed), Random(seed)
    screen, species = game.open_screen(), game.species()
    for _ in range(60):
        before = game.state()
        with suppress(Refusal):
            outcome = any_act(game, chance, species)
            if outcome and outcome.action and chance.random() < 0.2:
                game.keeper("undo", action=outcome.action.id)
                assert game.state() == before
    check(game, screen)
    # Or nearly all was refused, and nothing was tried.
    assert len(game.history) > 15
    while game.history:
        game.keeper("undo", action=chance.choice(game.history[-12:]).id, together=True)
        check(game, screen)
    assert game.state() == Game(ruleset, seed).state()
