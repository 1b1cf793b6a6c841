"""The invitation carries an address that phones can reach, or says that there is none."""

from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter
from starlette.requests import Request

from app.settings import Settings
from app.web import addresses
from tests.web.visits import cookie_of

PUBLIC = "https://lucid.example.org"


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(route=None, **ips):
        monkeypatch.setattr(addresses, "default_route", lambda: route)
        found = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in ips.items()]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)

    return plug_in


def links(host, lan=False, public_url=None, query="", cookie=""):
    app = SimpleNamespace(state=SimpleNamespace(settings=Settings(port=8000, lan=lan, public_url=public_url)))
    scope = {"type": "http", "scheme": "http", "path": "/", "query_string": query.encode(), "app": app}
    scope["headers"] = [(b"host", host.encode()), (b"cookie", cookie.encode())]
    return addresses.links_for(Request(scope), "case")


@pytest.mark.parametrize(
    ("host", "settings", "origin", "reach_phones"),
    [
        ("127.0.0.1:8000", {}, "http://127.0.0.1:8000", False),
        ("localhost:8000", {}, "http://localhost:8000", False),
        ("lucid.localhost:8000", {}, "http://lucid.localhost:8000", False),
        ("[::1]:8000", {}, "http://[::1]:8000", False),
        ("127.0.0.1:8000", {"lan": True}, "http://192.168.1.20:8000", True),
        ("0.0.0.0:8000", {"lan": True}, "http://192.168.1.20:8000", True),
        ("laptop.test:8000", {"lan": True}, "http://laptop.test:8000", True),
        ("127.0.0.1:8000", {"lan": True, "public_url": f"{PUBLIC}/"}, PUBLIC, True),
    ],
)
def test_a_link_uses_the_best_address_known(adapters, host, settings, origin, reach_phones):
    adapters(wlan0="192.168.1.20")
    found = links(host, **settings)
    assert (found.url("token"), found.reach_phones) == (f"{origin}/open/case#token", reach_phones)


def test_a_home_network_comes_before_an_office_and_a_virtual_adapter_last(adapters):
    adapters(docker0="192.168.0.1", eth0="10.0.0.5", wlan0="192.168.1.20", eth1=("fd00::1", 0, 0))
    assert addresses.lan_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.0.1"]


@pytest.mark.parametrize(
    "name",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Hyper-V Virtual Ethernet Adapter",
        "Tailscale Tunnel",
        "bridge100",
    ],
)
@pytest.mark.parametrize("route", [None, "10.0.0.5"])
def test_what_windows_and_macs_call_their_virtual_adapters_comes_last(adapters, name, route):
    adapters(route, **{name: "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.5"})
    assert addresses.lan_addresses()[0] == "10.0.0.5"


def test_the_default_route_comes_first_unless_it_is_a_vpn(adapters):
    ips = {"eth0": "192.168.7.2", "wlan0": "10.0.0.5", "tailscale0": "100.64.0.9"}
    adapters("10.0.0.5", **ips)
    assert addresses.lan_addresses()[0] == "10.0.0.5"
    adapters("100.64.0.9", **ips)
    assert addresses.lan_addresses()[0] == "192.168.7.2"


@pytest.mark.parametrize(
    ("picked", "address"),
    [
        ({"query": "address=10.0.0.5"}, "10.0.0.5"),
        ({"cookie": "lucid_address=10.0.0.5"}, "10.0.0.5"),
        ({"query": "address=elsewhere.test"}, "192.168.1.20"),
    ],
)
def test_the_keeper_picks_another_of_this_computers_addresses(adapters, picked, address):
    adapters(eth0="10.0.0.5", wlan0="192.168.1.20")
    assert links("127.0.0.1:8000", lan=True, **picked).origin == f"http://{address}:8000"


def test_a_computer_with_no_network_promises_phones_nothing(adapters):
    adapters(lo="127.0.0.1", eth0="169.254.7.7")
    assert not links("127.0.0.1:8000", lan=True).reach_phones


def test_on_loopback_the_invitation_says_how_to_let_phones_in(keeper):
    dialog = keeper.browser().get("dialogs/invitation").text
    assert "--lan" in dialog
    assert "QR code" not in dialog


def test_under_a_reachable_name_the_invitation_is_a_qr_code(keeper):
    browser = keeper.browser()
    dialog = browser.get("dialogs/invitation", headers={"Host": "table.test", "Cookie": cookie_of(browser)}).text
    assert f"http://table.test/open/{keeper.campaign}#{keeper.invitation().token}" in dialog
    assert 'class="qr"' in dialog
