"""The text editor beside the stage."""
