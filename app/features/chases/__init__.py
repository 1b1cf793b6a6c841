"""Chases: a strip of locations with runners on it. A ruleset with no rules for them has it moved by hand."""
