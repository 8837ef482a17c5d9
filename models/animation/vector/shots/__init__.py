"""Turns scenes, cameras and fades into ordinary nodes, before they are culled and written.

From the bottom up, a `Montage` has the backgrounds, what lasts the whole film, the scenes, and the
pictures that fades begin with. What lasts the whole film is there once, under one camera that leaps
at each cut. A fade is the frozen last picture of the shot before, which fades out over the rest.
"""
