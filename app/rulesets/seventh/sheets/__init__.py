"""The sheet: characteristics, skills, and editing it."""
