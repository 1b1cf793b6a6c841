"""Frozen models: their tags, their fields' limits, and ways to walk them."""
