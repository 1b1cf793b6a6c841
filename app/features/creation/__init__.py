"""Making an investigator, a stage at a time."""
