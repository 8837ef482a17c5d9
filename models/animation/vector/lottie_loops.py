"""Lottie can't repeat, but a composition's time can be wound back. This plans what is wound."""

from functools import reduce

from attrs import evolve, frozen

from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.node import VectorNode, joint_cycle

_FEWEST_LOOPS = 3
# Nested, each winding multiplies the last, so a loop grows only with the logarithm of its length.
_LOOPS_A_WINDING = 6
# Each reel costs a player some compositions, so roots share one unless its period would be over
# this many times the longest of theirs.
_MOST_LENGTHENING = 4


@frozen
class LoopGroup:
    """Neighbouring roots that all repeat with one `period`, after a `lead`, for some `frames`."""

    roots: tuple[VectorNode, ...]
    lead: float
    period: int
    frames: int

    @property
    def is_wound(self) -> bool:
        """Whether it repeats often enough for that to be worth while."""
        return 1 < self.period <= (self.frames - self.lead) / _FEWEST_LOOPS

    @property
    def length(self) -> float:
        """The frames that need keyframes."""
        return self.lead + self.period if self.is_wound else self.frames

    @property
    def windings(self) -> list[tuple[int, float]]:
        """The period and the length of each, from the innermost out."""
        windings = []
        period = self.period
        while self.is_wound and self.lead + period < self.frames:
            windings.append((period, min(self.lead + period * _LOOPS_A_WINDING, self.frames)))
            period *= _LOOPS_A_WINDING
        return windings

    def joined(self, other: "LoopGroup") -> "LoopGroup":
        """Return one reel of its roots and then another's."""
        lead, period = joint_cycle([(self.lead, self.period), (other.lead, other.period)])
        return evolve(self, roots=self.roots + other.roots, lead=lead, period=period)


def loop_groups_of(film: VectorFilm) -> list[LoopGroup]:
    """Return a film's roots, from the bottom up, in reels."""
    frames = film.last + 1 - film.first
    singles = [
        LoopGroup((root,), max(root.cycle[0] - film.first, 0), root.cycle[1], frames)
        for root in film.roots
    ]
    whole = reduce(LoopGroup.joined, singles, LoopGroup((), 0, 1, frames))
    if whole.period <= _MOST_LENGTHENING * max((it.period for it in singles), default=1):
        return [whole]
    reels: list[LoopGroup] = []
    for reel in singles:
        if reels and _belong_together(reels[-1], reel):
            reels[-1] = reels[-1].joined(reel)
        else:
            reels.append(reel)
    return reels


def _belong_together(first: LoopGroup, second: LoopGroup) -> bool:
    both = first.joined(second)
    if not both.is_wound:
        return not (first.is_wound or second.is_wound)
    return both.period <= _MOST_LENGTHENING * max(first.period, second.period)
