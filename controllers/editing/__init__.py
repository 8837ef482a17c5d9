"""What the editors share: the edited file, undo, and the way to and from play."""
