"""Edits of whole scenes, and of the time in a film."""
