"""What every campaign is made of, and the one way that it changes. It knows no feature and no ruleset."""
