"""What comes into a film from outside it: pasted elements, pictures, sounds and drawings."""
