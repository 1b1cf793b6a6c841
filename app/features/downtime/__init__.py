"""Moving game time: by the round, by the clock, or through weeks of downtime."""
