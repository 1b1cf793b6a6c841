"""A file is its user's input: it opens and works, or it is refused with the cause."""

import json
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest

from app.formats.lucid.campaign_file import read_campaign
from app.formats.lucid.envelope import INVESTIGATOR
from app.refusal import Refusal
from app.rulesets.registry import RULESETS
from app.web.files.rehearsal import rehearse_campaign
from app.web.languages import say
from tests.formats.lucid.helpers import bring, export, played, png, send_campaign, write_campaign
from tests.support.api import Keeper
from tests.web.visits import refused

CAMPAIGN = (Path(__file__).parent / "samples" / "campaign-1.json").read_bytes()
TRAVELLER = (Path(__file__).parent / "samples" / "investigator-1.json").read_bytes()
NOWHERE = "f" * 16
SHEET = "seventh.investigator"


def edited(edit, file=CAMPAIGN):
    document = json.loads(file)
    edit(document)
    return json.dumps(document).encode()


def the(document, tag):
    return next(each for each in document["things"] if each["tag"] == tag)


def setting(kind, /, **fields):
    return lambda document: the(document, kind).update(fields)


def adding(**thing):
    return lambda document: document["things"].append({"id": NOWHERE, **thing})


def owning(**thing):
    return lambda document: adding(owner=the(document, SHEET)["id"], **thing)(document)


def telling(**fact):
    return lambda document: document["journal"][0]["versions"][0].update(fact=fact)


