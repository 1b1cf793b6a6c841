"""The chronicle, its chart and its Markdown."""

import html
import json
import re

import pytest

from app.engine.chart import Level
from app.engine.journal import KEEPER
from app.features.chronicle.charts import charts
from app.web.chronicle.reading import PAGE, SEARCHED
from tests.features.delusions.test_twins import TRACK, TWINS, Evening
from tests.formats.lucid.helpers import ChartedGame, evening, export, keeper_of, send_campaign
from tests.support.api import Keeper, Seat
from tests.support.rulesets import ONE_PER_FAMILY
from tests.web.visits import HTMX, seat_id


def chart_of(game, who, reader=KEEPER):
    return charts([game.sheet(who)], [line for line in game.chart if line.reader == reader])[0]


def test_a_loss_is_charted_with_what_it_brought_and_undo_takes_it_back():
    game = ChartedGame()
    ada, ben = game.add(), game.add("Ben")
    game.keeper("adjust", investigator=ada, track="sanity", by=-3)
    game.keeper("sanity_check", investigator=ada, loss="1/1D6", rolls={"check": 99, "loss": 6, "idea": 5, "bout": 9})
    chart = chart_of(game, ada)
    assert (chart.first, chart.lowest, chart.scale) == (60, 51, (50, 60, 70))
    assert chart.curve == "M0 50.0H33.3V65.0H66.7V95.0H100V95.0"
    assert {(pin.kind, pin.x, pin.y) for pin in chart.pins} == {("madness", 66.7, 95), ("affliction", 66.7, 95)}
    assert [line for line in game.chart if line.reader == ben] == []
    game.keeper("undo")
    assert (chart_of(game, ada).curve, chart_of(game, ada).pins) == ("M0 50.0H50.0V65.0H100V65.0", ())


def test_what_a_downtime_brings_is_charted_at_its_own_date():
    game = ChartedGame()
    ada, start = game.add(), game.clock.now
    book = game.keeper("add_tome", title="The Tides", loss="2", mythos_initial=1).made.id
    game.keeper("start_study", investigator=ada, tome=book, aim="skim", hours=48)
    game.keeper("start_downtime", weeks=3, rolls={"check": 1})
    levels = [(line.fact, (line.at - start).days) for line in game.chart if line.reader == KEEPER]
    assert levels[0] == (Level(before=60, after=58), 2)
    assert [(pin.kind, (pin.at - start).days) for pin in chart_of(game, ada).pins] == [("book", 2)]


@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
@pytest.mark.parametrize("kind", ["track", "whisper", "spoken"])
def test_a_players_chronicle_is_the_same_for_a_delusion_and_its_true_twin(any_server, ruleset, kind):
    pages = []
    for act in TWINS[kind]:
        twin = Evening(any_server, ruleset)
        act(twin)
        twin.true("adjust", track=TRACK[ruleset], by=2)
        browser = twin.ada.browser()
        pages.append([re.sub("[0-9a-f]{16}", "id", browser.get(each).text) for each in ("chronicle", "chronicle.md")])
    assert pages[0] == pages[1]
    assert 'class="curve"' in pages[0][0]


def test_each_seat_has_its_own_chronicle(server):
    keeper, ada, _ben = evening(server)
    true, seen = (each.api.get(f"{each.path}/chronicle").text for each in (keeper, ada))
    assert ("| 60 | 55 | 60 | 55 |" in true, "| Ben |" in true, "SECRET whisper" in true) == (True, True, True)
    assert ("| 60 | 55 | 64 | 64 |" in seen, "| Ben |" in seen) == (True, False)
    assert re.findall("^## .*", true, re.MULTILINE) == ["## Friday 16 October 1925", "## Monday 19 October 1925"]
    assert "SECRET" not in seen + ada.browser().get("chronicle").text
    assert "<q>" not in ada.browser().get("chronicle?words=secret").text
    assert keeper.invitation().browser().get("chronicle").status_code == 403


def test_a_search_is_in_the_readers_words_whatever_their_case_and_accents(any_server):
    keeper, ada, ben = evening(any_server)

    def found(**search):
        text = keeper.api.get(f"{keeper.path}/chronicle", params=search).text
        return re.findall(r"^- \d\d:\d\d (.*)", text, re.MULTILINE)

    assert found(words="GAINS celeste torch") == ["**Céleste \\<b\\>d'Arcy\\</b\\>** — Gains: Torch"]
    assert found(words="joins", investigator=ben.investigator) == ["**Ben** — Joins the investigation"]
    assert found(words="belonging_gained") == []
    assert "Obtient" in ada.browser("fr").get("chronicle?words=obtient").text


def test_peoples_words_are_not_markdown(any_server):
    keeper = Keeper(any_server)
    text = "# Run\n\n1. [now](https://table.test) <img> *x* &amp;\n---"
    keeper.do("whisper", investigator=keeper.player("A|B").investigator, text=text)
    lines = [line.rstrip() for line in keeper.api.get(f"{keeper.path}/chronicle").text.splitlines()]
    assert r"| A\|B | 60 | 60 | 60 | 60 |" in lines
    assert lines[-4:] == [
        r"  > \# Run",
        "  >",
        r"  > 1\. \[now\](https\://table.test) \<img\> \*x\* \&amp;",
        r"  > \---",
    ]


@pytest.fixture(scope="module")
def long(server):
    """One player with two investigators, who both read every other line."""
    keeper = Keeper(server)
    ada = keeper.player()
    both = [ada.investigator, keeper.player("Ben", seat=seat_id(ada)).investigator]
    document = json.loads(export(keeper))
    document["journal"] = [
        {
            "id": f"{n:016x}",
            "action": f"{n:016x}",
            "at": f"1925-10-{1 + n // 1000:02}T20:00",
            "about": None,
            "name": None,
        }
        | {"versions": [{"readers": both[n % 2 :], "fact": {"tag": "whispered", "text": f"line {n}."}}]}
        for n in range(SEARCHED + 1500)
    ]
    copy = keeper_of(server, send_campaign(server, json.dumps(document)))
    token = next(each["token"] for each in copy.view()["seats"] if each["investigators"])
    return Seat(server, copy.campaign, token).browser()


def leaves(browser, address):
    while address:
        text = browser.get(address, headers=HTMX).raise_for_status().text
        yield text
        address = html.unescape("".join(re.findall(r'hx-get="(chronicle/more[^"]*)"', text)))


@pytest.mark.parametrize("backwards", [False, True])
def test_the_pages_hold_each_line_and_each_day_once(long, backwards):
    pages = list(leaves(long, f"chronicle?backwards={backwards}"))
    numbers = [[int(each) for each in re.findall(r"<q>line (\d+)", page)] for page in pages]
    assert max(map(len, numbers)) == PAGE
    assert [each for page in numbers for each in page] == sorted(range(SEARCHED + 1500), reverse=backwards)
    assert "".join(pages).count('class="game-day"') == 7


def test_a_long_search_goes_on_in_steps(long):
    first, second = leaves(long, "chronicle?words=6400.")
    assert ("<q>" in first, 'hx-trigger="load"' in first, "<q>line 6400.</q>" in second) == (False, True, True)
    assert long.get("chronicle/more?after=gone").status_code == 409
