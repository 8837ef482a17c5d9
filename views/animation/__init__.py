"""Draws animations, and the Animation Player's page."""
