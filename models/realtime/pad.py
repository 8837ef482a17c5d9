"""A gamepad's buttons, and its stick read as directions."""

import math
from enum import Enum

from attrs import frozen

from funfair.models.realtime.actions import Action

# A stick counts as pressed further out than it counts as released, or it would flicker.
_PRESS_DISTANCE = 0.5
_RELEASE_DISTANCE = 0.35
# The least share of the push, along an axis, that counts: about 25 degrees off the other axis.
_SHARE_TO_PRESS = 0.45
_SHARE_TO_HOLD = 0.33


class PadButton(Enum):
    """A button, by its job. A direction comes from the cross or from the left stick."""

    UP = Action.UP
    DOWN = Action.DOWN
    LEFT = Action.LEFT
    RIGHT = Action.RIGHT
    CONFIRM = Action.CONFIRM
    BACK = Action.BACK
    PAUSE = Action.PAUSE
    RESTART = Action.RESTART
    HINT = Action.HINT
    MORE = "more"
    PREVIOUS = "previous"
    NEXT = "next"


WAYS = {
    PadButton.UP: (0, -1),
    PadButton.DOWN: (0, 1),
    PadButton.LEFT: (-1, 0),
    PadButton.RIGHT: (1, 0),
}


@frozen
class PadReading:
    """One pad at one moment.

    Attributes:
        stick: How far the stick is pushed to the right and down, each from -1 to 1.
        family: The maker whose names are on the buttons: `xbox`, `playstation` or `nintendo`.
    """

    buttons: frozenset[PadButton] = frozenset()
    stick: tuple[float, float] = (0, 0)
    family: str = "xbox"


@frozen
class PadPress:
    """A button that has gone down, or a direction that repeats. Players count from 0."""

    button: PadButton
    player: int = 0
    is_repeat: bool = False


class Pad:
    """Follows one pad from reading to reading.

    Attributes:
        held: The buttons that are down, with the stick in any of eight directions, for steering.
        stepping: The same with the stick in one of four, since a slant must not make two moves.
    """

    def __init__(self, first: PadReading) -> None:
        self.held: frozenset[PadButton] = frozenset()
        self.stepping: frozenset[PadButton] = frozenset()
        self._stick_ways: list[PadButton] = []
        self.update(first)  # a button that is down when the pad is plugged in is not a press

    def update(self, reading: PadReading) -> list[PadButton]:
        """Take a reading, and return the buttons that have been pressed since the last one."""
        self.family = reading.family
        self._stick_ways = self._read_stick(*reading.stick)
        before = self.stepping
        self.held = reading.buttons.union(self._stick_ways)
        self.stepping = reading.buttons.union(self._stick_ways[:1])
        pressed = self.stepping - before
        return [button for button in PadButton if button in pressed]

    def _read_stick(self, x: float, y: float) -> list[PadButton]:
        """Return the directions in which the stick is pushed, with the main one first."""
        distance = math.hypot(x, y)
        if distance <= (_RELEASE_DISTANCE if self._stick_ways else _PRESS_DISTANCE):
            return []
        pushes = {way: x * across + y * down for way, (across, down) in WAYS.items()}
        ways = []
        for way in sorted(WAYS, key=lambda way: -pushes[way]):
            least_share = _SHARE_TO_HOLD if way in self._stick_ways else _SHARE_TO_PRESS
            if pushes[way] > distance * least_share:
                ways.append(way)
        # The main direction stays the main one for as long as it is held.
        if self._stick_ways and self._stick_ways[0] in ways:
            ways.remove(self._stick_ways[0])
            ways.insert(0, self._stick_ways[0])
        return ways
