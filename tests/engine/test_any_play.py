"""Whatever is sent or undone, in whatever order: the table stays sound, and no secret reaches a player."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import fields, is_dataclass
from random import Random

import pytest
from pydantic import ValidationError

from app.engine.actions import unique_keys
from app.engine.characters import Character, Investigator
from app.engine.journal import KEEPER
from app.engine.seats import Seat
from app.engine.views.memo import Memo
from app.engine.views.screens import Viewer
from app.features.board.postings import Posting
from app.features.books.library import Spell
from app.features.books.study import Study
from app.features.books.views import studies_of
from app.features.delusions.delusion import Delusion, active_delusions
from app.features.fights.creatures import Species
from app.features.fights.weapons import Weapon
from app.features.presence.whereabouts import party
from app.features.seating.views import player_seats
from app.formats.lucid.campaign_file import read_campaign
from app.refusal import Conflict, Refusal
from app.rulesets.registry import RULESETS
from app.web.files.rehearsal import rehearse_campaign
from app.web.languages import say
from app.words import Phrase
from tests.formats.lucid.helpers import ChartedGame, write_campaign
from tests.support.any_chase import start_a_chase
from tests.support.any_fight import PHANTOM, add_a_phantom, start_a_fight
from tests.support.any_house import play_pulp
from tests.support.any_player import any_command, furnish, open_the_library
from tests.support.any_values import SECRET, SHEETS, UNTIL_REVEALED
from tests.support.game import worded

MOODS = (None, "bookish", "warlike", "sociable", "hunted")
COMMANDS_A_GAME = 55
# Games go on past the least, until every command has succeeded.
LEAST_GAMES, MOST_GAMES = 20, 75


def put_into_words(value):
    if isinstance(value, Phrase):
        assert say(value, "en")
    elif is_dataclass(value):
        put_into_words([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, list | tuple):
        for each in value:
            put_into_words(each)


def limits(ruleset, track):
    """Métal's boxes may run past the last band. In 5.5, hit points go under 0 and magic points over the top."""
    free = ruleset == "metal" or (ruleset, track.key) == ("classic", "magic_points")
    return -999 if (ruleset, track.key) == ("classic", "hit_points") else 0, 999 if free else track.most


