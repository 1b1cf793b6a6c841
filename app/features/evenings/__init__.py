"""The start and the end of an evening, and its recap."""
