"""The studio's state, and its changes to an animation. Each is a small edit of the text."""
