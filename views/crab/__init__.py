"""Draws Crab."""
