"""The shapes of an animation: a class and a file for each, listed in `catalogue.py`."""
