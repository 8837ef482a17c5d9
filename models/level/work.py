"""A limit on the work of running what a file has recorded.

Work is counted, not timed, so every machine accepts and refuses the same files. The unit is about
a tenth of a microsecond: a tick of a ball in an empty room is some 30 units.
"""

from attrs import define

RESERVE = 100_000_000
"""The work that any file may take, before what its ticks or its levels add."""

_ALLOWED_A_TICK = 400


class TooMuchWorkError(Exception):
    """A run has used all the work that it was allowed."""


@define
class WorkMeter:
    """Counts down the work that a run may still take.

    Attributes:
        left: The units that remain.
        allowed_a_tick: The units that each tick adds.
    """

    left: float
    allowed_a_tick: int = 0

    @classmethod
    def for_one_run(cls) -> "WorkMeter":
        """Return the meter of a run that stands alone: it may be long or heavy, but not both."""
        return cls(RESERVE, _ALLOWED_A_TICK)

    def spend(self, units: int) -> None:
        """Count some work. Raises `TooMuchWorkError` if it is more than is left."""
        self.left -= units
        if self.left < 0:
            raise TooMuchWorkError
