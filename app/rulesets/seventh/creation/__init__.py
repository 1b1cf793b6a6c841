"""The stages of making an investigator."""
