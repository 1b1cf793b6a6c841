"""Cash and assets."""
