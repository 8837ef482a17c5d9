"""Runs the moving pictures of How to Play."""
