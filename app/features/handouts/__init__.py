"""Letters, telegrams, clippings and pictures."""
