"""A case file of any size, in play."""

from random import Random

from benchmarks.party import Party

# Of every ten pages.
_FOLDERS = ("Scenes", "Scenes", "NPCs", "NPCs", "Locations", "Clues", "Clues", "Handouts", "Notes", "Notes")
_WORDS_A_PAGE = 400
_VOCABULARY = 20_000


def _notes(count: int, scenario: str) -> list[tuple[str, tuple[str, str]]]:
    """As the files of a form."""
    chance = Random(0)
    words = ["".join(chance.choices("etaoinshrdlu", k=chance.randint(3, 9))) for _ in range(_VOCABULARY)]
    return [
        (
            "files",
            (
                f"{scenario}/{_FOLDERS[number % len(_FOLDERS)]}/Leaf {number}.md",
                f"{' '.join(chance.choices(words, k=_WORDS_A_PAGE))}\n\nThe tide puts out the lantern: a Listen roll, "
                f"then 1/1D6. See [[Leaf {chance.randrange(count)}]] and [[Leaf {chance.randrange(count)}]].",
            ),
        )
        for number in range(count)
    ]


def add_a_case_file(party: Party, count: int, scenario: str = "Marsh") -> None:
    pages = party.bring(_notes(count, scenario))
    first = {kind: next(each["id"] for each in pages if each["kind"] == kind) for kind in ("scene", "person", "clue")}
    party.do("play_scene", scene=first["scene"])
    party.do("meet", person=first["person"])
    party.do("reveal_clue", clue=first["clue"])
    party.read_notices()
