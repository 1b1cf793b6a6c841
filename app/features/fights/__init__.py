"""Creatures, weapons and the fight tracker. Who acts when, and what an attack does, is the ruleset's to say."""
