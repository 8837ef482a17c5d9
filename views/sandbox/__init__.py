"""The one level editor, for any game whose levels are items in a world."""
