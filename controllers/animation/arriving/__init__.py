"""Brings drawings, pictures, sounds and pasted elements into the Animation Player."""
