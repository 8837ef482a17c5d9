"""Editing a polygon's corners and a path's points, and drawing a path with the pen."""
