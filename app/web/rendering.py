"""Templates, with one Jinja environment for each language and ruleset."""

from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Undefined
from jinja2.filters import make_attrgetter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from app.assets import STATIC, TEMPLATES
from app.engine.ruleset import Ruleset
from app.engine.views.layout import Act, Place
from app.engine.views.screens import Region
from app.features.backstory.backstory import HEADINGS
from app.features.delusions.springing import KINDS
from app.features.pages import pages
from app.features.pages.layout import as_html
from app.features.pages.names import name_key
from app.features.pictures.likeness import HEADS, cameo
from app.web.languages import OWN_NAMES, Locale, language_of, reader_locale, say
from app.words import _, fold, ngettext, signed

THEME_COOKIE = "lucid_theme"
# An `if` with no `else` gives an Undefined.
_PRINTS_ITSELF = str, int, Undefined


@dataclass(frozen=True, slots=True)
class Page:
    """What every template of a seat's page is told, beside its own view."""

    locale: Locale
    ruleset: Ruleset
    catalogue: object
    keeper: bool
    # Whose sheet is open.
    investigator: str | None
    # A player's page, seen by the keeper through their eyes.
    watched: bool = False

    def region(self, region: Region) -> str:
        return _shared(self.locale, region) if region.shared else _rendered(self.locale, region, self)

    def regions(self, regions: Sequence[Region]) -> Markup:
        return Markup("".join(self.region(each) for each in regions))

    @property
    def acts(self) -> Sequence[Act]:
        return self.ruleset.acts

    def sections(self, place: Place, slots: Mapping[str, Markup] | None = None) -> Markup:
        """What the features put there."""
        modules = (environment(self.locale, self.ruleset).get_template(e).module for e in self.ruleset.sections[place])
        return Markup("\n").join(getattr(module, place)(self, slots) for module in modules)


def _rendered(locale: Locale, region: Region, page: Page | None = None) -> str:
    template = environment(locale, page.ruleset if page else None).get_template(region.template)
    return template.render(id=region.id, view=region.value, page=page)


_shared = lru_cache(maxsize=1024)(_rendered)


def folders(ruleset: Ruleset | None) -> list[Path]:
    """Where a template is looked for, in order. One that stands in for another extends it by its whole path."""
    own = ruleset.templates if ruleset else ()
    return [*(TEMPLATES / "rulesets" / each for each in own), TEMPLATES / "features", TEMPLATES]


def check_templates(ruleset: Ruleset) -> None:
    """At start, rather than in the middle of an evening."""
    missing = [name for name in ruleset.needed_templates if not any((e / name).is_file() for e in folders(ruleset))]
    if missing:
        raise TypeError(f"the ruleset {ruleset.key!r} lacks {', '.join(missing)}")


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
def environment(locale: Locale, ruleset: Ruleset | None) -> Environment:
    def alphabetical(items: Iterable[Any], attribute: str | None = "name") -> list[Any]:
        name_of = make_attrgetter(jinja, attribute)
        return sorted(items, key=lambda item: fold(say(name_of(item), locale)))

    jinja = _Environment(
        loader=FileSystemLoader(folders(ruleset)),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: value if isinstance(value, _PRINTS_ITSELF) else say(value, locale),
    )
    jinja.globals.update(
        _=_,
        ngettext=ngettext,
        language=language_of(locale),
        LANGUAGES=OWN_NAMES,
        static=static_prefix(),
        query=urlencode,
        HEADINGS=HEADINGS,
        HEADS=HEADS,
        KINDS=KINDS,
        PAGE_KINDS=pages.KINDS,
        cameo_of=cameo,
        markdown=lambda text, pictures=(), title="": Markup(as_html(text, pictures, title)),
    )
    jinja.filters.update(
        alphabetical=alphabetical, signed=signed, name_key=name_key, type_name=lambda each: type(each).__name__
    )
    return jinja


def render(request: Request, template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    theme = "light" if request.cookies.get(THEME_COOKIE) == "light" else "dark"
    ruleset = page.ruleset if isinstance(page := context.get("page"), Page) else None
    html = environment(reader_locale(request), ruleset).get_template(template).render(theme=theme, **context)
    return HTMLResponse(html, status)
