"""A campaign's beginning, and its settings."""
