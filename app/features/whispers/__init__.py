"""Private words between the keeper and a player."""
