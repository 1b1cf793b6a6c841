"""Attacks, wounds and care."""
