"""What investigators carry."""
