"""A player's actions, which are the same from keys, a pointer or a pad."""

from collections.abc import Iterable
from enum import StrEnum, auto

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.realtime.game import NO_INPUT


class Action(StrEnum):
    """Something that a player does. A direction's value is its letter in a replay."""

    UP = "U"
    DOWN = "D"
    LEFT = "L"
    RIGHT = "R"
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    RESTART = auto()
    HINT = auto()
    UNDO = auto()
    CHOOSE = auto()
    POINT = auto()
    DRAG = auto()
    LET_GO = auto()
    OTHER = auto()
    """Any other key or button, which is enough to start a game that is waiting."""


DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
MOUSE = -1
"""The number of the pointer that is no finger."""

_OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


@frozen
class ActionEvent:
    """One action.

    Attributes:
        index: From 0, which pad or set of keys gave a direction, or which piece to `CHOOSE`.
        place: Where in the scene the pointer is.
        pointer: The number that a finger has for as long as it is down, or `MOUSE`.
    """

    action: Action
    index: int = 0
    place: Point = (0, 0)
    pointer: int = MOUSE


def combine(held: Iterable[ActionEvent]) -> str:
    """Return held directions as one control, such as `UR`. Opposite ones cancel."""
    actions = {event.action for event in held}
    control = ""
    for direction in DIRECTIONS:
        if direction in actions and _OPPOSITE[direction] not in actions:
            control += direction
    return control if control else NO_INPUT
