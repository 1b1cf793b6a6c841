"""What a player's phone downloads the first time: the page, and all that it leads to."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import PurePosixPath

import httpx

from benchmarks.campaign import mid_campaign
from benchmarks.figures import Figure
from benchmarks.party import Party, client
from benchmarks.setting import Setting
from benchmarks.wire import Viewer

_LINKS = {
    "html": r'(?:href|src)="(/static/[^"#]+)',
    "css": r'url\("(?!data:)([^"]+)"\)',
    "js": r'(?:import|from) "(\./[^"]+)"',
}


def measure(setting: Setting) -> Iterator[Figure]:
    with setting.lucid() as lucid, client(lucid.url) as http:
        page = Party.opening(http, mid_campaign(http)).pages[0]
        http.headers.update({"Cookie": page.cookie, "Accept-Encoding": "gzip"})
        sizes = _download(http, http.base_url.join(page.path))
        with closing(Viewer(lucid.port, page.live, page.cookie)) as viewer:
            first_frame = len(viewer.frame())
    if not sizes["woff2"]:
        raise RuntimeError("no font was found, so some links were not followed")
    detail = ", ".join(f"{kind} {size / 1000:.1f}" for kind, size in sizes.most_common())
    yield Figure("A player's first load, compressed, fonts included", sizes.total() / 1000, " kB", 140, 120, detail)
    yield Figure("What their socket then sends on connecting", first_frame / 1000, " kB", detail="not compressed")


def _download(http: httpx.Client, page: httpx.URL) -> Counter[str]:
    """The bytes on the wire, by kind of file."""
    sizes: Counter[str] = Counter()
    wanted = [page]
    for url in wanted:
        response, kind = http.get(url).raise_for_status(), PurePosixPath(url.path).suffix[1:] or "html"
        sizes[kind] += response.num_bytes_downloaded
        links = map(url.join, re.findall(_LINKS[kind], response.text)) if kind in _LINKS else ()
        wanted += [link for link in dict.fromkeys(links) if link not in wanted]
    return sizes
