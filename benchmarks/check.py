"""One Sanity check, from its POST to the last of six viewers, beside the floor."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from statistics import median, quantiles

from benchmarks.campaign import mid_campaign
from benchmarks.figures import Figure
from benchmarks.party import Party, client
from benchmarks.setting import Setting
from benchmarks.usage import processor_milliseconds
from benchmarks.wire import Connection, Sample, Viewer, post, sample
from tools.server import Server

WARM_UP = 30


class Evening:
    """A party with its six pages open."""

    def __init__(self, server: Server, party: Party, stack: ExitStack) -> None:
        self._server, self.party = server, party
        self._keeper = stack.enter_context(closing(Connection(server.port)))
        self._viewers = [stack.enter_context(closing(Viewer(server.port, e.live, e.cookie))) for e in party.pages]
        self.first_frames = [viewer.frame() for viewer in self._viewers]
        self.processor: list[float] = []

    def check(self) -> Sample:
        """Undone afterwards, so that every sample meets the same table, with the same full journal."""
        before = processor_milliseconds(self._server)
        timed = sample(self._keeper, self.party.sanity_check(), self._viewers)
        self.processor.append(processor_milliseconds(self._server) - before)
        if b"track-sanity" not in timed.frames[0]:
            raise RuntimeError("the check that was timed cost no Sanity")
        self.party.do("undo")
        for viewer in self._viewers:
            viewer.drain()
        return timed


def measure(setting: Setting) -> Iterator[Figure]:
    with ExitStack() as stack:
        lucid, floor = stack.enter_context(setting.lucid()), stack.enter_context(setting.floor())
        http = stack.enter_context(client(lucid.url))
        evening = Evening(lucid, Party.opening(http, mid_campaign(http)), stack)
        to_floor = stack.enter_context(closing(Connection(floor.port)))
        bare_viewers = [stack.enter_context(closing(Viewer(floor.port, "/live"))) for _page in evening.party.pages]
        bare_check = post("/commands", {"type": "sanity_check"}, {})
        # In turns, so that whatever else the machine is doing weighs on both.
        turns = [
            (evening.check(), sample(to_floor, bare_check, bare_viewers)) for _ in range(WARM_UP + setting.samples)
        ]

    checks, floors = ([each.milliseconds for each in side] for side in zip(*turns[WARM_UP:], strict=True))
    detail = (
        f"{median(checks):.1f} ms against {median(floors):.2f} ms; p95 {quantiles(checks, n=20)[-1]:.1f} ms; "
        f"{median(evening.processor[WARM_UP:]):.1f} ms of the app's processor time"
    )
    yield Figure("A Sanity check to six viewers, against the floor", median(checks) / median(floors), "×", 6, 4, detail)
    sent = median(len(check.frames[0]) for check, _floor in turns[WARM_UP:])
    yield Figure("A Sanity loss, on its player's socket", sent / 1000, " kB", 4, 1)
