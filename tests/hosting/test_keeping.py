"""Daily backups, a full disk, and exports too large to hold in memory."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from PIL import Image

from app.store.backups import DAILY_BACKUPS, back_up_daily
from app.web.files import packing
from benchmarks.usage import MEASURABLE, peak_megabytes
from tests.formats.lucid.helpers import evening, export, keeper_of, send_campaign
from tests.support.api import Keeper, client
from tests.support.game import refused
from tools.server import Server


def test_a_few_daily_backups_are_kept_and_idle_days_push_none_out(tmp_path):
    def kept():
        return sorted(each.stem[-2:] for each in tmp_path.glob("backups/daily-*"))

    file, days = tmp_path / "lucid.sqlite3", (date(2027, 1, 1) + timedelta(days=n) for n in range(31))
    with Server({"LUCID_DATA_DIR": str(tmp_path)}) as server:
        back_up_daily(file, next(days))
        assert kept() == []
        keeper = Keeper(server)
        for _day in range(DAILY_BACKUPS + 2):
            keeper.do("next_round")
            back_up_daily(file, next(days))
        back_up_daily(file, next(days))
    assert kept() == ["04", "05", "06", "07", "08"]
    with closing(sqlite3.connect(tmp_path / "backups" / "daily-2027-01-08.sqlite3")) as backup:
        assert backup.execute("SELECT id FROM campaigns").fetchall() == [(keeper.campaign,)]


def test_a_backup_that_would_fill_the_disk_is_refused_aloud(tmp_path, monkeypatch):
    with closing(sqlite3.connect(file := tmp_path / "lucid.sqlite3")) as database:
        database.execute("CREATE TABLE campaigns AS SELECT 'a' AS id, 1 AS version")
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=file.stat().st_size))
    with pytest.raises(OSError, match="twice"):
        back_up_daily(file, date(2027, 1, 1))
    assert not list(tmp_path.glob("backups/*"))


def scan(side, **options):
    """Noise, which nothing compresses."""
    file = BytesIO()
    Image.frombytes("RGB", (side, side), os.urandom(3 * side * side)).save(
        file, "WEBP", quality=85, method=0, **options
    )
    return file.getvalue()


def add_scans(keeper, count, data):
    for number in range(count):
        picture = keeper.api.post(f"{keeper.path}/pictures", content=data).raise_for_status().json()["id"]
        keeper.do("write_handout", title=f"Scan {number}", picture=picture)
    return picture


@pytest.fixture
def cramped(tmp_path):
    """A server on a disk of 20 MB, and its folder."""
    small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mounting = f"mount -t tmpfs -o size=20m small {tmp_path}"
    if sys.platform != "linux" or subprocess.run([*small_disk, mounting], capture_output=True).returncode:
        pytest.skip("this needs a mount namespace of its own")
    command = [*small_disk, f"{mounting} && exec {sys.executable} -m app serve"]
    with Server({"LUCID_DATA_DIR": str(tmp_path)}, command) as server:
        yield server, Path(f"/proc/{server.process.pid}/root{tmp_path}")


def fill(folder, but=0):
    with suppress(OSError):
        (folder / "films").write_bytes(bytes(20_000_000))
    os.truncate(folder / "films", (folder / "films").stat().st_size - but)


def test_a_campaign_is_deleted_from_a_full_disk_and_makes_room(cramped):
    server, folder = cramped
    doomed, other = evening(server)[0], Keeper(server)
    add_scans(doomed, 6, scan(600))
    fill(folder)
    while other.send("write_notes", text=os.urandom(5000).hex()).is_success:
        pass
    assert doomed.api.delete(doomed.path).status_code == 204
    assert doomed.api.get(doomed.path).status_code == 404
    other.do("next_round")


def test_a_long_command_that_does_not_fit_leaves_the_room_to_others(cramped):
    server, folder = cramped
    keeper, other = Keeper(server), Keeper(server)
    for name in "ABCDEF":
        keeper.do("set_treatment", investigator=keeper.player(name).investigator, kind="therapy", skill=90)
    fill(folder, but=600_000)
    assert keeper.send("advance_time", days=7300).status_code == 507
    for _ in range(10):
        other.do("roll_dice", dice="1D6")


def test_a_campaign_with_pictures_downloads_as_a_zip_that_opens_even_packed_again(any_server):
    keeper = evening(any_server)[0]
    download = keeper.browser().get("export")
    assert ".lucid.zip" in download.headers["content-disposition"]
    assert ".lucid.json" in Keeper(any_server).browser().get("export").headers["content-disposition"]
    again = BytesIO()
    with ZipFile(BytesIO(download.content)) as original, ZipFile(again, "w") as copy:
        for name in original.namelist():
            copy.writestr(f"Gull Point/{name}", original.read(name))
            copy.writestr(f"__MACOSX/Gull Point/{name}", "resource fork")
    for data in (download.content, again.getvalue()):
        assert export(keeper_of(any_server, send_campaign(any_server, data))) == export(keeper)
    assert send_campaign(any_server, download.content[:-40]).json()["code"] == "cut_short"


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_a_large_file_read_in_pieces_is_the_same_as_one_read_whole(any_server, tmp_path, monkeypatch, ending):
    data = export(evening(any_server)[0])
    (upload := tmp_path / "upload").write_bytes(data.replace(b"\n", ending))
    monkeypatch.setattr(packing, "READ_WHOLE", 0)
    monkeypatch.setattr(packing, "LARGEST_WHOLE", data.index(b'"journal":[') + 2000)
    packing.pack(packing.unpack(upload), tmp_path / "again", zipped=False)
    assert (tmp_path / "again").read_bytes() == data
    upload.write_bytes(data[: data.rindex(b'"webp"')])
    with refused("cut_short"):
        packing.unpack(upload)


@pytest.mark.skipif(not MEASURABLE, reason="memory is read from /proc")
def test_an_export_of_over_200_megabytes_opens_within_300_of_memory(tmp_path):
    with Server({"LUCID_DATA_DIR": str(tmp_path)}) as server:
        last = add_scans(keeper := Keeper(server), 108, scan(8))
    # As heavy as scans, and far quicker to encode and decode.
    data = scan(8, icc_profile=os.urandom(1_900_000))
    with closing(sqlite3.connect(tmp_path / "lucid.sqlite3")) as database, database:
        database.execute("UPDATE picture_files SET data = ?", (data,))
    with Server({"LUCID_DATA_DIR": str(tmp_path)}) as server:
        http, seat = client(server), {"Authorization": f"Bearer {keeper.token}", "Accept-Encoding": "identity"}
        for zipped in (False, True):
            file = http.get(f"{keeper.path}/export", params={"zipped": zipped}, headers=seat, timeout=300).content
            assert len(file) > 200_000_000
            copy = keeper_of(server, send_campaign(server, file, timeout=300))
            assert copy.api.get(f"{copy.path}/pictures/{last}").content == data
        assert peak_megabytes(server) < 300
