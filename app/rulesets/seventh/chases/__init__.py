"""Chases, on foot and in vehicles."""
