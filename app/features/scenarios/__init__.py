"""A whole scenario, coming in from somebody's notes or going out to another campaign."""
