"""Turns the text of a file into an `Animation`, and finds what to warn its writer of."""
