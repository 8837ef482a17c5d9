"""Demonstrations: tiny scripted games, each of which shows one rule."""
