"""What the keeper shows the players: on the shared screen, on phones, or both."""
