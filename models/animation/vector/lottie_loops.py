"""Plans the loops of a Lottie file.

Lottie can't repeat an animation, but it can remap a composition's time. So layers that repeat are
put in a composition that holds one period, and its time is set back again and again.
"""

from typing import NamedTuple

from attrs import evolve, frozen

from funfair.models.animation.vector.cycles import Cycle, joint_cycle
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.node import VectorNode

_FEWEST_LOOPS = 3
# Remaps are nested, and each loops the last, so a file grows only with the logarithm of its length.
_LOOPS_A_REMAP = 6
# Each group costs a player some compositions, so roots share one unless its period would be over
# this many times the longest of theirs.
_MOST_LENGTHENING = 4


class TimeRemap(NamedTuple):
    """A composition that lasts for some `frames`, by repeating a `period` of the one inside it."""

    period: int
    frames: float


@frozen
class LoopGroup:
    """Neighbouring roots that repeat together.

    Attributes:
        lead_in: The frames before they begin to repeat.
        period: The frames after which they all repeat; 1 if they are at rest.
        frames: The length of the film.
    """

    roots: tuple[VectorNode, ...]
    lead_in: float
    period: int
    frames: int

    @property
    def is_looped(self) -> bool:
        """Whether the roots repeat often enough for a remap to be worth while."""
        return 1 < self.period <= (self.frames - self.lead_in) / _FEWEST_LOOPS

    @property
    def keyed_frames(self) -> float:
        """The frames that need keyframes."""
        return self.lead_in + self.period if self.is_looped else self.frames

    @property
    def remaps(self) -> list[TimeRemap]:
        """The remaps that make the loop as long as the film, from the innermost out."""
        if not self.is_looped:
            return []
        remaps = []
        period = self.period
        while self.lead_in + period < self.frames:
            frames = min(self.lead_in + period * _LOOPS_A_REMAP, self.frames)
            remaps.append(TimeRemap(period, frames))
            period *= _LOOPS_A_REMAP
        return remaps

    def joined(self, other: "LoopGroup") -> "LoopGroup":
        """Return one group of these roots and then another group's."""
        cycle = joint_cycle([Cycle(self.lead_in, self.period), Cycle(other.lead_in, other.period)])
        roots = self.roots + other.roots
        return evolve(self, roots=roots, lead_in=cycle.start, period=cycle.period)


def loop_groups_of(film: VectorFilm) -> list[LoopGroup]:
    """Return a film's roots, from the bottom up, in groups that loop together."""
    singles = []
    whole = LoopGroup(roots=(), lead_in=0, period=1, frames=film.frames)
    for root in film.roots:
        lead_in = max(root.cycle.start - film.first, 0)
        single = LoopGroup((root,), lead_in, root.cycle.period, film.frames)
        singles.append(single)
        whole = whole.joined(single)
    longest_period = max((single.period for single in singles), default=1)
    if whole.period <= _MOST_LENGTHENING * longest_period:
        return [whole]
    groups: list[LoopGroup] = []
    for single in singles:
        if groups and _belong_together(groups[-1], single):
            groups[-1] = groups[-1].joined(single)
        else:
            groups.append(single)
    return groups


def _belong_together(first: LoopGroup, second: LoopGroup) -> bool:
    both = first.joined(second)
    if not both.is_looped:
        return not (first.is_looped or second.is_looped)
    return both.period <= _MOST_LENGTHENING * max(first.period, second.period)
