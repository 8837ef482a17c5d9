"""Runs Gravity Ball."""
