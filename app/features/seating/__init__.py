"""Seats, their links, and coming back on a new phone."""
