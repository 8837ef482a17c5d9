"""A class's results on a pack: taking files in, marking them, and showing the table."""
