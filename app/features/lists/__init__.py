"""The campaign's own lists: skills, occupations, weapons and the rest."""
