"""How near a mouse or a finger must come to something, in pixels of the screen."""

from funfair.views.style.theme import FINGER_WIDTH, look


def reach_of(pixels: float) -> float:
    """Return how far from a small thing a press may land, given how far a mouse's may."""
    return max(pixels, FINGER_WIDTH / 2) if look.for_fingers else pixels
