"""Pulp: a variant of the 7th edition, which states only what differs."""
