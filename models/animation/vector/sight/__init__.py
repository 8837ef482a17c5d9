"""Finds what some frames of a film never show, so that an export of them does not hold it."""
