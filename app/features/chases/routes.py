"""A route as text: one obstacle to a line, typed or taken from a page of the case file."""

import re
from collections.abc import Iterator
from itertools import pairwise

from app.engine.models.fields import LONGEST_NAME
from app.engine.play import Play
from app.features.chases.chasing import Chasing
from app.features.chases.facts import GroundChanged
from app.features.chases.track import FARTHEST, Chase, Obstacle, obstacles_in
from app.features.lists.lines import at_line
from app.features.pages.index import once_each
from app.features.pages.markdown import plain, readable, tokens_of
from app.features.pages.pages import Page
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _, fold

_ABOUT_A_CHASE = re.compile(r"\b(?:chases?|pursuit|poursuites?|obstacles|hazards)\b", re.IGNORECASE)
_BULLET = re.compile(r"\s*(?:[-*•–—]|[0-9]{1,3}[.)])\s+")
_NAME_ENDS = (re.compile(r"[:;|\t]|\s[-–—]\s"), re.compile(r"[,(]"))
_CLEAR = frozenset({"", "clear", "clearground", "nothing", "libre", "voielibre", "rien", "degage"})


def name_and_rest(line: str) -> tuple[str, str]:
    end = next(filter(None, (each.search(line) for each in _NAME_ENDS)), None)
    name, rest = (line[: end.start()], line[end.end() :]) if end else (line, "")
    if len(name := " ".join(name.split())) > LONGEST_NAME:
        reason = _("“{name}” can be {most} characters long at most.", name=name[:20] + "…", most=LONGEST_NAME)
        raise Refusal(Code.INVALID, reason)
    return name, rest.strip()


def lay(play: Play, obstacle: Obstacle) -> Obstacle:
    """Put an obstacle in its gap, in place of whatever was there."""
    old = obstacles_in(play.table, Obstacle, obstacle.chase).get(obstacle.after)
    return play.put(obstacle.but(id=old.id, rank=old.rank)) if old else play.add(obstacle)


def lay_route(play: Play, chase: Chase, first: int, text: str) -> None:
    """Each line takes the next gap. A dash, or "clear", leaves one as it is."""
    lines = [(number, line) for number, line in enumerate(text.replace("\ufeff", "").split("\n"), 1) if line.strip()]
    if first + len(lines) > FARTHEST:
        raise Refusal(Code.NO_WAY, _("A chase has {most} locations at most.", most=FARTHEST), field="lines")
    laid = []
    for after, (number, line) in enumerate(lines, first):
        words = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
        if fold("".join(filter(str.isalnum, words))) not in _CLEAR:
            with at_line(number, line):
                laid.append(lay(play, Chasing.of(play.table).read_obstacle(play.table, chase, after, words.strip())))
    if laid:
        play.note(GroundChanged(names=tuple(each.name for each in laid)))


@once_each
def route_on(page: Page) -> str:
    """The first list or table under a heading that speaks of a chase."""
    return "\n".join(_items(page)) if _ABOUT_A_CHASE.search(f"{page.title} {page.body}") else ""


def _items(page: Page) -> Iterator[str]:
    """The items of that list, or the rows of that table."""
    wanted, inside, cells = bool(_ABOUT_A_CHASE.search(page.title)), False, list[str]()
    for before, token in pairwise(tokens_of(readable(page.body).replace("\xa0", " "))):
        words = " ".join(plain(token.children).split())
        if before.type == "heading_open":
            wanted = bool(_ABOUT_A_CHASE.search(f"{page.title} {words}"))
        elif not inside and before.type == "paragraph_open" and not before.level and words.endswith(":"):
            # A sentence may introduce it, in place of a heading.
            wanted = wanted or bool(_ABOUT_A_CHASE.search(words))
        elif wanted and not before.level and before.type in ("bullet_list_open", "ordered_list_open", "table_open"):
            inside = True
        elif inside and not token.level:
            return
        elif inside and before.type == "td_open":
            # A column of row numbers is no name.
            cells += [words] if words and (cells or not words.isdecimal()) else []
        elif inside and token.type == "tr_close" and cells:
            yield "; ".join(cells)
            cells = []
        elif inside and token.type == "inline" and before.type == "paragraph_open" and token.level == 3:
            yield words
