"""An actor's biography, whose sections are titled freely and in the table's language."""

from collections.abc import Iterator

from app.features.imports.preview import Written
from app.features.imports.remarks import Remarks
from app.formats.documents import Node
from app.formats.foundry.records import prose
from app.words import fold

_CLUES = {
    "description": ("descri", "appearance", "apparence"),
    "beliefs": ("ideolog", "belief", "croyance"),
    "people": ("people", "personnes"),
    "places": ("location", "place", "lieu"),
    "possessions": ("possession", "biens"),
    "traits": ("trait",),
    "scars": ("injur", "scar", "cicatrice", "sequelle", "blessure"),
    "afflictions": ("phobi", "mania", "manie"),
    "tomes": ("tome", "spell", "ouvrage", "sortilege"),
    "encounters": ("encounter", "rencontre"),
}


def read_biography(actor: Node, remarks: Remarks) -> Iterator[Written]:
    for section in (*actor["biography"].members, actor["personalDescription"], actor["backstory"]):
        if text := prose(section):
            title = remarks.line(section["title"].text)
            heading = next((key for key, clues in _CLUES.items() if any(clue in fold(title) for clue in clues)), None)
            text = f"{title}\n{text}" if title and not heading else text
            yield Written(heading=heading or "description", text=remarks.passage(text))
