"""Running text, read by its labels."""
