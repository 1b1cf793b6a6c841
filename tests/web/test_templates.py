"""A missing template is found at start, or here, and not in the middle of an evening."""

import re
from dataclasses import replace

import pytest
from jinja2 import meta

from app.engine.feature import Feature
from app.rulesets.registry import RULESETS
from app.rulesets.seventh.ruleset import SEVENTH
from app.web.rendering import check_templates, environment


def test_a_ruleset_that_lacks_one_is_refused_by_name():
    needy = replace(SEVENTH, features=[*SEVENTH.features, Feature(needs_templates=["omens/reading.html"])])
    with pytest.raises(TypeError, match=r"lacks omens/reading\.html"):
        check_templates(needy)


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_all_that_a_rulesets_templates_include_or_import_is_there(ruleset):
    jinja, unread, read = environment("en", ruleset), set(ruleset.needed_templates), set()
    unread |= {name for name in jinja.list_templates() if name.startswith("pages/")}
    while unread:
        read.add(name := unread.pop())
        source, *_rest = jinja.loader.get_source(jinja, name)
        required = jinja.parse(re.sub(r"{% include [^%]* ignore missing %}", "", source))
        unread |= set(filter(None, meta.find_referenced_templates(required))) - read
    assert "forms.html" in read
