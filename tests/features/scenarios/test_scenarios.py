"""A scenario coming in, coming in again, and going out."""

import json
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine.models.fields import LONGEST_PAGE
from app.features.fights.creatures import Species
from app.features.pages.pages import KINDS, Page
from app.features.pictures.pictures import Picture
from app.features.run_sheet.cues import Cue
from app.features.run_sheet.scenes import Scene
from app.rulesets.registry import RULESETS
from app.web.files.scenarios import unpacking
from tests.support.case import VAULT, Case, png, zipped

BOATHOUSE = "Saltmarsh/Scenes/The Boathouse.md"
FILLER = "The tide comes in. " * 120
WHOLE = (
    f"# The Salt Ferry\n\nBy nobody.\n\n## Keeper's background\n\n{FILLER}\n\n"
    "## The quay\n\nSee [her](#hester-quill).\n\n"
    f"### The shed\n\n{FILLER}\n\n```\n## Not a heading\n```\n\n## The crossing\n\n{FILLER}\n\n"
    "## Appendix A: NPCs\n\n### Hester Quill\n\nA widow.\n\n## Handouts\n\nPrint these.\n\n### The telegram\n\nCOME\n"
)


def fates(brought):
    return {each.draft.title: each.fate for each in brought.landed if each.fate != "unchanged"}


@pytest.mark.parametrize("files", [VAULT, {"a.zip": zipped(VAULT | {"__MACOSX/Saltmarsh/._a.md": b"\0\5\x16\7"})}])
def test_a_vault_arrives_whole_as_one_action(any_case, files):
    case = any_case
    with case.undone():
        brought = case.bring(files)
        kinds = {"The Boathouse": "scene", "Mrs. Hester Quill": "person", "Wet boots": "clue", "Odds and ends": "note"}
        assert (case.kinds(), case.refused) == (kinds, {})
        assert (brought.id, case.pages()["Mrs. Hester Quill"].picture) == (
            case.pages()["The Boathouse"].id,
            *case.files,
        )
        assert case.pages()["The Boathouse"].body == VAULT[BOATHOUSE]


