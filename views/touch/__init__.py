"""Fingers on a touch screen: taps, swipes, long presses and pinches, for every window."""
