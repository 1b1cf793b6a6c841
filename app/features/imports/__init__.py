"""Turning what was read from a file into sheets, creatures and books."""
