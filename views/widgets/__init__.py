"""Buttons, lists and pickers that any tab may use."""
