"""Stat blocks pasted from a scenario, a wiki or a PDF, in English or French."""
