"""Phobias and manias."""
