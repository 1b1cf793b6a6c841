"""Who an investigator was before."""
