"""A scenario's files, on their way in and out."""
