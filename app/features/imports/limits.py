"""The limits on what an import reads."""

from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

MOST_MEGABYTES = 20
LARGEST_FILE = MOST_MEGABYTES * 1_000_000
LONGEST_PASTE = 200_000
DEEPEST = 64
MOST_VALUES = 1_000_000
MOST_DOCUMENTS = 5000
MOST_ENTRIES = 500
LONGEST_LIST = 200
MOST_IN_A_TABLE = 100
# Characters of text, counted again for each person who shares it.
MOST_SHARED = 2_000_000

# The bounds of `Paragraph`, `LongText`, `Score`, `Points` and `Percentage`, which what is read must fit.
LONGEST_PASSAGE = 2000
LONGEST_TEXT = 20_000
HIGHEST_SCORE = 999
HIGHEST_POINTS = 9999
HIGHEST_PERCENTAGE = 99

FILE_TOO_LARGE = _("That file is too large to import: {megabytes} MB at most.", megabytes=MOST_MEGABYTES)


def count_entries(count: int, most: int = MOST_ENTRIES) -> None:
    if count > most:
        raise Refusal(Code.TOO_LARGE, _("At most {most} characters and books can be read at once.", most=most))
