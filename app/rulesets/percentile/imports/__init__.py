"""Fitting what was read from a file to an edition."""
