"""Runs Cache Noisettes."""
