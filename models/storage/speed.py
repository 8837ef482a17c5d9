"""The speeds at which the real-time games can be played."""

FULL_SPEED = 1.0
SPEEDS = (FULL_SPEED, 0.75, 0.5)


def checked_speed(stored: object) -> float:
    """Return a stored speed, or full speed if it is missing or makes no sense."""
    if isinstance(stored, float) and 0 < stored < FULL_SPEED:
        return stored
    return FULL_SPEED
