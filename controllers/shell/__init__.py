"""The window, and what it asks of a tab."""
