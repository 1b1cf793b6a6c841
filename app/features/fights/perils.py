"""The warning that the clock has stopped for someone's life."""

from collections.abc import Sequence

from app.engine.journal import Fact
from app.engine.play import Play
from app.features.fights.rounds import in_peril
from app.features.notices.notices import Notice


class PerilNotice(Notice, tag="peril_notice"):
    """It is removed once everyone that it warns of is safe, or dead."""

    endangered: tuple[str, ...] = ()

    def settle(self, play: Play) -> None:
        if in_peril(play.table).keys().isdisjoint(self.endangered):
            play.remove(self)


def warn_of_peril(play: Play, fact: Fact, endangered: Sequence[str]) -> None:
    play.note(fact)
    play.add(PerilNotice(fact=fact, action=play.action, for_keeper=True, endangered=tuple(endangered)))
