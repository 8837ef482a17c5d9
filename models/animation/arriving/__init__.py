"""What comes into a film from outside it: pasted elements, pictures and drawings."""
