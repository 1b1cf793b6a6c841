"""How madness looks on a player's own screen."""
