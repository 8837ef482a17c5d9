"""Entrances: the ordinary effects by which the selection pops, fades, slides or is drawn in."""
