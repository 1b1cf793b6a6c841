"""The whole story, day by day, with a chart of each mind."""
