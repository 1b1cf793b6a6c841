"""Sanity and madness."""
