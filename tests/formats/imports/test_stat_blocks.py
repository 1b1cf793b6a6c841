"""One character to a paste."""

import pytest

from tests.formats.imports.files import ENGLISH, FRENCH, ROWS, VALUES, attacks, one, points, said, skills


def test_rows_then_combat_and_skills():
    odile = one(ENGLISH)
    assert (odile.name, odile.age, odile.occupation, odile.kind) == ("Odile Marsh", 41, "ferry pilot", "npc")
    assert (odile.ruleset, odile.characteristics) == ("seventh", VALUES)
    assert (points(odile.sanity), points(odile.hit_points), points(odile.magic_points)) == (
        (58, 95),
        (11, 11),
        (13, 13),
    )
    assert (odile.damage_bonus, odile.build, odile.move, odile.luck, odile.attacks_per_round) == ("0", 0, 7, 35, "1")
    assert attacks(odile) == [("Brawl", 50, "1D3", "full"), (".32 revolver", 35, "1D8", "none")]
    assert (odile.weapons[1].range, odile.weapons[1].malfunction) == ("15 yards", 100)
    listed = {"Cthulhu Mythos": 4, "Pilot (Boat)": 70, "Spot Hidden": 55, "Welsh": 30}
    assert skills(odile) == {"Brawl": 50, "Dodge": 37, **listed}
    assert (odile.skills[-1].group, odile.spells) == ("Language", ("Still the Tide", "Call the Grey Ferry"))
    assert ("7th edition" in said(*odile.guessed), odile.left_out) == (True, ())


def test_french_whose_loss_holds_the_word_for_sanity():
    helene = one(FRENCH)
    assert (helene.name, helene.age, helene.characteristics) == ("Hélène Lenoir", 45, VALUES)
    assert (helene.loss, helene.sanity.current, helene.mythos, helene.dodge) == ("1D4/1D8", 58, 3, 25)
    assert attacks(helene) == [
        ("Combat rapproché (corps à corps)", 45, "1D3", "full"),
        ("Fusil cal. 12", 40, "4D6", "none"),
    ]


def test_one_value_to_a_line():
    eel = one(
        "Sky Eel\n\nLong and patient\n\nSTR 150\nCON 50\nSIZ 200\nDEX 65\nINT 20\nPOW 90\n\nHitpoints: 25\n"
        "Magicpoints: 18\nMove: 7/11 flying\n\nFighting attacks: it has a 20% chance to bite for 1D4 rounds.\n\n"
        "Attacks\nArmor: 3-point slime\nDodge: 35\nFighting: 65% damage: 1d6 + damage bonus\n"
        "Sanity Loss: 0/1D8 to see a sky eel, 0/1 to hear it."
    )
    assert (eel.name, eel.kind, eel.loss, eel.armour) == ("Sky Eel", "creature", "0/1D8", 3)
    assert (eel.hit_points.max, eel.magic_points.max, eel.move, eel.move_note) == (25, 18, 7, "7/11 flying")
    assert (skills(eel), attacks(eel)) == ({"Dodge": 35, "Fighting": 65}, [("Fighting", 65, "1D6", "full")])
    assert "Several Sanity losses" in said(*eel.guessed)


def test_markdown_bullets_with_no_name():
    thing = one(
        "## Stats (7e)\n- **STR:** 90 | **CON:** 80 | **SIZ:** 70\n- **HP:** 15 | **SAN:** n/a (long gone)\n"
        "- **Key Skills:** Track 60%\n- **Attacks:** Fist 70% (1d3+1d4), Hold 65%\n- **SAN Loss:** 0/1d4"
    )
    assert (thing.name, thing.sanity, thing.loss, skills(thing)) == ("?", None, "0/1D4", {"Track": 60})
    assert attacks(thing) == [("Fist", 70, "1D3+1D4", "none"), ("Hold", 65, None, "none")]
    assert "No name" in said(*thing.guessed)


