"""A party of three, and all that each seat is shown of it."""

import re
from contextlib import contextmanager

from app.engine.seats import Seat, seat_for
from app.engine.setup import Setup
from app.engine.views.screens import Viewer
from app.features.campaigns.campaigns import begin
from app.features.fights.creatures import Creature
from app.features.presence.whereabouts import groups
from app.refusal import Refusal
from app.store.saving import Campaign
from app.web.api.view import api_view
from app.web.languages import say
from app.web.screens import page_for, screen_for
from tests.support.game import Game

PERCENTILE = {"hit_points": "30", "loss": "1/1D4", "attacks": "Claws 50% 1D4"}
SPECIES = {"seventh": PERCENTILE, "classic": PERCENTILE, "metal": {"tension": 2}}


class Party(Game):
    def __init__(self, ruleset="seventh", seed=0):
        super().__init__(ruleset, seed)
        self.ruleset, self.metal = ruleset, ruleset == "metal"
        self.track = "tension" if self.metal else "sanity"
        self.ada, self.ben, self.cy = (self.add(name) for name in ("Ada", "Ben", "Cy"))

    # Doing

    def made(self, type, /, **fields):
        return self.keeper(type, **fields).made.id

    def split(self, *groups):
        return self.keeper("split_party", groups=groups)

    def horror(self, **fields):
        if self.metal:
            return self.keeper("tension_check", boxes=2, **fields)
        return self.keeper("sanity_check", loss="2/2", **fields)

    def kill(self, who):
        return self.keeper("set_condition", investigator=who, condition="dead")

    def bury(self, who, **fields):
        self.kill(who)
        return self.keeper("lay_to_rest", investigator=who, **fields)

    def species(self, name="Ghoul"):
        return self.made("add_species", name=name, **SPECIES[self.ruleset])

    def ambush(self, *against, name="Ghoul"):
        return self.made("bring_creatures", species=self.species(name), fight=True, against=against or None)

    def handout(self, title="Letter", to=()):
        id = self.made("write_handout", title=title, text=f"The text of {title}.")
        if to:
            self.keeper("show_handout", handout=id, investigators=to)
        return id

    def item(self, who, name="Torch"):
        return self.made("add_belonging", investigator=who, name=name)

    def lie(self, who, kind, /, **fields):
        return self.keeper("plant_delusion", investigator=who, kind=kind, force=True, **fields)

    def open_screen(self):
        id = self.keeper("open_screen").made.seat
        return self.table.get(Seat, id)

    @contextmanager
    def undone(self):
        """What is done inside must change something, and be undone exactly."""
        before, earlier = self.state(), len(self.history)
        yield
        assert self.state() != before
        for action in reversed(self.history[earlier:]):
            self.keeper("undo", action=action.id)
        assert self.state() == before

    # Looking, from an investigator's id, a seat, or for the keeper nothing

    def _seat(self, who):
        if who is None:
            return seat_for(self.table, "keeper")
        return self.table.get(Seat, who.id) if isinstance(who, Seat) else self.seat(who)

    def _campaign(self):
        return Campaign("campaign", 0, self.table, self.lines)

    def view(self, who=None):
        return api_view(self._campaign(), self._seat(who), "en").model_dump(mode="json")

    def seen(self, who, by=None):
        """Someone's entry in a view: by default, their own player's."""
        return next(each for each in self.view(by or who)["investigators"] if each["id"] == who)

    def names(self, who, part):
        return [each.get("name") or each["title"] for each in self.seen(who)[part]]

    def clues(self, who=None):
        return [each["text"] or each["handout"]["title"] for each in self.view(who)["clues"]]

    def slots(self, who=None):
        seat = self._seat(who)
        page = page_for(self.table, seat, "en", who if isinstance(who, str) else None)
        return {name: str(page.regions(some)) for name, some in screen_for(self._campaign(), seat, page, ()).items()}

    def dialog(self, who, name):
        viewer = Viewer.of(self.seat(who), self.table, shown=who)
        return self.table.ruleset.dialogs[name].context(viewer)

    def everything(self, who):
        """A player's page, API view and dialogs. The page holds their whole journal."""
        dialogs = {
            name: self.dialog(who, name) for name, each in self.table.ruleset.dialogs.items() if "player" in each.roles
        }
        return {**self.slots(who), "api": self.view(who), "dialogs": repr(dialogs)}

    def answer_to(self, who, type, /, **fields):
        """What a player is told of a command of theirs."""
        try:
            outcome = self.player(who, type, **fields)
        except Refusal as refusal:
            return refusal.code, say(refusal.reason, "en")
        return outcome.made, outcome.action is not None

    def groups(self):
        return [[each.name for each in group] for group in groups(self.table)]

    def fighters(self, who=None):
        return sorted(each["name"] for each in (self.view(who)["fight"] or {"fighters": ()})["fighters"])

    def creatures(self):
        return [each.name for each in self.table.all(Creature)]


class Demo(Party):
    def __init__(self, ruleset, language):
        super().__init__(ruleset)
        self.history, self.lines = [], {}
        setup = Setup(name="Gull Point", language=language, options=self.table.ruleset.options())
        self._keep(begin(self.table.ruleset, setup, self.chance, browser="laptop", demo=True))


def without_ids(seen):
    """Each id is numbered as it first appears, so two that should be one, or one that should be two, still show."""
    met = {}
    return re.sub(r"[0-9a-f]{16}", lambda match: f"id{met.setdefault(match[0], len(met))}", repr(seen)).split("\\n")
