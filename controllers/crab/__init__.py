"""Runs Crab."""
