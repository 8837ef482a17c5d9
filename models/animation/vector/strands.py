"""The lines that a pen draws, and where their ink begins and ends through time."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from attrs import frozen

from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.edges import Edge
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.piecewise import PiecewiseChannel, switch


class InkSpan(NamedTuple):
    """Where the ink begins and ends on one subpath, in shares of that subpath's `length`."""

    first: float
    last: float
    length: float

    @property
    def is_inked(self) -> bool:
        """Whether any of the subpath has ink."""
        return self.first < self.last

    @property
    def is_whole(self) -> bool:
        """Whether all of the subpath has ink."""
        return self.first == 0 and self.last == 1


@frozen
class Trim:
    """The span of one subpath through time.

    Attributes:
        span_at: Gives the span for the values of the `tracks`.
        tracks: How much is erased, how much is drawn, and the pose.
        first_tracks: The same, but still where the span's first share doesn't depend on them.
        last_tracks: The same for its last share.
        longest: The greatest length that the subpath has.
        is_monotonic: Whether each end of the span goes only the way that its own effect does.
    """

    span_at: Callable[..., InkSpan]
    tracks: Sequence[Track]
    first_tracks: Sequence[Track]
    last_tracks: Sequence[Track]
    longest: float
    is_closed: bool
    is_monotonic: bool

    def channel(
        self, tracks: Sequence[Track], encode: Callable[[InkSpan], Values], tolerance: float
    ) -> Channel:
        """Return a channel that is worked out from the span, and stops where an end of it does."""

        def piece_of(*values: object) -> Hashable:
            first, last, _ = self.span_at(*values)
            return first == 0, first == 1, last == 0, last == 1

        return PiecewiseChannel(
            tracks,
            lambda *values: encode(self.span_at(*values)),
            tolerance,
            piece_of,
            self.is_monotonic,
        )

    def presence(self, solid: float) -> Channel:
        """Return a channel that is `solid` while the subpath has any ink, and otherwise 0."""
        return switch(
            self.tracks, lambda *values: self.span_at(*values).is_inked, solid, self.is_monotonic
        )


@frozen
class Strand:
    """Subpaths that are stroked alike. One with a `trim` is a single subpath.

    Attributes:
        distance: How much was cut off the start, which the dashes must still count.
    """

    edge: Edge
    trim: Trim | None = None
    distance: float = 0


@frozen
class Form:
    """The strands of an outline. A file can't add, open or close one, so a morph may need several.

    Attributes:
        presence: Gives a channel that has the given number while the form shows, and otherwise 0.
    """

    strands: Sequence[Strand]
    presence: Callable[[float], Channel]
