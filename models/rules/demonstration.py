"""A demonstration of one rule, and its playback."""

from collections.abc import Callable
from typing import Generic

from attrs import frozen

from funfair.models.geometry import Box
from funfair.models.realtime.game import NO_INPUT, Event
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import GameT

ASPECT = 3 / 2
"""The width of every picture, over its height."""

_PRESS_SECONDS = 0.25  # a press is shown for this long, even if it lasted a single tick
_ANY_INPUTS = InputsValue(r"\w+", "")


def script(text: str) -> Inputs:
    """Return inputs that are written as in a replay: `N*30 U N*60`."""
    return _ANY_INPUTS.parse(text)


def view_at(left: float, top: float, width: float) -> Box:
    """Return a part of a game's canvas that has the shape of a picture."""
    return Box(left, top, left + width, top + width / ASPECT)


@frozen(kw_only=True)
class Demonstration(Generic[GameT]):
    """A tiny game with scripted inputs, which the real rules play.

    Attributes:
        heading: A word or two, not yet translated.
        line: One short line, not yet translated.
        start: Returns the game at its first tick.
        inputs: The control in each tick. When they run out, the demonstration starts again.
        view: The part of the game's canvas that is shown.
        first_tick: The ticks before this one are played unseen.
        telling_tick: The tick to show if the picture must stand still.
        keys_of: Returns the keys that make a control, as letters: U, R, D, L, or H to hurry.
    """

    heading: str
    line: str
    start: Callable[[], GameT]
    inputs: Inputs
    ticks_per_second: int
    view: Box
    first_tick: int = 0
    telling_tick: int
    keys_of: Callable[[str], str] = str


class Playback(Generic[GameT]):
    """Plays a demonstration once.

    Attributes:
        tick: The ticks played. Unlike the game's own, they go on after a win or a loss.
    """

    def __init__(self, demonstration: Demonstration[GameT]) -> None:
        self.game = demonstration.start()
        self.tick = 0
        self._controls = list(demonstration.inputs)
        self._keys_of = demonstration.keys_of
        self._press_ticks = round(_PRESS_SECONDS * demonstration.ticks_per_second)
        while self.tick < demonstration.first_tick:
            self.step()

    @property
    def is_over(self) -> bool:
        """Whether the inputs have run out."""
        return self.tick == len(self._controls)

    @property
    def pressed(self) -> str:
        """The keys that are held, or that were pressed a moment ago."""
        recent = self._controls[max(self.tick - self._press_ticks, 0) : self.tick]
        presses = [control for control in recent if control != NO_INPUT]
        return self._keys_of(presses[-1]) if presses else ""

    def step(self) -> list[Event]:
        """Play the next tick, and return its events."""
        control = self._controls[self.tick]
        self.tick += 1
        return self.game.step(control)
