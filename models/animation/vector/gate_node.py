"""A group that is seen only for a while, as a scene is."""

import math
from functools import cached_property

from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.cycles import Cycle
from funfair.models.animation.vector.node import VectorNode


class GateNode(VectorNode):
    """A group that is shown at most once, and then hidden for good.

    Its members are needed only while it is open, so they get no keyframes for other times.
    """

    @cached_property
    def opening(self) -> Window:
        """The time for which the gate is open. Either end may be infinite."""
        times = {change.target: change.start for change in self.track("visible").changes}
        return times.get(True, -math.inf), times.get(False, math.inf)

    @cached_property
    def cycle(self) -> Cycle:
        """Once the gate has shut, it doesn't matter what repeats behind it."""
        _, shuts = self.opening
        return super().cycle if shuts == math.inf else Cycle(shuts, 1)

    def while_open(self, window: Window) -> Window:
        """Return the part of a window in which the gate is open; there may be none of it."""
        start, end = window
        opens, shuts = self.opening
        return max(start, opens), min(end, shuts)

    def open_windows(self) -> list[Window]:
        """Return the parts of its `windows` in which the gate is open."""
        parts = (self.while_open(window) for window in self.windows)
        return [(start, end) for start, end in parts if start < end]