def test_one_line_with_dashes_averages_and_formulas():
    swarm = one(
        "Moth Cloud, hungry Average Rolls STR 45 (1D6+6) ×5 CON 35 2D6 x 5 SIZ 65 2D6+6 x5 DEX 70 (4D6)*5 APP — INT — "
        "POW 50 (3D6×5) Hit Points: 10 Average Damage Bonus: -1 Luck: — Combat Fighting 45% (22/9), damage 1D3 "
        "+ itching Smother 30% (15/6) Dodge n/a Sanity loss: 0/1D3 to see it."
    )
    assert (swarm.name, swarm.damage_bonus, swarm.luck, swarm.left_out) == ("Moth Cloud", "-1", None, ())
    assert list(swarm.characteristics.values()) == [45, 35, 65, 70, None, None, 50, None]
    assert list(swarm.rolls.values()) == ["(1D6+6)×5", "2D6×5", "(2D6+6)×5", "4D6×5", "3D6×5"]
    assert [(each.name, each.note) for each in swarm.weapons] == [("Fighting", "+ itching"), ("Smother", "")]


def test_classic_with_colons_and_sections_run_together():
    ned = one(
        "### Ned Voss, Lock Keeper\nSTR: 13 Con:11 SIZ: 16 INT:10 POW: 9 DEX: 12 EDU: 8 SAN: 45 Idea 50% HP: 14 "
        "Important Skills: Hand Gun 35%, Local Knowledge 60%\nDB: +1D4\n"
        "Weapons: 12 Gauge Damage: 4D6/2D6/1D6 Range: 10/20/50 Shots: 2, Windlass: 1D6+DB Description: Damp."
    )
    assert (ned.name, ned.ruleset, ned.characteristics["CON"], ned.damage_bonus) == ("Ned Voss", "classic", 11, "+1D4")
    assert skills(ned) == {"Hand Gun": 35, "Local Knowledge": 60}
    assert attacks(ned) == [("12 Gauge", None, "4D6", "none"), ("Windlass", None, "1D6", "full")]
    assert (ned.weapons[0].farther_damage, ned.backstory[0].text) == (("2D6", "1D6"), "Damp.")
    assert said(*ned.left_out) == "No value was found for APP."


def test_a_classic_table_of_rolls_and_averages_whose_hit_points_were_lost():
    lurker = one(
        "LURKERS\nchar. rolls averages\nSTR 4D6 14\nCON 3D6 10-11\nSIZ 3D6+6 16-17\nMove 8\nHP\n"
        "Av. Damage Bonus: +1D4.\nSpells: the oldest know 1D4 spells.\nArmor: none."
    )
    assert (lurker.name, lurker.ruleset, lurker.hit_points, lurker.damage_bonus) == ("LURKERS", "classic", None, "+1D4")
    assert (list(lurker.characteristics.values())[:3], lurker.spells, lurker.armour) == (["4D6", "3D6", "3D6+6"], (), 0)


def test_a_french_classic_creature():
    beast = one(
        "FOR 5D6 |\nCON 2D6+4 |\nTAI 3D6 |\n|\nVie : 10-11 |\nDéplacement : 9 |\nBonus aux dégâts : +1D4 en moyenne |\n"
        "Sorts : Aucun.\nArmes : Griffe 35%, 1D6+bd\nCompétences\nNager 80%"
    )
    assert (beast.ruleset, beast.characteristics["CON"], beast.move, beast.spells) == ("classic", "2D6+4", 9, ())
    assert (attacks(beast), skills(beast)) == ([("Griffe", 35, "1D6", "full")], {"Nager": 80})
    assert "“10-11” was read as 10" in said(*beast.guessed)


def test_french_columns_with_all_labels_before_all_values():
    text = "APP,FOR,TAI,POU,9,14,12,11,Prestance,Puissance,Corpulence,Volonté,45 %,70 %,60 %,55 %,Valeurs dérivées"
    text += ",Impact,Points de Vie,Santé Mentale,+2,13,55,Compétences d’occupation,Piloter* (barge),40 %"
    marin = one(text.replace(",", "\n"))
    assert [marin.characteristics[key] for key in ("APP", "STR", "SIZ", "POW")] == [9, 14, 12, 11]
    assert (marin.damage_bonus, marin.hit_points.max, marin.sanity.current) == ("+2", 13, 55)
    assert skills(marin) == {"Piloter (barge)": 40}


