"""The horrors met lately, kept so that one click repeats them."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.play import Play
from app.engine.things import Thing
from app.engine.views.screens import Screen, Viewer, single_region
from app.words import _

KEPT = 6


class RecentHorror(Thing, tag="recent_horror"):
    shelf: ClassVar[str] = "horrors"
    counted_as: ClassVar = _("named horrors")
    passing: ClassVar[bool] = True

    label: str
    # The fields of the command that sent it, except who saw it.
    fields: dict[str, str | int | bool]

    @property
    def is_incidental(self) -> bool:
        return True

    def unique_keys(self) -> Collection[Hashable]:
        return [self.label]


def remember(play: Play, label: str, fields: dict[str, str | int | bool]) -> None:
    """Always adds a new thing, so that undoing the later of two sendings brings the earlier back."""
    recent = play.table.all(RecentHorror)
    kept = [each for each in recent if each.label != label][-KEPT + 1 :]
    for horror in recent:
        if horror not in kept:
            play.remove(horror)
    play.add(RecentHorror(label=label, fields=fields))


def recent_slot(viewer: Viewer) -> Screen:
    return single_region("recent", "horrors/recent.html", tuple(reversed(viewer.table.all(RecentHorror))))
