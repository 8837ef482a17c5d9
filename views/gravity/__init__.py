"""Draws Gravity Ball."""
