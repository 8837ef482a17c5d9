"""Crab: eat the worms, and keep out of the otter's sight."""
