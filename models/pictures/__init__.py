"""Users' photographs and SVG drawings: checked once, and turned into pixels one way."""
