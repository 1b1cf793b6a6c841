"""Making, editing and correcting a sheet."""
