"""Draws Cache Noisettes."""
