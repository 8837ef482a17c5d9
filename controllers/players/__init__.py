"""Choosing, adding, changing and removing players."""
