"""How the ball moves, and what it asks of an obstacle."""
