"""The campaign that comes ready to play."""
