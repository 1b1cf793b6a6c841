"""Files that hold several pages under headings, and the order in which scenes come."""

import pytest

from app.features.run_sheet.scenes import Scene, SceneChanged
from app.features.run_sheet.views import scene_views
from app.features.scenarios.notes import usually_split
from app.web.languages import say

TWO = "## Pier\nWet.\n\n## Inn\nDry.\n"


@pytest.mark.parametrize(
    ("path", "text", "kinds"),
    [
        ("01 - Scenes.md", f"# Scenes\n\n{TWO}", {"Pier": "scene", "Inn": "scene"}),
        ("Scènes.md", f"# Scènes\nÀ jouer.\n\n{TWO}", {"Scènes": "note", "Pier": "scene", "Inn": "scene"}),
        ("Les PNJ.txt", TWO, {"Pier": "person", "Inn": "person"}),
        ("NPCs/Minor NPCs.md", TWO, {"Pier": "person", "Inn": "person"}),
        ("PNJ.md", TWO.replace(" ", "\u00a0"), {"Pier": "person", "Inn": "person"}),
        ("Indices.md", TWO, {"Pier": "clue", "Inn": "clue"}),
        ("03 Aides de jeu.md", TWO, {"Pier": "handout", "Inn": "handout"}),
        ("b.md", f"# Key locations\n\n{TWO}", {"Pier": "place", "Inn": "place"}),
        ("b.md", f"# People\n{TWO}\n# Monsters\n## Eel\nLong.", {"Pier": "person", "Inn": "person", "Eel": "note"}),
        ("b.md", "## Scène 1 : Quai\nA.\n## Scène 2\nB.", {"Scène 1 : Quai": "scene", "Scène 2": "scene"}),
        ("Chapter 1.md", "## Scene 1\nA.\n## Scene 2\nB.", {"Scene 1": "scene", "Scene 2": "scene"}),
        (
            "b.md",
            "# Act 1\n## Scene 1\nA.\n## Scene 2\nB.\n# Act 2\nC.",
            dict.fromkeys(["Scene 1", "Scene 2", "Act 2"], "scene"),
        ),
        (
            "Scenes.md",
            "## Scene 1: Witnesses\nA.\n### Bo\nB.\n## Inn\nC.",
            {"Scene 1: Witnesses": "scene", "Inn": "scene"},
        ),
        (
            "Handouts.md",
            f"{TWO}## Keeper's notes\nForged.",
            {"Pier": "handout", "Inn": "handout", "Keeper's notes": "note"},
        ),
    ],
)
def test_a_short_file_of_several_pages_comes_as_those_pages(case, path, text, kinds):
    case.bring({path: text, "Other.md": "Hello."})
    assert case.kinds() == kinds | {"Other": "note"}
    assert {each.fate for each in case.bring({path: text, "Other.md": "Hello."}).landed} == {"unchanged"}


@pytest.mark.parametrize(
    "files",
    [
        {"Clues/Burnt documents.md": TWO},
        {"Scenes/Police investigation.md": TWO},
        {"Scenes/Pier.md": "Fog.\n## NPCs\n### Al\nA.\n### Bo\nB.\n## Clue 1\nC.\n## Clue 2\nD."},
        {"Hester.md": "---\ntype: npc\n---\n## Clue 1\nC.\n## Clue 2\nD."},
        {"NPCs.md": TWO, "NPCs/Al.md": ""},
        {"NPCs/NPCs.md": TWO, "NPCs/Al.md": ""},
        {"Overview.md": TWO},
    ],
)
def test_one_page_with_headings_stays_one(case, files):
    case.bring(files)
    assert sorted(each.body for each in case.pages().values()) == sorted(files.values())


def test_the_keeper_can_keep_it_whole_or_split_another(case):
    files = {"NPCs.md": TWO, "Town.md": TWO, "Scenes/Quay.md": TWO}
    assert usually_split(case.table, files) == {"NPCs.md": True, "Town.md": False}
    case.bring(files, split={"NPCs.md": False, "Town.md": True})
    assert set(case.pages()) == {"NPCs", "Pier", "Inn", "Quay"}


@pytest.mark.parametrize(
    "titles",
    [
        ["Prologue", "Scene 2", "Scene 10", "Ambush", "Conclusion", "Rewards"],
        ["Introduction", "Scène 1 - Le quai", "La crypte", "Épilogue", "Récompenses"],
    ],
)
def test_scenes_come_in_the_order_of_play_and_the_first_opens(case, titles):
    brought = case.bring({f"Scenes/{each}.md": "" for each in sorted(titles)})
    assert [each.title for each in case.table.all(Scene)] == titles
    assert brought.id == case.pages()[titles[0]].id


def test_a_scene_is_not_numbered_or_called_a_scene_twice(case):
    for title in ("Scene 1: Pier", "Inn", "3. Crypt", "1924 revisited"):
        case.keeper("play_scene", scene=case.write(title, kind="scene"))
    assert [each.heading for each in scene_views(case.table)] == [
        "Scene 1: Pier",
        "2. Inn",
        "3. Crypt",
        "4. 1924 revisited",
    ]
    said = [say(SceneChanged(title=each, change="begun").told().text, "en") for each in ("Scene 1: Pier", "Inn")]
    assert said == ["Scene 1: Pier", "Scene: Inn"]
