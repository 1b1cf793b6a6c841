"""Headings own blocks, and heads name columns."""

import pytest

from tests.formats.imports.files import ROWS, attacks, one, points, preview, said, skills

NOTES = """# Chapter 3

## Dr. Ilse Brandt

### Appearance
Tall, and never without her 3 notebooks.

### GM Notes
#### Stats
| STR | CON | SIZ | DEX | APP | INT | POW | EDU |
|--|--|--|--|--|--|--|--|
| 40 | 55 | 60 | 50 | 45 | 85 | 70 | 90 |

| | Max | Current |
|--|--|--|
| Hit Points | 11 | 8 |
| Sanity | 99 | 61 |

| Skill | Base | Points | Total |
|--|--|--|--|
| Medicine | 01% | 74 | 75% |

| Weapon | Regular | Hard | Extreme | Damage | Range | Ammo |
|--|--|--|--|--|--|--|
| Derringer | 30 | 15 | 6 | 1d6 | 3 yards | 1 |

## Orderlies (3)
### GM Notes
STR 70 CON 65 SIZ 70 DEX 50 APP 40 INT 45 POW 45 EDU 35 SAN none HP 13
Firearms (Handgun 35%, Rifle 40%), Lis-
ten 45%
Sanity Loss: seeing them change costs 1/1D6
"""


def test_a_name_comes_from_the_heading_that_owns_the_block():
    found = preview(NOTES).characters
    assert [(each.name, each.age) for each in found] == [("Dr. Ilse Brandt", None), ("Orderlies", None)]


def test_a_table_is_read_by_its_heads():
    ilse = preview(NOTES).characters[0]
    assert (points(ilse.hit_points), points(ilse.sanity), skills(ilse)) == ((8, 11), (61, 99), {"Medicine": 75})
    assert (attacks(ilse), ilse.weapons[0].range) == ([("Derringer", 30, "1D6", "none")], "3 yards")
    assert "The column “Points” was not used: 74." in said(*ilse.left_out)
    assert "never without her 3 notebooks" in ilse.notes


def test_running_text_with_groups_broken_words_and_words_for_values():
    crew = preview(NOTES).characters[1]
    assert skills(crew) == {"Firearms (Handgun)": 35, "Firearms (Rifle)": 40, "Listen": 45}
    assert (crew.sanity, crew.hit_points.max, crew.loss) == (None, 13, "1/1D6")


def test_one_line_holds_the_attacks_a_round_and_the_first_attack():
    gus = one(f"{ROWS}Attacks per round: 1 Brawl 65% (32/13), damage 1D3 or weapon Dodge 35% (17/7)")
    assert (gus.attacks_per_round, skills(gus)) == ("1", {"Brawl": 65, "Dodge": 35})


def test_a_row_with_a_cell_too_many_is_doubted():
    husk = one("| Name | STR | CON | SIZ | DEX |\n|--|--|--|--|--|\n| Husk | slow | 75 | 85 | 60 | 25 |")
    assert "Line 3 has 6 cells under 5 heads" in said(*husk.doubts)


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("Listen 60% (35/12)", "Listen 60 should have 30 and 12 as its half and fifth, not 35/12."),
        ("DB: +1D6", "Damage bonus: +1D6 was read, but 0 follows from STR and SIZ."),
        ("MP: 20", "Magic points: 20 was read, but 13 follows from POW."),
        ("Cthulhu Mythos 60%", "Sanity 58 is over the 39 that Cthulhu Mythos leaves."),
    ],
)
def test_what_disagrees_with_the_rules_is_told(written, told):
    ada = one(ROWS + written)
    assert said(*ada.doubts, *ada.disagreements) == told
