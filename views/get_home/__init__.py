"""Draws Get Home."""
