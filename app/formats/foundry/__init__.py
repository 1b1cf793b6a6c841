"""Actors and books from the CoC7 system of Foundry VTT."""