UNREADABLE = {
    "empty": (b" \n", "not_json", "empty"),
    "a letter": (b"Dear Sir,", "wrong_format", "not exported from Lucid"),
    "a picture": (png(), "wrong_format", "not exported from Lucid"),
    "other JSON": (b'{"name": "left-pad"}', "wrong_format", "not exported from Lucid"),
    "an investigator": (TRAVELLER, "wrong_format", "one investigator"),
    "a slip": (CAMPAIGN.replace(b'"things":[\n', b'"things":[\n,'), "not_json", "line 3, column 1"),
    "a title above": (b"My campaign\n" + CAMPAIGN, "not_json", "line 1, column 1"),
    "said twice": (CAMPAIGN.replace(b'"sanity":55', b'"sanity":9,"sanity":55'), "not_json", "“sanity” twice"),
    "a code page": (CAMPAIGN.decode().encode("cp1252", "replace"), "wrong_encoding", "UTF-8"),
    "deep": (b"[" * 100_000, "too_deep", "nested"),
    "crowded": (b"[" * 13_000_000, "too_large", "more entries"),
    "digits": (b'{"a": ' + b"9" * 9000 + b"}", "unsound_file", "digits"),
    "newer": (edited(lambda d: d.update(version=99)), "newer_version", "version 99"),
    "no version": (edited(lambda d: d.update(version=True)), "wrong_format", "version"),
    "other rules": (edited(lambda d: d.update(ruleset="chess")), "unknown_ruleset", "chess"),
}
UNSOUND = {
    "“things”, entry 1: “dragon” is unknown": lambda d: d["things"][0].update(tag="dragon"),
    "“wings” is unknown": setting(SHEET, wings=2),
    "“metal.spell” belongs to other rules": adding(tag="metal.spell", name="Fog"),
    "“metal.options” belongs to other rules": setting("setup", options={"tag": "metal.options"}),
    "“metal.scene_began” belongs to other rules": telling(tag="metal.scene_began"),
    "“holding” does not belong": adding(tag="holding", seat="x"),
    "“clock” does not belong": telling(tag="clock"),
    f"refers to “{NOWHERE}”": setting("reading", tome=NOWHERE),
    "exactly one “clock”, and that file has 0": lambda d: d["things"].remove(the(d, "clock")),
    "exactly one “keeper”, and that file has 2": adding(tag="seat", role="keeper"),
    "is used twice": lambda d: d["things"].append(d["things"][0]),
    "which “<b>” is not": setting("belonging", id="<b>"),
    "lacks its list of “journal”": lambda d: d.pop("journal"),
    "“sanity” cannot be 500": setting(SHEET, sanity=500),
    "“sanity” cannot be lots": setting(SHEET, sanity="lots"),
    "“skills” cannot be -4": setting(SHEET, skills={"listen": -4}),
    "“CON” is missing": lambda d: the(d, SHEET)["characteristics"].pop("CON"),
    "“loss” cannot be plenty": setting("seventh.tome", loss="plenty"),
    "“now” cannot be 9999": setting("clock", now="9999-01-01T00:00"),
    "“name” can be 500 characters": setting(SHEET, name="A" * 501),
    "“note” holds a character": setting("belonging", note="\0"),
    "years before": setting(SHEET, insane_until=-(10**12)),
    "The sheet of Céleste": setting("affliction", key="no such phobia"),
    "The “study” with the id": setting("study", aim="eating"),
    "entry 1: This “seventh.bout_began” cannot": telling(tag="seventh.bout_began", kind="jig", alone=False),
    "is missing, damaged": lambda d: d["pictures"].clear(),
    "damaged, or not one": lambda d: d["pictures"][0].update(webp=b64encode(b"<svg/>").decode()),
    "not one that Lucid made": setting("picture", width=31),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_what_is_no_campaign_is_refused(any_server, name):
    data, code, cause = UNREADABLE[name]
    assert cause in refused(send_campaign(any_server, data), 422, code)


@pytest.mark.parametrize("cause", UNSOUND)
def test_an_unsound_campaign_is_refused(any_server, cause):
    assert cause in refused(send_campaign(any_server, edited(UNSOUND[cause])), 422, "unsound_file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_wherever_it_is_cut_it_is_said_to_be_cut_short(encoding):
    data = CAMPAIGN.decode().rstrip().encode(encoding)
    for length in range(5, len(data), 37):
        with pytest.raises(Refusal) as caught:
            read_campaign(data[:length])
        assert caught.value.code == "cut_short", data[:length][-30:]


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_edit_is_refused_in_words_or_leaves_a_campaign_that_exports_again(ruleset):
    file, chance, verdicts = write_campaign(played(ruleset, 5, 25).archive()), Random(0), set()
    values = [None, True, -1, 0, 10**14, 1e400, "", "x", NOWHERE, "\ud800", [], [[]], {}, {"tag": []}, {"tag": "clock"}]
    for _ in range(250):
        document = json.loads(file)
        within, key = chance.choice(list(places(document[chance.choice(["things", "things", "journal"])])))
        within[key] = chance.choice(values)
        try:
            archive = read_campaign(json.dumps(document).encode())
            rehearse_campaign(archive)
        except Refusal as refusal:
            verdicts.add(say(refusal.reason, "en").encode() and "refused")
        else:
            verdicts.add(read_campaign(write_campaign(archive)).table == archive.table)
    assert verdicts == {"refused", True}


@pytest.mark.parametrize(
    ("cause", "edit"),
    [
        ("“seat” does not belong", adding(tag="seat", role="keeper")),
        ("“clock” does not belong", adding(tag="clock")),
        ("“scene” does not belong", owning(tag="scene", title="Mine", current=True)),
        ("“evening” does not belong", owning(tag="evening", number=99)),
        ("“clue” does not belong", owning(tag="clue", text="Mine")),
        ("holds 2", lambda d: d["things"].append(d["things"][0] | {"id": NOWHERE})),
        ("“sanity” cannot be -1", setting(SHEET, sanity=-1)),
        ("The sheet of Céleste", setting("affliction", key="no such phobia")),
        ("not one that Lucid made", setting("picture", height=1)),
    ],
)
def test_an_unsound_investigator_changes_nothing(any_server, cause, edit):
    keeper = Keeper(any_server)
    before = export(keeper)
    assert cause in refused(bring(keeper, edited(edit, TRAVELLER)), 422, "unsound_file")
    assert export(keeper) == before


def test_an_investigator_is_refused_where_they_do_not_fit(any_server):
    assert "7th edition" in refused(bring(Keeper(any_server, "metal"), TRAVELLER), 422, "other_ruleset")
    assert "whole campaign" in refused(bring(Keeper(any_server), CAMPAIGN), 422, "wrong_format")
    assert "50 MB" in refused(bring(Keeper(any_server), TRAVELLER.ljust(INVESTIGATOR.largest + 1)), 422, "too_large")
