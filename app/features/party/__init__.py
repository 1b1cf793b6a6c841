"""Absences, loans, split parties, gifts and the memorial."""
