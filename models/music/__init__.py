"""The music: scores, and the arithmetic that turns them into sound as they play."""
