"""Tomes, study and spells."""
