"""How held directions become a control, and a control the way that gravity pulls."""

import math
from collections.abc import Iterable
from functools import cache

from funfair.models.geometry import Point
from funfair.models.realtime.actions import Action, ActionEvent, combine
from funfair.models.realtime.game import NO_INPUT

CONTROLS = ("N", "U", "UR", "R", "DR", "D", "DL", "L", "UL")

_POINTER_DEAD_ZONE = 20
_HYSTERESIS = 0.04

# Of two players, the first has left and right, and the second up and down.
_PLAYER_OF = {Action.LEFT: 0, Action.RIGHT: 0, Action.UP: 1, Action.DOWN: 1}


def control_for(held: Iterable[ActionEvent], together: bool) -> str:
    """Return the control for a tick, for one player or for two together."""
    if together:
        held = [event for event in held if event.index == _PLAYER_OF[event.action]]
    return combine(held)


@cache
def heading(control: str) -> Point:
    """Return the unit vector along which gravity pulls, or zero. Opposite directions cancel."""
    across = 0
    down = 0
    if "R" in control:
        across += 1
    if "L" in control:
        across -= 1
    if "D" in control:
        down += 1
    if "U" in control:
        down -= 1
    length = math.sqrt(across * across + down * down) or 1.0
    return across / length, down / length


def control_toward(across: float, down: float, last: str) -> str:
    """Return the control that pulls most nearly one way, for a pointer that is held.

    The last control is kept while it is almost as good, or a trembling hand would flicker.
    """
    length = math.sqrt(across * across + down * down)
    if length < _POINTER_DEAD_ZONE:
        return NO_INPUT

    def alignment(control: str) -> float:
        x, y = heading(control)
        cosine = (x * across + y * down) / length
        return cosine + _HYSTERESIS if control == last else cosine

    return max(CONTROLS, key=alignment)
