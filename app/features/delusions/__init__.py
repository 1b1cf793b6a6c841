"""Delusions: the keeper lies to one player, and the table keeps the truth."""
