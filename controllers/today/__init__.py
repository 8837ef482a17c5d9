"""The challenge of each day."""
