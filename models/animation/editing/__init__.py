"""What the studio does to an animation. Every change is a small edit of its text."""
