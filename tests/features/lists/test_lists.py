"""The campaign's own lists, in every ruleset."""

import pytest

from app.engine.lists import lists_of
from app.features.afflictions.afflictions import Affliction, offered
from app.features.lists.views import worth_copying
from app.rulesets.registry import RULESETS
from app.web.languages import say
from app.words import LANGUAGES, said
from tests.features.fights.helpers import arm, weapon
from tests.support.game import Game, refused
from tests.support.rulesets import EDITIONS


def write(game, name, lines=None, struck=None):
    return game.keeper("write_list", list=name, lines=lines, struck=struck)


def entries(game, name):
    return lists_of(game.table.rules)[name].entries(game.table.rules)


def numbers(game, who):
    return {said(each.name, "en"): each.current for each in game.sheet(who).numbers()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_list_takes_its_own_example(ruleset, language):
    game = Game(ruleset, **{"pulp": True} if ruleset == "seventh" else {})
    for name, kind in lists_of(game.table.rules).items():
        example, before = say(kind.example, language), len(entries(game, name))
        write(game, name, example)
        assert len(entries(game, name)) == before + len(example.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "Dreaming; 15\nSea Legs; 25",
        "\ufeffDreaming;15;\r\n\r\nSea Legs ; 25 %\r\n",
        "Dreaming\t15\t\nSea\u00a0Legs\t25%",
        "- Dreaming; 15\n• Sea Legs; DEX/2",
        "1. Dreaming; 15\n2) Sea Legs; 25",
        "1\tDreaming\t15\n2\tSea Legs\t25",
        "| Dreaming | 15 |\n|---|---|\n| Sea Legs | 25 |",
    ],
)
def test_lines_as_people_paste_them(text):
    game = Game()
    ada = game.add()
    write(game, "skills", text)
    assert {"Dreaming": 15, "Sea Legs": 25}.items() <= numbers(game, ada).items()


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("skills", "Dreaming 15", "base value must be a number"),
        ("skills", "Dreaming; 100", "from 0 to 99"),
        ("skills", "Dreaming; 15; 20", "too many parts"),
        ("skills", "Luck; 15", "not a skill"),
        ("skills", "; 15", "no name"),
        ("skills", "Climb = Listen", "Another entry"),
        ("skills", "x" * 81 + "; 5", "80 characters"),
        ("phobias", "Eels\nEELS", "Line 3 has that name"),
        ("occupations", "Baker; Bakng", "“Bakng” is not a skill"),
        ("occupations", "Baker; Listen; 20; Brains", "“Brains” is not one of"),
        ("weapons", "Oar; Brawl; lots", "not dice"),
        ("weapons", "Gun; Handgun; 1D6; ; 2", "range must be a number"),
        ("weapons", "Gun; Handgun; 1D6; 10; often", "Shots a round"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_changes_nothing(name, line, cause):
    game = Game()
    with refused("bad_line") as caught:
        write(game, name, f"\n\n{line}")
    assert say(caught.value.reason, "en").startswith(f"Line {2 + len(line.splitlines())}, “")
    assert cause in say(caught.value.reason, "en")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_skill_comes_to_every_sheet_and_stays_where_it_was_trained(ruleset):
    game = Game(ruleset)
    ada, ben = game.add(), game.add("Ben")
    game.keeper("write_skill", name="Dreaming", base=6)
    game.keeper("edit_sheet", investigator=ada, skills={"dreaming": 40})
    assert (numbers(game, ada)["Dreaming"], numbers(game, ben)["Dreaming"]) == (40, 6)
    write(game, "skills", "Dreaming = Oneirics; 6")
    assert numbers(game, ada)["Oneirics"] == 40
    write(game, "skills", "")
    assert (numbers(game, ada)["Dreaming"], "Dreaming" in numbers(game, ben)) == (40, False)
    roll = game.keeper("pool_check" if ruleset == "metal" else "skill_check", investigator=ada, skill="Dreaming")
    assert "Dreaming: " in game.journal(of=roll)


@pytest.mark.parametrize("ruleset", EDITIONS)
def test_a_shipped_skill_is_renamed_or_struck(ruleset):
    game = Game(ruleset)
    ada = game.add(skills={"law": 50})
    write(game, "skills", "Spot Hidden = Notice; 30", ["Law", "Accounting"])
    listed = numbers(game, ada)
    assert (listed["Notice"], listed["Law"], "Accounting" in listed) == (30, 50, False)
    assert "Notice: " in game.journal(of=game.keeper("skill_check", investigator=ada, skill="Spot Hidden"))
    with refused("invalid"):
        write(game, "skills", struck=["Dodge"])
    for _each in range(12):
        assert "accounting" not in game.sheet(game.keeper("random_investigator").made.id).skills
    while game.history[1:]:
        game.keeper("undo")
    assert "Spot Hidden" in numbers(game, ada)


def test_a_tick_outlives_its_skills_line():
    game = Game()
    ada = game.add()
    game.keeper("write_skill", name="Dreaming", base=15)
    game.keeper("skill_check", investigator=ada, skill="Dreaming", rolls={"check": 10})
    write(game, "skills", "")
    game.keeper("development_phase", rolls={"check": 90, "improvement": 4})
    assert numbers(game, ada)["Dreaming"] == 19


@pytest.mark.parametrize(("ruleset", "skill"), [("seventh", "Swim"), ("classic", "Swim"), ("metal", "Sailor")])
def test_an_occupation_of_ones_own(ruleset, skill):
    game = Game(ruleset)
    with refused("empty"):
        write(game, "occupations", "", [*entries(game, "occupations")])
    write(game, "occupations", f"Pearl diver; {skill}", [*entries(game, "occupations")])
    sheet = game.sheet(game.keeper("random_investigator").made.id)
    assert (sheet.occupation, sheet.number(skill).current > 20) == ("Pearl diver", True)


def test_a_weapon_of_ones_own_and_a_changed_one():
    game = Game()
    ada = game.add()
    write(game, "weapons", "Harpoon gun; Rifle; 2D6; 20 m; 1/3; 1; 00\nOar; Brawl; 1D8+DB\n.38 revolver; ; ; ; 1 (3)")
    gun, oar, revolver = (weapon(game, arm(game, ada, name)) for name in ("Harpoon gun", "Oar", "revolver"))
    assert (gun.skill, gun.kind, gun.range, gun.loading, gun.loaded, gun.malfunction) == (
        "rifle",
        "rifle",
        20,
        2,
        1,
        100,
    )
    assert (oar.skill, oar.kind, oar.bonus) == ("brawl", "blunt", "full")
    assert (revolver.shots, revolver.damage, revolver.capacity) == (3, "1D10", 6)


@pytest.mark.parametrize("ruleset", EDITIONS)
def test_a_bout_table_has_any_length_and_a_bout_outlives_its_line(ruleset):
    game = Game(ruleset)
    ada, _ben = game.add(), game.add("Ben")
    write(game, "bouts", "Humming; Hums one tune.; Hum it.\nreroll; Counts things.", ["faint"])
    with refused("impossible_roll"):
        game.keeper("start_bout", investigator=ada, force=True, rolls={"bout": 12})
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    game.keeper("start_bout", investigator=ada, rolls={"bout": 10})
    write(game, "bouts", "", [])
    assert "Bout of madness: Humming" in game.journal(ada)
    assert "Hum it." in repr(game.screen(ada))


def test_a_phobia_of_ones_own_is_rolled_with_its_line():
    game = Game()
    ada = game.add()
    write(game, "phobias", "Fear of tides; It comes back.", [each.key for each in offered(game.table, "phobia")])
    game.keeper("add_affliction", investigator=ada, kind="phobia")
    assert [(each.name, each.line) for each in game.table.all(Affliction)] == [("Fear of tides", "It comes back.")]
    with refused("none_left"):
        game.keeper("add_affliction", investigator=ada, kind="phobia")


@pytest.mark.parametrize(
    ("ruleset", "copied"), [("seventh", {"skills", "occupations", "phobias"}), ("metal", {"phobias"})]
)
def test_lists_are_copied_to_another_campaign(ruleset, copied):
    source, target = Game(), Game(ruleset)
    write(source, "skills", "Dreaming; 15", ["Law"])
    write(source, "occupations", "Sleeper; Dreaming")
    write(source, "phobias", "Fear of tides")
    write(target, "phobias", "Fear of gulls\nFear of tides; Old words")
    lists = worth_copying(source.table, target.table)
    fields = {"lines": {e.key: e.lines for e in lists}, "struck": {e.key: e.struck for e in lists}}
    target.keeper("add_to_lists", lists=sorted(each.key for each in lists), **fields)
    assert {each.key for each in lists} == copied
    assert [(each.name, each.line) for each in offered(target.table, "phobia")[-2:]] == [
        ("Fear of gulls", ""),
        ("Fear of tides", ""),
    ]
    assert ruleset == "metal" or (
        "Sleeper" in entries(target, "occupations") and "law" not in entries(target, "skills")
    )
