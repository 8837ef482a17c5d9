"""Crab: eat the worms, and keep out of the otter's sight.

`game.py` plays a tick, `score.py` says how points are earned and lost, and `rules.py` holds the
other numbers.
"""
