"""A copy of Lucid's source, for the tests that add to it as a contributor would."""

import shutil

from tools.server import ROOT


def copy_lucid(root):
    for folder in ("app", "locales", "migrations", "static", "templates", "tools"):
        shutil.copytree(ROOT / folder, root / folder)
    return root