class AnyPlay:
    def __init__(self, ruleset, seed, untried):
        self.ruleset, self.mood, self.untried, self.memos = (
            ruleset,
            MOODS[seed % len(MOODS)],
            untried,
            defaultdict(Memo),
        )
        self.game, self.chance = ChartedGame(ruleset, seed), Random(seed)
        self.empty = self.game.state()
        for name in ("Ada", "Ben"):
            self.game.add(name, **SHEETS[self.ruleset])
        self.first = self.game.table.all(Investigator)[0].id
        if ruleset == "seventh" and seed // len(MOODS) % 2:
            play_pulp(self.game, self.chance)
        if self.mood in (None, "sociable"):
            furnish(self.game)
        if self.mood == "bookish":
            open_the_library(self.game)
        if self.mood == "warlike":
            start_a_fight(self.game, self.chance)
        if self.mood == "hunted":
            add_a_phantom(self.game, start_a_chase(self.game, self.chance))

    def play(self):
        for _command in range(COMMANDS_A_GAME):
            self.send()
            if self.chance.random() < 0.15:
                self.undo_something_earlier()
            self.check()
        self.the_export_opens()
        self.undo_everything()

    def check(self):
        self.numbers_stay_in_range()
        self.nothing_is_doubled_or_dangling()
        self.every_screen_can_be_told_and_keeps_its_secrets()

    def send(self):
        game, before = self.game, self.game.state()
        among = sorted(self.untried) if self.chance.random() < 0.3 else ()
        send, arguments, sent = any_command(game, self.chance, among=among, **{self.mood: True} if self.mood else {})
        try:
            outcome = send(*arguments, **sent)
        except (Refusal, ValidationError):
            assert game.state() == before
            return
        self.untried.discard(arguments[-1])
        assert all(map(worded, outcome.lines))
        if outcome.action and self.chance.random() < 0.25:
            after = game.state()
            game.keeper("undo", action=outcome.action.id)
            assert game.state() == before
            if self.chance.random() < 0.7:
                game.keeper("redo")
                assert game.state() == after

    def undo_something_earlier(self):
        """The first two made the party, and the rest of the game would go with them."""
        game, before = self.game, self.game.state()
        if recent := game.history[2:][-10:]:
            with suppress(Conflict):
                game.keeper("undo", action=self.chance.choice(recent).id, together=self.chance.random() < 0.5)
                self.numbers_stay_in_range()
                self.nothing_is_doubled_or_dangling()
                if self.chance.random() < 0.5:
                    game.keeper("redo")
                    assert game.state() == before

    def nothing_is_doubled_or_dangling(self):
        """Commands themselves may make two studies, clues or spells alike."""
        things = self.game.state()[0]
        single = (each for each in things.values() if not isinstance(each, Study | Posting | Spell))
        assert set(Counter(key for each in single for key in unique_keys(each)).values()) <= {1}
        ids = {None, *(each.id for each in self.game.table)}
        assert [each for each in things.values() if not ids.issuperset(each.refers_to())] == []

    def numbers_stay_in_range(self):
        table = self.game.table
        owners = {thing.owner for thing in self.game.state()[0].values() if thing.owner}
        assert all(table.find(Character, owner) or table.find(Species, owner) for owner in owners)
        assert all(0 <= each.loaded <= each.capacity for each in table.all(Weapon) if hasattr(each, "loaded"))
        for sheet in table.all(Investigator):
            assert all(0 <= study.percent <= 100 for study in studies_of(table, sheet.id))
            for track in sheet.tracks():
                least, most = limits(self.ruleset, track)
                assert least <= track.current <= most

    def every_screen_can_be_told_and_keeps_its_secrets(self):
        game, table = self.game, self.game.table
        dashboard, public = game.screen(), [game.screen(Seat(role=role)) for role in ("invitation", "screen")]
        put_into_words(
            [*(dashboard[slot] for slot in ("queue", "party", "round", "fighters", "chases")), player_seats(table)]
        )
        replayed = any(each.replayed for each in table.all(Delusion))
        assert SECRET not in repr(public)
        assert replayed or UNTIL_REVEALED not in repr(public)
        assert game.screen(memo=self.memos[KEEPER]) == dashboard
        for sheet in party(table):
            true, seen = game.screen(shown=sheet.id), game.screen(sheet.id)
            assert game.screen(sheet.id, memo=self.memos[sheet.id]) == seen
            # The rules give the same answers without the kinds that are the keeper's alone.
            assert Viewer(game.seat(sheet.id), table, game.lines, sheet.id).screen() == seen
            put_into_words([seen["prompts"], seen["turn"], true["delusions"], true["signs"]])
            put_into_words([screen[slot] for screen in (true, seen) for slot in ("studies", "books", "spells")])
            for slot in ("tracks", "belongings"):
                assert active_delusions(table, sheet.id) or true[slot] == seen[slot]
            held = {each.value for slot in ("handouts", "finds") for each in true[slot]}
            cards = (each.value for each in seen["board"] if each.template == "board/card.html")
            assert active_delusions(table, sheet.id) or held == {each.face for each in cards if each.is_own}
            # The views themselves, with whatever their templates leave out.
            everything, theirs = repr(seen), game.seat(sheet.id).investigators
            assert SECRET not in everything
            assert self.first in theirs or replayed or PHANTOM not in everything
            revealed = any(each.state == "revealed" and each.owner in theirs for each in table.all(Delusion))
            assert revealed or replayed or UNTIL_REVEALED not in everything

    def the_export_opens(self):
        rehearse_campaign(read_campaign(write_campaign(self.game.archive())))

    def undo_everything(self):
        while self.game.history:
            self.game.keeper("undo", action=self.chance.choice(self.game.history).id, together=True)
            self.check()
            if self.chance.random() < 0.05:
                self.the_export_opens()
        assert self.game.state() == self.empty


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_play_is_refused_or_leaves_a_sound_table_that_undo_restores(ruleset):
    untried = set(RULESETS[ruleset].commands)
    for seed in range(MOST_GAMES):
        if seed < LEAST_GAMES or untried:
            print("Seed", seed)
            AnyPlay(ruleset, seed, untried).play()
    assert not untried, "these never succeeded, so this test says nothing of them"
