"""What stays on a screen until its reader puts it away."""
