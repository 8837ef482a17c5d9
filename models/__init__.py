"""The rules and file formats, in pure Python: no Qt, no clock, seeded randomness."""
