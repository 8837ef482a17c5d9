"""Runs the Animation Player."""
