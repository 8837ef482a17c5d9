"""Brings drawings, pictures and pasted elements into the Animation Player."""
