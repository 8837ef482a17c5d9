"""A gamepad's buttons, and its stick read as directions."""

import math
from enum import Enum

from attrs import frozen

from funfair.models.realtime.actions import Action

# A stick takes hold further out than it lets go, or it would flicker at the edge.
_TAKES_HOLD = 0.5
_LETS_GO = 0.35
# The least share of the push, along an axis, that counts: about 25 degrees off the other axis.
_SHARE_TO_TAKE = 0.45
_SHARE_TO_KEEP = 0.33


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
        stick: To the right and down, each from -1 to 1.
        family: Whose names its buttons bear: `xbox`, `playstation` or `nintendo`.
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
        held: What is down, with the stick in any of eight directions, for steering.
        stepping: The same with the stick in one of four, since a slant must not make two moves.
    """

    def __init__(self, first: PadReading) -> None:
        self.held: frozenset[PadButton] = frozenset()
        self.stepping: frozenset[PadButton] = frozenset()
        self._ways: list[PadButton] = []
        self.update(first)  # what is down as it is plugged in is no press

    def update(self, reading: PadReading) -> list[PadButton]:
        """Take a reading, and return what has been pressed since the last."""
        self.family = reading.family
        x, y = reading.stick
        length = math.hypot(x, y)
        pushes = {way: x * across + y * down for way, (across, down) in WAYS.items()}
        ways = [
            way
            for way in sorted(WAYS, key=lambda it: (it not in self._ways[:1], -pushes[it]))
            if pushes[way] > length * (_SHARE_TO_KEEP if way in self._ways else _SHARE_TO_TAKE)
        ]
        self._ways = ways if length > (_LETS_GO if self._ways else _TAKES_HOLD) else []
        before = self.stepping
        self.held = reading.buttons.union(self._ways)
        self.stepping = reading.buttons.union(self._ways[:1])
        return [button for button in PadButton if button in self.stepping - before]
