"""Every shipped level, animation and replay, as text."""
