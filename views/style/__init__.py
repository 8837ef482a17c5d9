"""The palette, the art and the lettering."""
