"""Books and spells. Study is one mechanism, which each ruleset fills with its own rules."""
