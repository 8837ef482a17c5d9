"""A class's results on a pack: the file that each player sends, and the table that checks them."""
