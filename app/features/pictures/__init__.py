"""Handouts' pictures, and portraits."""
