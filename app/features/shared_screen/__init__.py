"""A screen that the whole table can see."""