@pytest.mark.parametrize(
    "rows",
    [
        "Strength (STR): 50 (25/10)\nConstitution (CON): 60 (30/12)\nDexterity: 70/35/14",
        "STR 50 25 10\nCON 60 30 12\nDEX 70 35 14",
        "STR - 50 | CON - 60 | DEX - 70",
        "STR50CON60DEX70",
        "STR....50, CON....60, DEX....70",
        "STR\tCON\tDEX\n50\t60\t70",
        "| STR | CON | DEX |\n|:-:|---|---|\n| 50 | 60 | 70 |",
        "<table><tr><th>STR</th><th>CON</th><th>DEX</th></tr><tr><td>50</td><td>60</td><td>70</td></tr></table>",
        "STR 50 CON 60 DEX 70\n\n12 gauge 40%, damage 4D6",
    ],
)
def test_ways_to_lay_the_values_out(rows):
    tom = one(f"Tom Reed\n{rows}")
    assert (tom.name, [tom.characteristics[key] for key in ("STR", "CON", "DEX")]) == ("Tom Reed", [50, 60, 70])


@pytest.mark.parametrize(
    ("rows", "edition"),
    [
        ("STR 12 CON 11 SIZ 14 SAN 80\nSkills: Law 90%", "classic"),
        ("STR 140 CON 110 SIZ 210 POW 42 HP 160", "classic"),
        ("STR 44 CON 30 SIZ 50 DEX 12 POW 14", "classic"),
        ("STR 5 CON 20 SIZ 5 Build -2", "seventh"),
        ("STR 60 CON 60 SIZ 60 HP 24", "seventh"),
        ("STR 3D6×5 CON 2D6×5 SIZ 1D6×5", "seventh"),
    ],
)
def test_the_edition_is_guessed(rows, edition):
    assert one(rows).ruleset == edition


@pytest.mark.parametrize(
    ("written", "damage", "bonus"),
    [
        *((f"1D6 + {word}", "1D6", "full") for word in ("DB", "db", "bd", "damage bonus", "Impact", "Imp")),
        *((f"d4+{word}", "1D4", "half") for word in ("1/2 DB", "half DB", "½DB", "DB/2")),
        ("1W6 + 2", "1D6+2", "none"),
        ("１Ｄ８−１", "1D8-1", "none"),
        ("1D3/12 hours", "1D3", "none"),
        ("2D6 + poison", "2D6", "none"),
        ("damage bonus", "0", "full"),
    ],
)
def test_damage_as_people_write_it(written, damage, bonus):
    character = one(f"{ROWS}Bite 40%, damage {written}")
    assert (attacks(character), character.damage_bonus) == ([("Bite", 40, damage, bonus)], None)


def test_prose_is_not_taken_for_values():
    ada = one(
        f"Dr. Ada Crane\nShe has been here for 30 years and her POW 90 is\nonly a rumour.\n\n{ROWS}"
        "If pressed she will move 20 yards away. There is a 50% chance that she screams."
    )
    assert (ada.name, ada.characteristics, ada.move, ada.skills) == ("Dr. Ada Crane", VALUES, None, ())
    assert "Not used on line 7: 20, 50%" in said(*ada.left_out)


@pytest.mark.parametrize("value", ["5O", "12,00", "4.5", "50 60"])
def test_a_doubtful_value_is_left_out_and_named(value):
    ada = one(f"CON 50 STR {value} SIZ 50 DEX 50 APP 50 INT 50 POW 50 EDU 50")
    assert (ada.characteristics["STR"], "STR" in said(*ada.left_out)) == (None, True)


def test_a_sheet_typed_by_hand():
    tom = one(f"Name: Tom Reed\nAge: 29\nMP: 4/13\n{ROWS}Skills: Law 45, Swim 60\nEquipment: lamp (oil, old), rope")
    assert (tom.name, tom.age, points(tom.magic_points)) == ("Tom Reed", 29, (4, 13))
    assert skills(tom) == {"Law": 45, "Swim": 60}
    assert [each.name for each in tom.possessions] == ["lamp (oil, old)", "rope"]


@pytest.mark.parametrize(
    "line",
    ["Bite: 1D6 (50%)", "Weapons: Bite 1D6, 50%", "Bite (50%, 1D6)", "Bite 50% (Hard 25%/Extreme 10%), damage 1D6."],
)
def test_ways_to_write_an_attack(line):
    hound = one(ROWS + line)
    assert (attacks(hound), hound.weapons[0].note, hound.skills) == ([("Bite", 50, "1D6", "none")], "", ())


def test_words_that_only_look_like_labels():
    beast = one("STR 90 CON 80 SIZ 90\nMove ::: 9\nArmor: 4 points; weapons melt\nSanity Loss: 1D3/1D20 Sanity points")
    assert (beast.move, beast.armour_note, beast.loss) == (9, "4 points; weapons melt", "1D3/1D20")
    assert "could not be read" not in said(*beast.left_out)
