"""Whatever has been played, in whichever ruleset, can travel."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from app.engine.characters import Investigator
from app.engine.chart import Level
from app.engine.clock import Clock
from app.engine.journal import KEEPER
from app.engine.perception import perceive
from app.engine.seats import Holding, Seat
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.undo.commands import LatestUndo
from app.engine.views.screens import Viewer
from app.features.books.study import Study
from app.features.downtime.timekeeper import Timekeeper
from app.features.printing.whole_sheet import whole_sheet
from app.features.seating.knocks import Knock
from app.features.sheets.display import SheetDisplay
from app.formats.lucid.campaign_file import read_campaign
from app.formats.lucid.own_copy import own_copy
from app.formats.lucid.traveller import packed
from app.rulesets.registry import RULESETS
from app.web.files.rehearsal import rehearse_campaign
from tests.features.fights.helpers import attack, foe
from tests.formats.lucid.helpers import ChartedGame, moved, played, write_campaign

pytestmark = [pytest.mark.parametrize("ruleset", RULESETS), pytest.mark.slow]
SEEDED = settings(max_examples=20, phases=[Phase.generate])
SEEDS = st.integers(0, 2**32)


def as_read(lines):
    return [(line.id, line.action, line.at, line.about, line.name, line.fact) for line in lines]


@SEEDED
@given(seed=SEEDS)
def test_export_then_import_changes_nothing(ruleset, seed):
    game = played(ruleset, seed)
    file = write_campaign(game.archive())
    back = read_campaign(file)
    rehearse_campaign(back)
    unlinked = (e.but(token=None, token_digest="") if isinstance(e, Seat) else e for e in game.table)
    assert {e.id: e for e in back.table} == {
        e.id: e for e in unlinked if not isinstance(e, Holding | Knock | LatestUndo)
    }
    for reader, lines in game.lines.items():
        assert as_read(line for line in back.journal if line.reader == reader) == as_read(lines)
    assert [(e.reader, *as_read([e])) for e in back.chart] == [(e.reader, *as_read([e])) for e in game.chart]
    assert write_campaign(back) == file


def test_a_campaign_exported_in_the_middle_of_an_attack_opens_again(ruleset):
    game = ChartedGame(ruleset)
    ada, ghoul = game.add(), foe(game)
    attack(game, ada, ghoul, {} if ruleset == "metal" else {"check": 20}, ask="keeper")
    attack(game, ghoul, ada, ask=True, force=True)
    assert game.waiting(None if ruleset == "metal" else ghoul)
    back = read_campaign(write_campaign(game.archive()))
    rehearse_campaign(back)
    assert back.table.all(Waiting) == game.waiting()


def looks(table, sheet):
    """Without ids, which are new."""
    view = whole_sheet(Viewer.of(Seat(role="keeper"), table, shown=sheet.id))
    owned = [[each[1:] for each in part] for part in (view.afflictions, view.backstory, view.belongings, view.handouts)]
    books = [(b.title, b.held, b.contents, b.aims, len(b.spells)) for b in view.books], [s.name for s in view.spells]
    return view.identity, view.tracks, view.blocks, sheet.insanity, owned, books


def time_left(table, sheet):
    minute = table.the(Clock).minute
    dues = [due.minute - minute for due in Timekeeper.of(table).dues(sheet, table)]
    return (
        dues,
        [each.put_in(minute) for each in table.owned(Study, sheet.id)],
        SheetDisplay.of(table).keeper_signs(sheet, table),
    )


@SEEDED
@given(seed=SEEDS)
def test_an_investigator_arrives_as_they_left_with_as_long_to_go(ruleset, seed):
    game = played(ruleset, seed)
    for sheet in game.table.all(Investigator):
        table, arrived = moved(game, packed(game.table, sheet))
        assert looks(table, arrived) == looks(game.table, sheet)
        assert time_left(table, arrived) == time_left(game.table, sheet)
        before, after = perceive(game.table, [sheet.id]), perceive(table, [arrived.id])
        assert after.get(Investigator, arrived.id).numbers() == before.get(Investigator, sheet.id).numbers()


@SEEDED
@given(seed=SEEDS)
def test_a_players_own_copy_arrives_as_they_perceived_it(ruleset, seed):
    game = played(ruleset, seed)
    for sheet in game.table.all(Investigator):
        # A study under way stays behind, so the book can be asked for again.
        seen = Table.of(game.table.ruleset, [e for e in perceive(game.table, [sheet.id]) if not isinstance(e, Study)])
        table, arrived = moved(game, own_copy(game.table, game.seat(sheet.id), sheet.id, Random(3)))
        assert looks(table, arrived) == looks(seen, seen.get(Investigator, sheet.id))
        # Healing starts afresh on arrival, and nothing else is under way.
        assert time_left(table, arrived.but(heals_at=None))[:2] == ([], [])


@SEEDED
@given(seed=SEEDS)
def test_the_keepers_chart_misses_no_change(ruleset, seed):
    game = played(ruleset, seed)
    for sheet in game.table.all(Investigator):
        own = [line.fact for line in game.chart if (line.reader, line.about) == (KEEPER, sheet.id)]
        levels, now = [fact for fact in own if isinstance(fact, Level)], sheet.tracks()[0].current
        assert [each.after for each in levels] == [*(each.before for each in levels), now][1:]
