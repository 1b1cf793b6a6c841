"""`python -m tests.releases.record` keeps a database and exports, as the checked-out commit writes them."""

import gzip
import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from app.rulesets.registry import RULESETS
from tests.engine.test_any_play import COMMANDS_A_GAME, LEAST_GAMES, AnyPlay
from tests.formats.lucid.helpers import evening, export, keeper_of, send_campaign, write_campaign
from tools.server import ROOT, Server

GAMES_KEPT = 4


def most_varied(ruleset):
    """Of some games played at random, the few that hold the most kinds of thing and fact between them."""
    archives, untried = [], set(RULESETS[ruleset].commands)
    for seed in range(LEAST_GAMES):
        play = AnyPlay(ruleset, seed, untried)
        for _command in range(2 * COMMANDS_A_GAME):
            play.send()
        archive = play.game.archive()
        archives.append((archive, {*map(type, archive.table), *(type(line.fact) for line in archive.journal)}))
    seen = set()
    for _game in range(GAMES_KEPT):
        archive, kinds = max(archives, key=lambda each: len(each[1] - seen))
        seen |= kinds
        yield archive


def record(folder, server):
    keepers = {"evening": evening(server)[0]}
    (folder / "evening.campaign.zip").write_bytes(keepers["evening"].browser().get("export").content)
    for ruleset in RULESETS:
        for number, archive in enumerate(most_varied(ruleset), 1):
            keepers[f"{ruleset}-{number}"] = keeper_of(server, send_campaign(server, write_campaign(archive)))
    for name, keeper in keepers.items():
        # So that the database holds a receipt, an action and the hidden lines of an undo.
        keeper.send("roll_dice", {"Idempotency-Key": "kept"}, dice="1D6").raise_for_status()
        keeper.do("undo", action=keeper.do("roll_dice", dice="1D8")["action"])
        keep(folder / f"{name}.campaign.json.gz", export(keeper))
        keep(folder / f"{name}.investigator.json.gz", export(keeper, keeper.view()["investigators"][0]["id"]))
    links = {name: {"campaign": keeper.campaign, "token": keeper.token} for name, keeper in keepers.items()}
    (folder / "keepers.json").write_text(json.dumps(links, indent=1) + "\n")


def keep(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


def main():
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], cwd=ROOT, text=True).strip()
    (folder := Path(__file__).parent / commit).mkdir()
    with TemporaryDirectory() as data:
        with Server({"LUCID_DATA_DIR": data}) as server:
            record(folder, server)
        with closing(sqlite3.connect(Path(data) / "lucid.sqlite3")) as database:
            database.execute("VACUUM INTO ?", (f"{data}/copy",))
        keep(folder / "lucid.sqlite3.gz", Path(data, "copy").read_bytes())


if __name__ == "__main__":
    main()
