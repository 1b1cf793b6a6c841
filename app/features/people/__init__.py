"""The people of a scenario: meeting them, their rolls, and their way into a fight."""
