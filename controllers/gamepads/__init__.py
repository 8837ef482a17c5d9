"""Gamepads: finding them, reading them, and working the menus with them."""
