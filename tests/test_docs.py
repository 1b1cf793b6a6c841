"""The manual names real files and quotes real code."""

import re

import pytest

from tools.server import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ("app", "templates", "static", "tests", "tools", "benchmarks")


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: str(doc.relative_to(ROOT)))
def test_the_source_files_that_it_names_exist(doc):
    files = [each.as_posix() for folder in SOURCE_FOLDERS for each in (ROOT / folder).rglob("*")]
    named = re.findall(r"`([\w/]+/\w+\.(?:py|html|js|toml))`", doc.read_text("utf-8"))
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_walk_through_quotes_its_feature():
    files = [*ROOT.glob("app/features/belongings/*.py"), *ROOT.glob("templates/features/belongings/*.html")]
    source = "\n".join(file.read_text("utf-8") for file in files)
    blocks = re.findall(r"```(?:python|jinja)\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    passages = [passage for block in blocks for passage in block.split("    ...\n")]
    assert passages
    assert [passage for passage in passages if passage not in source] == []
