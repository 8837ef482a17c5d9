"""What the window lends to every tab: storage, input, sound and background work."""
