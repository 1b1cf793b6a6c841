"""The table that is timed: six investigators in mid-campaign, with a case file, books, delusions and creatures."""

import httpx

from benchmarks.case_file import add_a_case_file
from benchmarks.party import CAMPAIGNS, Party

_PLAYERS = ("Ada", "Basil", "Cora", "Denis", "Edith", "Felix")
CHARACTERISTICS = {"STR": 50, "CON": 60, "SIZ": 60, "DEX": 50, "APP": 50, "INT": 70, "POW": 80, "EDU": 70}
_SKILLS = {"library_use": 60, "spot_hidden": 55, "listen": 45, "psychology": 40, "handgun": 45, "language:Latin": 50}
_LETTER = "The tide has not come in since Tuesday, and the keeper of the light will not say why. " * 6
_ENTRIES_EACH = 6
_HANDOUTS = 12
_PAGES = 20
# Enough to fill every page's journal.
_ROLLS = 70


def mid_campaign(http: httpx.Client, scale: int = 1) -> bytes:
    """As an export, so that it can be opened any number of times. `scale` multiplies all that is on the table."""
    party = Party(http, http.post(CAMPAIGNS, json={"name": "Gull Point", "ruleset": "seventh"}))
    ids = [_investigator(party, f"{name} {number}") for number in range(scale) for name in _PLAYERS]
    _books(party, ids)
    for _each in range(scale):
        _creatures(party)
    for number in range(_HANDOUTS * scale):
        handout = party.do("write_handout", title=f"Letter {number}", text=_LETTER)["id"]
        party.do("show_handout", handout=handout, investigators=ids[number % 2 :: 2])
    add_a_case_file(party, _PAGES * scale)
    party.do("sanity_check", loss="1/1D4", source="The drowned bell")
    party.do("advance_time", days=1)
    for mad in ids[len(_PLAYERS) - 1 :: len(_PLAYERS)]:
        party.do("set_insanity", investigator=mad, insanity="indefinite")
        party.do("plant_delusion", investigator=mad, kind="number", track="sanity", by=5)
        party.do("plant_delusion", investigator=mad, kind="whisper", text="The stairs have one step more tonight.")
    for number in range(_ROLLS):
        party.do("skill_check", investigator=ids[number % len(ids)], skill="spot_hidden")
    party.read_notices()
    return party.get("/export").content


def _investigator(party: Party, name: str) -> str:
    id: str = party.do("add_investigator", name=name, characteristics=CHARACTERISTICS, skills=_SKILLS)["id"]
    party.do("add_weapon", investigator=id, model="revolver")
    party.do("add_affliction", investigator=id, kind="phobia")
    for number in range(_ENTRIES_EACH):
        party.do("add_belonging", investigator=id, name=f"Keepsake {number}")
        party.do("write_backstory", investigator=id, heading="traits", text=f"Habit {number}")
    return id


def _books(party: Party, readers: list[str]) -> None:
    figures = {"loss": "1D4", "mythos_initial": 2, "mythos_full": 4, "rating": 18, "weeks": 8}
    for number, reader in enumerate(readers):
        tome = party.do("add_tome", title=f"Tidal Psalms {number}", contents=_LETTER, **figures)["id"]
        party.do("hand_tome", investigator=reader, tome=tome)
        party.do("grant_spell", investigator=reader, spell=party.do("add_spell", name=f"Still the Bell {number}")["id"])
        if number % 2:
            party.do("start_study", investigator=reader, tome=tome, aim="skim", hours=400)


def _creatures(party: Party) -> None:
    for name in ("Drowned sailor", "Lamp-eater", "Thing in the cistern"):
        species = party.do("add_species", name=name, characteristics={"CON": 60, "SIZ": 65, "DEX": 50}, loss="0/1D6")
        party.do("bring_creatures", species=species["id"], count=2, fight=False)
