"""The promise: nothing that reaches a player tells a delusion from its true twin.

Each test plays two campaigns on a real server, which differ only in that one thing is real in the first and forged
in the second, and compares all that the player is sent.
"""

import json
import re
from contextlib import ExitStack
from io import BytesIO

import pytest
from PIL import Image

from tests.support.api import Keeper
from tests.support.rulesets import ONE_PER_FAMILY

SKILL = {"seventh": "listen", "metal": "sailor"}
TRACK = {"seventh": "sanity", "metal": "tension"}


class Evening:
    def __init__(self, server, ruleset):
        self.ruleset, self.keeper = ruleset, Keeper(server, ruleset)
        self.ada, self.ben = self.keeper.player("Ada", skills={SKILL[ruleset]: 30}), self.keeper.player("Ben")
        self.who = {"investigator": self.ada.investigator}
        if ruleset == "seventh":
            self.keeper.do("set_insanity", insanity="temporary", hours=5, **self.who)
        else:
            self.keeper.do("tension_check", boxes=16, **self.who)
        self.torch = self.keeper.do("add_belonging", name="Torch", **self.who)["id"]
        self.come, self.flee = self.handout("Come", "Come at once.", "red"), self.handout("Flee", "Flee.", "blue")

    def handout(self, title, text, colour):
        file = BytesIO()
        Image.new("RGB", (30, 20), colour).save(file, "PNG")
        picture = self.keeper.api.post(f"{self.keeper.path}/pictures", content=file.getvalue()).json()["id"]
        return self.keeper.do("write_handout", title=title, text=text, picture=picture)["id"]

    def true(self, type, **fields):
        return self.keeper.do(type, **self.who, **fields)

    def forged(self, kind, **fields):
        return self.keeper.do("plant_delusion", kind=kind, truth="Not so.", **self.who, **fields)

    def roll(self, high):
        """Against the skill. Between its two values, for a false one, so that the truth would say otherwise."""
        if self.ruleset == "seventh":
            return self.ada.send("skill_check", skill="listen", rolls={"check": 99 if high else 45}, **self.who)
        dice = self.ada.sheet()["skills"]["sailor"]["score"]
        return self.ada.send("pool_check", skill="sailor", rolls={"pool": [6 if high else 3] * dice}, **self.who)


def own_version(evening, forged):
    if forged:
        evening.forged("handout", handout=evening.flee, instead_of=evening.come)
    return evening.true("show_handout", handout=evening.come if forged else evening.flee)


def from_a_draft(evening):
    return evening.keeper.do("spring_delusion", delusion=evening.forged("whisper", text="Cold.", draft=True)["id"])


# For each kind, the true act and its forgery.
TWINS = {
    "spoken": (lambda e: None, lambda e: e.forged("spoken", text="She is at the door.")),
    "whisper": (lambda e: e.true("whisper", text="Cold."), lambda e: e.forged("whisper", text="Cold.")),
    "draft": (lambda e: e.true("whisper", text="Cold."), from_a_draft),
    "handout": (lambda e: e.true("show_handout", handout=e.flee), lambda e: e.forged("handout", handout=e.flee)),
    "own version": (lambda e: own_version(e, False), lambda e: own_version(e, True)),
    "gift": (
        lambda e: e.true("add_belonging", name="A key", note="Warm"),
        lambda e: e.forged("possession", name="A key", note="Warm"),
    ),
    "loss": (
        lambda e: e.keeper.do("remove_belonging", belonging=e.torch),
        lambda e: e.forged("possession", belonging=e.torch),
    ),
    "track": (
        lambda e: e.true("adjust", track=TRACK[e.ruleset], by=9),
        lambda e: e.forged("number", track=TRACK[e.ruleset], by=9),
    ),
    "skill": (
        lambda e: e.true("adjust", track=SKILL[e.ruleset], by=25),
        lambda e: e.forged("number", track=SKILL[e.ruleset], by=25),
    ),
}


def go_on(evening, _act):
    """The player lives with it, and acts on it."""
    ada, who = evening.ada, evening.who
    yield evening.roll(high=False)
    yield evening.roll(high=True)
    yield ada.send("edit_sheet", skills={SKILL[evening.ruleset]: 60}, **who)
    yield ada.send("add_belonging", name="Matches", **who)
    evening.true("adjust", track=TRACK[evening.ruleset], by=1)
    evening.true("show_handout", handout=evening.handout("Later", "A later letter.", "green"))
    yield ada.send("remove_belonging", belonging=evening.torch)
    yield ada.send("remove_belonging", belonging=ada.sheet()["belongings"][0]["id"])
    yield ada.send("dismiss_notice", notice=ada.view()["notices"][0]["id"])
    yield ada.send("reality_check", doubt="All of it", **who)


def undo(evening, act):
    if act:
        evening.keeper.do("undo", action=act["action"])
    yield from ()


def all_that_is_sent(server, ruleset, act, then):
    evening = Evening(server, ruleset)
    ada, browser, seen = evening.ada, evening.ada.browser(), []

    def look():
        query = {"investigator": ada.investigator}
        pages = [browser.get(path, params=query) for path in ("", "journal", "dialogs/edit_sheet", "dialogs/doubt")]
        pictures = [browser.get(path) for path in re.findall(r'src="(pictures/\w+)"', pages[0].text)]
        for response in (*pages, *pictures, ada.api.get(ada.path)):
            seen.append((response.status_code, sorted(response.headers), response.content.decode("latin-1")))

    with ExitStack() as stack:
        hers, his = stack.enter_context(ada.live(browser)), stack.enter_context(evening.ben.live())
        done = act(evening)
        seen.append(hers.frames())
        assert his.frames() == []
        look()
        for answer in then(evening, done):
            seen += [answer.status_code, answer.text, [patch for frame in hers.frames() for patch in frame]]
        seen.append(hers.frames())
        look()
    return without_ids(json.dumps(seen, indent=0, ensure_ascii=False))


def without_ids(text):
    """Each id is numbered as it first appears, so two that should be one, or one that should be two, still show."""
    met = {}
    return re.sub(r"\b[0-9a-f]{16}\b", lambda match: f"id{met.setdefault(match[0], len(met))}", text).split("\n")


@pytest.mark.parametrize("then", [go_on, undo])
@pytest.mark.parametrize("kind", TWINS)
@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
def test_a_delusion_cannot_be_told_from_its_true_twin(any_server, ruleset, kind, then):
    true, forged = (all_that_is_sent(any_server, ruleset, act, then) for act in TWINS[kind])
    assert forged == true


def test_the_comparison_does_notice_a_difference(any_server):
    one, other = (
        all_that_is_sent(any_server, "seventh", lambda e, by=by: e.true("adjust", track="sanity", by=by), go_on)
        for by in (8, 9)
    )
    assert one != other
