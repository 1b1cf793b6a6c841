"""Starting on a keeper's own computer, with what Windows and a Mac do recreated."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress
from io import BytesIO

import httpx
import pytest
from PIL import Image

import run
from app import cli
from tests.hosting.helpers import complaint
from tests.store.helpers import on_postgres
from tests.support.api import Keeper, client
from tools.server import ROOT, Server, free_port


def serving_after(code, *flags):
    return [sys.executable, "-c", f"{code}\nfrom app.cli import cli; cli({['serve', *flags]})"]


def test_scripts_are_scripts_whatever_the_registry_says(tmp_path):
    registry = "import mimetypes\nfor each in ('.js', '.css', '.svg'): mimetypes.add_type('text/plain', each)"
    with Server({"LUCID_DATA_DIR": str(tmp_path)}, serving_after(registry)) as server:
        prefix = "/static/" + client(server).get("/").text.partition('"/static/')[2].partition("/")[0]
        kinds = [client(server).get(prefix + each).headers["content-type"] for each in ("/js/main.js", "/css/base.css")]
    assert [each.partition(";")[0] for each in kinds] == ["text/javascript", "text/css"]


@pytest.mark.skipif(sys.platform == "win32", reason="it links the checkout's folders")
def test_a_checkout_under_an_accented_folder_starts_with_no_pth_file(tmp_path, monkeypatch):
    home = tmp_path / "Hélène Álvarez"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / ".venv"], check=True)
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, home)
    for name in ("app", "locales", "migrations", "static", "templates"):
        (home / name).symlink_to(ROOT / name)
    monkeypatch.setattr(run, "ROOT", home.resolve())
    (home / ".venv" / "lucid-installed").write_text(run.fingerprint())
    # The packages are lent this way, which reads none of their .pth files.
    settings = {"LUCID_DATA_DIR": str(tmp_path / "data"), "PYTHONPATH": sysconfig.get_path("purelib")}
    with Server(settings, [sys.executable, str(home / "run.py")], cwd=tmp_path) as server:
        assert Keeper(server).view()["investigators"] == []


def test_a_second_server_on_one_folder_is_refused_until_the_first_is_gone(tmp_path):
    settings = {"LUCID_DATA_DIR": str(tmp_path)}
    with Server(settings) as first:
        for port in (first.port, free_port()):
            assert "already serving" in complaint(settings, "serve", "--port", port)
        first.process.kill()
        first.process.wait()
    with Server(settings) as second:
        assert Keeper(second).view()


@on_postgres
def test_workers_go_when_their_parent_is_killed(new_database):
    with Server(new_database(), [sys.executable, "-m", "app", "serve", "--workers", "2"]) as server:
        server.process.kill()
        with pytest.raises(httpx.ConnectError):  # noqa: PT012
            for _try in range(600):
                with suppress(httpx.ReadError, httpx.RemoteProtocolError):
                    client(server).get("/healthz")
                time.sleep(0.1)


def test_on_windows_one_worker_serves_in_place_of_several(monkeypatch, capsys):
    served = []
    monkeypatch.setattr(os, "environ", {"LUCID_DATABASE_URL": "postgresql://table.test/lucid", "HOME": "/"})
    monkeypatch.setattr(cli, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(cli, "_serve", served.append)
    cli.serve(workers=4)
    assert [each.workers for each in served] == [1]
    assert "Windows" in capsys.readouterr().out


def test_a_photo_of_200_megapixels_is_taken(any_server):
    photo, keeper = BytesIO(), Keeper(any_server)
    Image.new("L", (16320, 12240), 128).save(photo, "JPEG")
    picture = keeper.api.post(f"{keeper.path}/pictures", content=photo.getvalue()).raise_for_status().json()
    assert (picture["width"], picture["height"]) == (2400, 1800)
