"""Asking for rolls, and rolling any dice."""
