"""Tension, and what ticks it."""
