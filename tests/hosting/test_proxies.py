"""Behind nginx with HTTPS, set up from the manual's own recipe."""

import json
import re
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.web.addresses import Links
from app.web.gate.rates import NEW_CAMPAIGNS
from tests.conftest import missing
from tests.web.visits import cookie_of
from tools.programs import find_nginx
from tools.server import ROOT, Server, free_port

RECIPE = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
# Some tunnels end the encryption and say nothing of it, and ask for Lucid by its local name.
TUNNEL = re.sub(r".*proxy_set_header (Host|X-Forwarded).*\n", "", RECIPE)


@contextmanager
def nginx(recipe, port, server, folder):
    certificate = ["-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=localhost"]
    files = ["-addext", "subjectAltName=DNS:localhost", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", "req", *certificate, *files], cwd=folder, check=True, capture_output=True)
    site = recipe.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{server.port}")
    site = re.sub(r"/etc/\S*/", f"{folder}/", site)
    spools = "".join(f"{kind}_temp_path spool;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log access.log; {spools} {site} }}")
    with subprocess.Popen([find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.02)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


@pytest.mark.parametrize("recipe", [RECIPE, TUNNEL], ids=["proxy", "tunnel"])
def test_an_evening_is_played_at_the_public_address_and_no_log_holds_a_secret(recipe, tmp_path):
    def browser():
        return httpx.Client(base_url=public, verify=trust, trust_env=False, headers={"Origin": public}, timeout=30)

    def live(origin):
        plain = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        address, cookie = f"{public}{page}live".replace("https", "wss"), {"Cookie": cookie_of(keeper)}
        return stack.enter_context(connect(address, sock=plain, ssl=trust, origin=origin, additional_headers=cookie))

    if not find_nginx():
        missing("nginx")
    port = free_port()
    public = f"https://localhost:{port}"
    with ExitStack() as stack:
        log = stack.enter_context((tmp_path / "lucid.log").open("wb"))
        server = stack.enter_context(Server({"LUCID_DATA_DIR": str(tmp_path), "LUCID_PUBLIC_URL": public}, log=log))
        trust = stack.enter_context(nginx(recipe, port, server, tmp_path))
        keeper, player = browser(), browser()

        made = keeper.post("/demo", data={"ruleset": "seventh"})
        assert "Secure" in made.headers["set-cookie"]
        page = made.headers["location"].removesuffix("?phone")
        invitation = keeper.get(f"{page}dialogs/invitation").text
        campaign, token = re.search(rf"{public}/open/(\w+)#(\w+)", invitation).groups()
        assert Links(public, campaign, reach_phones=True).qr_code(token) in invitation
        joined = player.post(f"/open/{campaign}", data={"token": token}, follow_redirects=True)
        assert ("Ada Thorne" in joined.text, joined.headers["referrer-policy"]) == (True, "same-origin")

        dashboard = live(public)
        dashboard.recv(timeout=30)
        keeper.post(f"{page}commands", data={"type": "edit_campaign", "name": "Low Tide"}).raise_for_status()
        assert "Low Tide" in str(json.loads(dashboard.recv(timeout=30)))
        with pytest.raises(InvalidStatus, match="403"):
            live("https://elsewhere.test")

        # Past nginx's own limit of a megabyte.
        file = keeper.get(f"{page}export").content + b" " * 2_000_000
        assert keeper.post("/campaigns/import", content=file).status_code == 303
        assert 429 in {keeper.post("/campaigns").status_code for _each in range(NEW_CAMPAIGNS.most + 5)}

    logs = "".join(each.read_text() for each in tmp_path.glob("*.log"))
    assert f"/open/{campaign}" in logs
    assert [secret for secret in (token, *keeper.cookies.values(), *player.cookies.values()) if secret in logs] == []
