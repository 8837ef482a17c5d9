"""The effects that change a shape, and the tracks that give its values in any frame."""
