"""Runs the libraries that read users' files in other processes, within limits."""
