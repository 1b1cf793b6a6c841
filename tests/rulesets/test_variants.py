"""A variant states only its differences, and every way in which a sheet comes to a table follows them."""

import re
from pathlib import Path

import httpx
import pytest

from app.engine.models.tagged import TAGS, from_json, to_json
from app.engine.perception import perceive
from app.engine.table import Table
from app.features.imports.importer import Importer
from app.features.imports.preview import CharacterRead
from app.features.imports.remarks import Remarks
from app.formats.lucid.traveller import packed, read_traveller, write_traveller
from app.rulesets.registry import RULESETS
from app.settings import Settings
from app.web.server import create_app
from tests.features.fights.helpers import delude
from tests.rulesets import toy
from tests.store.helpers import in_a_loop
from tests.support.game import USUAL, Game, refused


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(RULESETS, "toy", toy.TOY)
    monkeypatch.setitem(TAGS, "toy.options", toy.ToyOptions)


@pytest.fixture
def game():
    return Game("toy", tough=True)


@pytest.fixture
def ada(game):
    """CON 50 and SIZ 60."""
    return game.add(characteristics=USUAL)


def test_it_takes_under_forty_lines():
    assert len(Path(toy.__file__).read_text("utf-8").splitlines()) < 40


def test_hit_points_follow_the_variant_and_leave_its_parent_alone(game, ada):
    parent = Game()
    species = game.keeper("add_species", name="Ghoul", characteristics=USUAL).made.id
    ghoul = game.keeper("bring_creatures", species=species).made.id
    assert [game.sheet(who).hit_points for who in (ada, ghoul)] == [22, 11]
    assert parent.sheet(parent.add()).most_hit_points == 11


def test_its_skill_is_rolled_and_offered_by_the_forms(game, ada):
    rolled = game.keeper("skill_check", investigator=ada, skill="Dowsing", rolls={"check": 15})
    assert "Dowsing: success" in game.journal(of=rolled)
    assert "dowsing" in game.table.rules.catalogue.skills
    assert "dowsing" not in Game().table.rules.catalogue.skills


def test_a_change_of_option_reaches_the_sheets_and_is_undone(game, ada):
    game.keeper("edit_campaign", options={"tough": False})
    assert game.sheet(ada).most_hit_points == 11
    game.keeper("undo")
    assert game.sheet(ada).most_hit_points == 22


def test_a_sheet_that_is_loaded_or_comes_back_by_undo_knows_its_rules(game, ada):
    game.keeper("adjust", investigator=ada, track="hit_points", by=-2)
    game.table = Table.of(toy.TOY, [from_json(to_json(thing)) for thing in game.table])
    game.history = [type(action).model_validate_json(action.model_dump_json()) for action in game.history]
    assert (game.sheet(ada).hit_points, game.sheet(ada).most_hit_points) == (20, 22)
    game.keeper("undo")
    assert (game.sheet(ada).hit_points, game.sheet(ada).most_hit_points) == (22, 22)


def test_a_perceived_sheet_knows_its_rules(game, ada):
    delude(game, ada, "hit_points", -3)
    seen = perceive(game.table, [ada]).get(type(game.sheet(ada)), ada)
    assert (seen.hit_points, seen.most_hit_points) == (19, 22)


def test_a_drafted_sheet_follows_the_variant(game):
    made = game.keeper(
        "create_investigator",
        name="Ben",
        age=25,
        occupation="Dowser",
        occupation_skills=["Dowsing"],
        characteristics=USUAL,
        skills={"Dowsing": 60},
    )
    sheet = game.sheet(made.made.id)
    assert (sheet.hit_points, sheet.skills) == (22, {"dowsing": 60})


def test_an_imported_sheet_follows_the_variant(game):
    read = CharacterRead(name="Ben", kind="investigator", ruleset="seventh", characteristics=USUAL)
    sheet, _weapons = Importer.of(game.table).investigator(game.table, read, Remarks())
    assert (sheet.hit_points, sheet.skill("dowsing")) == (22, 15)


def test_an_investigators_file_must_fit_the_options_of_the_campaign_that_takes_it(game, ada):
    file = write_traveller(toy.TOY, packed(game.table, game.sheet(ada)), {})
    assert read_traveller(file, game.table).sheet.hit_points == 22
    with refused("unsound_file"):
        read_traveller(file, Game("toy").table)


async def read_pages(app, language):
    """Served in this process, the only one whose registry has the variant."""
    options = {"base_url": "http://127.0.0.1", "headers": {"Accept-Language": language}, "follow_redirects": True}
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=httpx.ASGITransport(app), **options) as web,
    ):
        seat = (await web.post("/campaigns", data={"name": "Gull Point", "ruleset": "toy"})).url.path
        strong = {f"characteristics.{key}": 85 for key in USUAL}
        for command in (
            {"type": "edit_campaign", "options.tough": "true"},
            {"type": "add_investigator", "name": "Ada", **strong},
        ):
            (await web.post(f"{seat}commands", data=command)).raise_for_status()
        ada = re.search(r"investigator=[0-9a-f]{16}", (await web.get(seat)).text)[0]
        sheets = [f"{seat}?{ada}", f"{seat}?{ada}&eyes=true", f"{seat}print?{ada}"]
        paths = ["/", f"{seat}dialogs/opposed", *sheets]
        return [(await web.get(path)).raise_for_status().text for path in paths]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
def test_its_pages_render_with_its_parents_templates(tmp_path, language):
    home, dialog, *sheets = in_a_loop(read_pages(create_app(Settings(data_dir=tmp_path)), language))
    assert 'value="toy"' in home
    assert "opposed_check" in dialog
    for page in sheets:
        assert {"Dowsing", "34"} <= set(re.findall(r"\w+", re.sub(r"<[^>]*>", " ", page)))


def test_rules_are_frozen(game):
    with pytest.raises(AttributeError):
        game.table.rules.mastery = 50
