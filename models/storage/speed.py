"""The speeds at which the real-time games can be played, and how a result remembers one."""

from funfair.models.storage.store import Result

FULL_SPEED = 1.0
SPEEDS = (FULL_SPEED, 0.75, 0.5)


def checked_speed(stored: object) -> float:
    """Return a stored speed, or full speed if it is missing or makes no sense."""
    return stored if isinstance(stored, float) and 0 < stored < FULL_SPEED else FULL_SPEED


def speed_of(result: Result | None) -> float:
    """Return the slowest speed at which any part of a result was played."""
    return checked_speed(result.details.get("speed")) if result else FULL_SPEED


def speed_details(slowest: float) -> dict[str, float]:
    """Return what a result's details say of its speed: nothing, unless it was slowed."""
    return {"speed": slowest} if slowest < FULL_SPEED else {}
