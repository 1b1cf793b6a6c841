"""Several characters to a paste."""

from tests.formats.imports.files import ENGLISH, FRENCH, attacks, one, placeless, preview, refusal, said, skills


def column(characters, key):
    return [(each.name, each.characteristics[key]) for each in characters]


def test_blocks_in_a_row_take_nothing_from_each_other():
    both = preview(f"{ENGLISH}\n{FRENCH}").characters
    assert list(map(placeless, both)) == [placeless(one(ENGLISH)), placeless(one(FRENCH))]


def test_blocks_on_one_line():
    guard, beast = preview(
        "Guard, cultist STR 60 CON 70 SIZ 55 HP 12 Combat Brawl 45% (22/9), damage 1D3 Dodge 27 (13/5) "
        "Skills Listen 40% Beast Form STR 90 CON 75 SIZ 90 HP 16"
    ).characters
    assert column([guard, beast], "STR") == [("Guard", 60), ("Beast Form", 90)]
    assert (skills(guard), skills(beast)) == ({"Brawl": 45, "Dodge": 27, "Listen": 40}, {})


def test_people_in_columns_share_what_is_given_once():
    crew = preview(
        "CREW 1 2 3 STR 60 50 70 CON 55 65 60 SIZ 60 55 65 HP 11 12 13 DB 0 +1D4 +1D4 Move: 8 Oar 30%, damage 1D6"
    ).characters
    assert column(crew, "STR") == [("CREW 1", 60), ("CREW 2", 50), ("CREW 3", 70)]
    derived = [(each.hit_points.max, each.damage_bonus, each.move) for each in crew]
    assert derived == [(11, "0", 8), (12, "+1D4", 8), (13, "+1D4", 8)]
    assert [attacks(each) for each in crew] == [[("Oar", 30, "1D6", "none")]] * 3


def test_people_in_lines():
    crew = preview("Dockers\nSTR CON SIZ HP\nBig Abel 14 12 15 14\n#2 11 10 12 11\nSkills: Swim 40%").characters
    assert column(crew, "SIZ") == [("Big Abel", 15), ("Dockers #2", 12)]
    assert [skills(each) for each in crew] == [{"Swim": 40}] * 2


def test_a_row_with_a_value_missing_is_given_to_nobody():
    crew = preview("STR 60 50 70 CON 55 65 SIZ 60 55 65 DEX 40 45 50").characters
    assert [each.characteristics["CON"] for each in crew] == [None] * 3
    assert "Not used on line 1: 55, 65" in said(*crew[0].left_out)


def test_a_table_with_a_value_missing_is_refused():
    assert "4 labels but 3 values" in said(refusal("STR\nCON\nSIZ\nDEX\n12\n13\n14").reason)


def test_each_column_has_its_own_chances():
    crew = preview("STR 60 50\nCON 55 65\nSIZ 60 55\nOar 40% 50%, damage 1D6\nDodge 20% 25%\nSwim 70%").characters
    assert [(each.weapons[0].chance, each.dodge, skills(each)["Swim"]) for each in crew] == [(40, 20, 70), (50, 25, 70)]
