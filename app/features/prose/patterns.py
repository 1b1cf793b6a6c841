"""Patterns for prose, in which case and the width of a space mean nothing."""

import re


def loosely(text: str) -> re.Pattern[str]:
    return re.compile(text.replace(" ", r"\s+"), re.IGNORECASE)
