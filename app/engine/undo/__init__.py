"""Taking actions back, and putting them back again."""
