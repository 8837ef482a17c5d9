"""Reads an SVG drawing as shapes, groups and clips."""
