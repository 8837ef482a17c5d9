"""The kinds of value that only animations have: times, paints, outlines and pictures."""
