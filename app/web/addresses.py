"""The address at which phones can reach this server, and the links built on it."""

import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr
import segno
from markupsafe import Markup
from starlette.requests import Request

from app.web.gate.rates import is_loopback
from app.web.gate.visitors import settings_of

ADDRESS_COOKIE = "lucid_address"

_TUNNEL = re.compile(r"^(?:u?tun|tap|wg|zt|ppp)|tailscale|wireguard|wintun|zerotier|vpn", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(?:docker|br-|bridge|veth|virbr|vmnet|vboxnet)|virtual|vmware|hyper-v|parallels", re.IGNORECASE
)
# Kept for documentation, so no network has a route of its own to it.
_FAR_AWAY = "192.0.2.1", 9


def default_route() -> str | None:
    """This computer's address on it. Connecting a UDP socket only looks the route up, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def lan_addresses() -> list[str]:
    """The likeliest first: the default route's unless that is a VPN, then a home network's on a real adapter."""
    usual = default_route()
    found = [
        (
            bool(_TUNNEL.search(adapter.nice_name)),
            ip.ip != usual,
            bool(_VIRTUAL.search(adapter.nice_name)),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [address for *_rank, address in sorted(found)]


@dataclass(frozen=True, slots=True)
class Links:
    origin: str
    campaign: str
    # False when only this computer can open them.
    reach_phones: bool
    # Where Lucid had to choose among this computer's addresses: all of them, with its choice first.
    addresses: tuple[str, ...] = ()

    def path(self, token: str) -> str:
        """The token is in the fragment, which no server log or link preview sees."""
        return f"/open/{self.campaign}#{token}"

    def url(self, token: str) -> str:
        return self.origin + self.path(token)

    def qr_code(self, token: str) -> Markup:
        return Markup(segno.make(self.url(token), error="m").svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def links_for(request: Request, campaign: str) -> Links:
    settings, here = settings_of(request), f"{request.url.scheme}://{request.url.netloc}"
    if settings.public_url:
        return Links(settings.public_url, campaign, reach_phones=True)
    if not is_loopback(request.url.hostname or ""):
        return Links(here, campaign, reach_phones=True)
    if settings.lan and not settings.container and (addresses := lan_addresses()):
        picked = request.query_params.get("address") or request.cookies.get(ADDRESS_COOKIE)
        addresses.sort(key=lambda each: each != picked)
        return Links(f"http://{addresses[0]}:{settings.port}", campaign, reach_phones=True, addresses=tuple(addresses))
    return Links(here, campaign, reach_phones=False)
