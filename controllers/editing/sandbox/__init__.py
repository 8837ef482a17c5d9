"""The one editor for the levels of every real-time game."""
