"""What really happened: an evening's lies, played back to the whole table."""
