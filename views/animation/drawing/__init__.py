"""Draws an animation, for the stage and for exports alike."""
