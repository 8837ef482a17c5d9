"""Finds what some frames of a film never show, so that an export of them does not hold it.

This is occlusion culling. The `Culler` goes through each `Instance` of a shape from the top down.
It asks the `Viewer` whether the shape's `Pieces` are ever painted, on the canvas, let through by
the `ClipSides`, and under no `Occluder`. What is never seen is then taken out of the nodes.
"""
