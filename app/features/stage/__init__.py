"""What the keeper holds up for the table to see: on the shared screen, on phones, or both."""
