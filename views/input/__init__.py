"""The keyboard's keys: their places, state and names."""
