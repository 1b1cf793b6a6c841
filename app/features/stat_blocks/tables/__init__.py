"""Tables, read by their heads."""
