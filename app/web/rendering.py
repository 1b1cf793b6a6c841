"""Templates, with one Jinja environment per language."""

from collections.abc import Collection, Iterable, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.filters import make_attrgetter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from app.assets import STATIC, TEMPLATES
from app.features.backstory.backstory import HEADINGS
from app.features.delusions.forging import KINDS
from app.rulesets.registry import RULESETS
from app.views.regions import Region
from app.web.languages import Locale, language_of, reader_locale, say
from app.words import _, fold, ngettext, signed

THEME_COOKIE = "lucid_theme"

# A template that a ruleset lacks is its family's.
_FAMILIES = {key: FileSystemLoader(TEMPLATES / each.family) for key, each in RULESETS.items() if each.family}
_LOADER = ChoiceLoader([FileSystemLoader(TEMPLATES), PrefixLoader(_FAMILIES)])


@dataclass(frozen=True, slots=True)
class Page:
    """What every template of a seat's page is told, beside its own view."""

    locale: Locale
    ruleset: str
    catalogue: object
    # Its ruleset's, by type, so that a shared template offers only what exists.
    commands: Collection[str]
    keeper: bool
    # Whose sheet is open.
    investigator: str | None
    # A player's page, seen by the keeper through their eyes.
    watched: bool = False

    def region(self, region: Region) -> str:
        return _shared(self.locale, region) if region.shared else _rendered(self.locale, region, self)

    def regions(self, regions: Sequence[Region]) -> Markup:
        return Markup("".join(self.region(each) for each in regions))


def _rendered(locale: Locale, region: Region, page: Page | None = None) -> str:
    return environment(locale).get_template(region.template).render(id=region.id, view=region.value, page=page)


_shared = lru_cache(maxsize=1024)(_rendered)


@cache
def template_names() -> frozenset[str]:
    return frozenset(_LOADER.list_templates())


@cache
def static_prefix() -> str:
    """Named after the files' contents, so that browsers may keep them for good."""
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return f"/static/{sha256(b''.join(path.read_bytes() for path in files)).hexdigest()[:10]}"


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is walked in Python at every render and every import."""
        return {**self.globals, **(d or {})}


@cache
def environment(locale: Locale) -> Environment:
    def alphabetical(items: Iterable[Any], attribute: str | None = "name") -> list[Any]:
        name_of = make_attrgetter(jinja, attribute)
        return sorted(items, key=lambda item: fold(say(name_of(item), locale)))

    jinja = _Environment(
        loader=_LOADER,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: value if isinstance(value, str) else say(value, locale),
    )
    jinja.globals.update(
        _=_,
        ngettext=ngettext,
        language=language_of(locale),
        static=static_prefix(),
        query=urlencode,
        HEADINGS=HEADINGS,
        KINDS=KINDS,
    )
    jinja.filters.update(alphabetical=alphabetical, signed=signed)
    return jinja


def render(request: Request, template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    theme = "light" if request.cookies.get(THEME_COOKIE) == "light" else "dark"
    html = environment(reader_locale(request)).get_template(template).render(theme=theme, **context)
    return HTMLResponse(html, status)
