"""Dates at which the clock stops."""
