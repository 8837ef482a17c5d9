"""The search for a win, and the model of a player that sets medal times."""
