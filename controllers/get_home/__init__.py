"""Runs Get Home."""
