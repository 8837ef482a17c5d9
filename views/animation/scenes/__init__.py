"""The strip of scenes, and the controls that insert and remove time."""
