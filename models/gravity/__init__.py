"""Gravity Ball: you don't move the ball, you turn gravity."""