@pytest.mark.parametrize(
    ("path", "text", "kind"),
    [
        ("Investigation/Police.md", "", "scene"),
        ("NPCS/Corbin.md", "", "person"),
        ("NPCS/index.md", "- [Corbin](Corbin.md)", "note"),
        ("Handouts/Handouts.md", "", "note"),
        ("Handout-1.md", "", "handout"),
        ("Aides de jeu/Lettre.txt", "", "handout"),
        ("02 - Key locations/Pier.md", "", "place"),
        ("Chapters/Chapter 1/Sessions/One.md", "", "scene"),
        ("Chapters/Chapter 1/Factions/Cult.md", "", "note"),
        ("Locations/Corbin.md", "---\ntype: NPC\n---\n", "person"),
        ("Corbin.md", "---\ntags:\n  - coc/npc\n---\n", "person"),
        ("Corbin.md", "STR 50 CON 60 SIZ 50 APP 40 EDU 60", "person"),
        ("The Quiet Place/Weather.md", "---\ntype: [unclosed\n---\n", "note"),
        ("README", "Hello", "note"),
    ],
)
def test_what_a_note_becomes(case, path, text, kind):
    case.bring({path: text})
    assert [(each.kind, each.body) for each in case.table.all(Page)] == [(kind, text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_however_a_note_was_saved_it_reads_the_same(case, encoding, newline):
    text = "---\ntype: pnj\n---\n# Céleste\n\nL’été\u00a0: déjà.\n"
    case.bring({"a.md": text.replace("\n", newline).encode(encoding)})
    assert [(e.title, e.kind, e.body) for e in case.table.all(Page)] == [("Céleste", "person", text)]


def test_scenes_follow_the_table_of_contents_or_else_their_numbers(case):
    scenes = dict.fromkeys(["Scene 10.md", "Scene 2.md", "Investigation/Police.md", "Investigation/Asylum.md"], "")
    case.bring(scenes | {"toc.md": "- [Police](Investigation/Police.md)\n  - [Asylum](./Investigation/Asylum.md)"})
    assert [each.title for each in case.table.all(Scene)] == ["Police", "Asylum", "Scene 2", "Scene 10"]


def test_one_long_file_is_split_at_its_headings_and_no_text_is_lost(case):
    name = "%22The Ferry%22, a tale.md"
    case.bring({name: WHOLE})
    assert list(case.kinds().items()) == [
        ("The Salt Ferry", "note"),
        ("Keeper's background", "note"),
        ("The quay", "scene"),
        ("The crossing", "scene"),
        ("Hester Quill", "person"),
        ("Handouts", "note"),
        ("The telegram", "handout"),
    ]
    assert case.pages()["Hester Quill"].folder == '"The Ferry", a tale/Appendix A: NPCs'
    kept = " ".join(each.body for each in case.pages().values())
    assert kept.split() == WHOLE.replace("## Appendix A: NPCs", "").split()
    assert case.links("The quay") == ["Hester Quill"]
    assert fates(case.bring({name: WHOLE.replace("A widow", "A wife")})) == {"Hester Quill": "updated"}


def test_a_file_left_whole_stays_whole_when_it_comes_again(case):
    case.bring({"Ferry.md": WHOLE}, split={"Ferry.md": False})
    assert fates(case.bring({"Ferry.md": WHOLE})) == {}
    assert len(case.pages()) == 1


def test_a_text_too_long_for_a_page_becomes_several(case):
    text = f"{FILLER}\n\n" * 100
    case.bring({"Long.txt": text})
    assert list(case.pages()) == ["Long", "Long (2)", "Long (3)"]
    assert "".join(each.body for each in case.pages().values()) == text
    assert max(len(each.body) for each in case.pages().values()) <= LONGEST_PAGE
    assert fates(case.bring({"Long.txt": text})) == {}


def test_corrections_go_by_page_or_by_folder(case):
    files = dict.fromkeys(["A/One.md", "A/Two.md", "A/B/Three.md", "Four.md"], "")
    case.bring(files, kind={"A/": "place", "A/Two.md": "clue", "Four.md": "skip"})
    assert case.kinds() == {"Three": "place", "One": "place", "Two": "clue"}
    case.bring(files)
    assert case.kinds() == {"Three": "place", "One": "place", "Two": "clue", "Four": "note"}


def test_coming_again_updates_and_keeps_what_play_added(case):
    case.bring(VAULT)
    scene, clue, note = (case.pages()[title].id for title in ("The Boathouse", "Wet boots", "Odds and ends"))
    case.keeper("play_scene", scene=scene)
    case.keeper("write_cue", scene=scene, act="whisper", fields={"text": "Eels"})
    case.press(scene, "1/1D6", investigators=[case.ben], ask=True)
    case.keeper("reveal_clue", clue=clue, investigators=[case.ada])
    case.keeper("write_page", page=note, title="Odds and ends", text="My own.")
    again = {path: text.replace("sand", "mud").replace("tar", "oil") for path, text in VAULT.items() if path[-1] == "d"}
    with case.undone():
        brought = case.bring(VAULT | again | {"Saltmarsh/Scenes/Arrival.md": ""})
        assert fates(brought) == {
            "Wet boots": "updated",
            "The Boathouse": "updated",
            "Odds and ends": "kept",
            "Arrival": "new",
        }
        assert [(each.title, each.current) for each in case.table.all(Scene)] == [
            ("Arrival", False),
            ("The Boathouse", True),
        ]
        assert (len(case.table.all(Cue)), len(case.table.all(Picture)), case.buttons(scene)[-1].used) == (1, 1, True)
        assert "full of mud" in case.slots(case.ada)["board"]
    assert fates(case.bring({"Saltmarsh/Odds and ends.md": "Theirs."})) == {"Odds and ends": "replaced"}


def test_a_page_written_here_is_never_taken_for_a_file_of_its_name(case):
    case.write("Notes", "Mine.")
    case.bring({"Notes.md": "Theirs."})
    assert [each.body for each in case.table.all(Page)] == ["Mine.", "Theirs."]


def test_a_picture_that_no_note_shows_becomes_a_handout(case):
    case.bring({"Maps/Ground_floor.PNG": png()})
    assert [(e.title, e.kind, e.picture) for e in case.table.all(Page)] == [("Ground floor", "handout", *case.files)]


def test_what_cannot_come_is_named_and_the_rest_still_does(case, monkeypatch):
    monkeypatch.setattr(unpacking, "NOTE_MEGABYTES", 1)
    inner = {"../up.md": "a", "/etc/a.md": "a", "a\\..\\..\\b.md": "a", "Big.md": "a" * 1_000_001, "Good.md": "Fine."}
    damaged = zipped({"Torn.md": "Some text."}).replace(b"Some", b"Same")
    files = {"a.zip": zipped(inner), "cut.zip": zipped(VAULT)[:-30], "b.zip": damaged, "a.pdf": b"%PDF", "a.png": b"?"}
    case.bring(files | {"program.md": b"\0\1\2\3" * 9, "lucid.json": "{"})
    assert case.refused.pop("lucid.json")
    assert case.refused == {
        **dict.fromkeys(["../up.md", "/etc/a.md", "a/../../b.md"], "outside_the_folder"),
        **dict.fromkeys(["cut.zip", "Torn.md"], "broken_zip"),
        "Big.md": "too_large",
        "a.pdf": "not_recognised",
        "a.png": "not_a_picture",
        "program.md": "not_text",
    }
    assert list(case.pages()) == ["Good"]


def test_a_zip_is_held_to_its_unpacked_size(case, monkeypatch):
    monkeypatch.setattr(unpacking, "LARGEST_SCENARIO", 2500)
    case.bring({"a.zip": zipped({f"{n}.md": "a" * 1000 for n in range(3)})})
    assert (list(case.pages()), case.refused) == (["0", "1"], {"2.md": "too_large"})


def test_a_zip_made_on_a_mac_keeps_its_accents(case):
    name = "E\u0301te\u0301.md".encode()
    case.bring({"a.zip": zipped({"x" * len(name): ""}).replace(b"x" * len(name), name)})
    assert list(case.pages()) == ["Été"]


NAMES = st.sampled_from(
    ["Pier", "pier", "A/B: “C”?", ".hidden", "__MACOSX", "con", "..", "index", "lucid.json", "é" * 120]
)
TEXTS = st.lists(
    st.sampled_from(
        ["---\ntype: npc\n---\n", "# Pier\n", "[[Pier]]", "![[hester.png]]", "%%a%%", "\u00a0", "\r\n", "[[Ghoul]]"]
    )
    # A file cannot tell a text that starts with this from the mark of its encoding.
    | st.text(st.characters(codec="utf-8", exclude_characters="\ufeff"), max_size=8),
    max_size=6,
).map("".join)
PAGES = st.fixed_dictionaries(
    {"title": NAMES, "kind": st.sampled_from(list(KINDS)), "text": TEXTS},
    optional={"folder": NAMES, "seen_as": NAMES, "style": st.just("telegram"), "markdown": st.booleans()},
)


def contents(case):
    """With what each id stands for in its place."""
    names = {each.id: each.title for each in case.table.all(Page)} | case.files
    names |= {each.id: each.name for each in case.table.all(Species)}
    pages = [
        {name: names.get(value, value) for name, value in page if name not in ("rank", "file", "imported", "pictures")}
        | {name: names[id] for name, id in page.pictures.items()}
        for page in sorted(case.table.all(Page), key=lambda each: each.rank)
    ]
    return pages, [(names[e.scene], e.act, [names.get(v, v) for v in e.fields.values()]) for e in case.table.all(Cue)]


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=25)
@given(pages=st.lists(PAGES, max_size=6))
def test_download_then_import_changes_nothing_and_gives_another_campaign_the_same(ruleset, pages):
    case, other = Case(ruleset), Case(ruleset, seed=1)
    case.bring(VAULT)
    scene, clue = (case.pages()[title].id for title in ("The Boathouse", "Wet boots"))
    case.keeper("write_cue", scene=scene, act="bring_creatures", fields={"species": case.species()})
    case.keeper("write_cue", scene=scene, act="reveal_clue", fields={"clue": clue})
    case.keeper("pin_page", page=clue)
    for fields in pages:
        case.keeper("write_page", **fields)
    files, before = {"Case.zip": zipped(case.download())}, list(case.table)
    case.bring(files)
    assert (list(case.table), case.refused) == (before, {})
    other.bring(files)
    assert contents(other) == contents(case)
    before = list(other.table)
    other.bring({f"Unzipped/{path}": data for path, data in case.download().items()})
    assert list(other.table) == before


def test_the_download_is_plain_markdown_with_each_picture_under_the_name_that_shows_it(case):
    case.bring(VAULT)
    files = case.download()
    assert {path: text.decode() for path, text in files.items() if path.endswith(".md")} == {
        path: text for path, text in VAULT.items() if path.endswith(".md")
    }
    assert files.keys() - VAULT.keys() == {"lucid.json", "Pictures/hester.png"}


def test_a_download_edited_elsewhere_comes_back_with_its_changes(case):
    case.bring(VAULT)
    files = case.download() | {BOATHOUSE: "![[map.png]]", "map.png": png("blue"), "Saltmarsh/Clues/Oar.md": ""}
    assert fates(case.bring(files)) == {"The Boathouse": "updated", "Oar": "new"}
    assert list(case.pages()["The Boathouse"].pictures) == ["map.png"]


def test_under_other_rules_the_pages_come_and_the_creatures_do_not(case):
    case.bring(VAULT)
    scene = case.pages()["The Boathouse"].id
    case.keeper("write_cue", scene=scene, act="bring_creatures", fields={"species": case.species()})
    case.keeper("write_cue", scene=scene, act="whisper", fields={"text": "Eels"})
    metal = Case("metal", seed=1)
    assert len(metal.bring(case.download()).warnings) == 1
    assert (metal.kinds(), [each.act for each in metal.table.all(Cue)]) == (case.kinds(), ["whisper"])


def test_its_description_can_bring_nothing_but_creatures_and_books(case):
    case.bring(VAULT)
    files = case.download()
    manifest = json.loads(files["lucid.json"]) | {"things": [{"tag": "seat", "id": "a" * 16, "role": "keeper"}]}
    other = Case(seed=1)
    other.bring(files | {"lucid.json": json.dumps(manifest)})
    assert (other.refused, other.kinds()) == ({"lucid.json": "unsound_file"}, case.kinds())


def test_accents_that_were_saved_apart_from_their_letters_read_the_same(case):
    case.bring({"a.md": normalize("NFD", "# Été\n\nUn jet d’Écouter. ![[Côte.png]]"), "Côte.png": png()})
    page = case.pages()["Été"].id
    assert [each.label for each in case.buttons(page)] == ["jet d’Écouter"]
    assert "<img" in case.html(page)
