"""Who is at the table tonight, and who is with whom."""
