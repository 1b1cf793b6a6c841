"""What somebody changes in a preview before saving it."""
