"""Writes channels as Lottie's animated properties.

A property says whether it is animated (`a`), and holds its value or its keyframes (`k`). A keyframe
has a time `t` and values `s`. It either holds them (`h`), or has easing handles out `o` and in `i`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve, frozen

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.animation.vector.channel import Channel, Stretch, Window
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.fitting import Segment, Values
from funfair.models.text.values import plain_number

Json = dict[str, Any]

# Lottie has no leap after a motion, so the motion ends this many frames early, and holds.
EARLY = 0.004
_SPARE_WAIT = 2e-4  # more than a key's time loses in rounding
_DECIMALS = 4
_EVEN = CubicBezier(0, 0, 1, 1)
_FULL_TURN = 360


def tidy(value: float, decimals: int = _DECIMALS) -> float:
    """Return a number with no more digits than a file needs."""
    return plain_number(round(value, decimals))


def still(*values: float) -> Json:
    """Return a property that never changes."""
    return {"a": 0, "k": list(values) if len(values) > 1 else values[0]}


@frozen
class KeyWriter:
    """Writes the properties of one layer. Lottie's frame 0 is the film's first.

    Attributes:
        windows: The times in which the layer is played. Between them, its values wait.
        ahead: The most frames by which a player's clock is ahead in the layer.
    """

    film: VectorFilm
    windows: Sequence[Window]
    ahead: float = 0

    def property(self, channel: Channel, is_angle: bool = False) -> Json:
        """Return a channel as a property."""
        stretches = self._stretches(channel)
        if not stretches:
            return still(*channel.at(self.windows[0][0]))
        if is_angle:
            stretches = [_as_one_spin(stretch) for stretch in stretches]
        if self.ahead:
            wait = self.ahead + _SPARE_WAIT
            stretches = [stretch.steadied(wait, channel.tolerance) for stretch in stretches]
        count = sum(len(stretch.segments) * stretch.count for stretch in stretches)
        self.film.note_keyframes(count * channel.weight)
        return self.animated([segment for stretch in stretches for segment in stretch.unrolled()])

    def animated(self, segments: Sequence[Segment]) -> Json:
        """Return a property that follows some segments."""
        return {"a": 1, "k": list(self._keys(segments))}

    def _stretches(self, channel: Channel) -> list[Stretch]:
        """Return the keyframes of every window; none if the values are the same throughout."""
        by_window = [channel.stretches(window, self.film.report) for window in self.windows]
        if not any(by_window):
            resting_values = {channel.at(start) for start, _ in self.windows}
            if len(resting_values) == 1:
                return []
        stretches: list[Stretch] = []
        for (start, end), in_window in zip(self.windows, by_window, strict=True):
            if stretches:
                before = stretches[-1]
                stretches.append(Stretch.waiting(before.end, start, before.segments[-1].last))
            if in_window:
                stretches += in_window
            else:
                stretches.append(Stretch.waiting(start, end, channel.at(start)))
        return stretches

    def _keys(self, segments: Sequence[Segment]) -> Iterator[Json]:
        held: Values | None = None  # the values of the last keyframe, if it holds them
        for segment, following in zip(segments, [*segments[1:], None], strict=True):
            if segment.first == segment.last:
                if held != segment.first:
                    yield self._key(segment.start, segment.first) | {"h": 1}
                held = segment.first
                continue
            held = None
            ease = segment.ease or _EVEN
            yield self._key(segment.start, segment.first) | {
                "o": {"x": tidy(ease.x1), "y": tidy(ease.y1)},
                "i": {"x": tidy(ease.x2), "y": tidy(ease.y2)},
            }
            if following is None or following.first != segment.last:
                early = min(EARLY, (segment.end - segment.start) / 2) if following else 0
                yield self._key(segment.end - early, segment.last) | {"h": 1}
                held = segment.last

    def _key(self, time: float, values: Values) -> Json:
        return {"t": tidy(time - self.film.first), "s": list(values)}


def _as_one_spin(stretch: Stretch) -> Stretch:
    """Whole turns at an even pace, again and again, are one long turn."""
    segment = stretch.segments[0]
    (first_angle,) = segment.first
    (last_angle,) = segment.last
    turn = last_angle - first_angle
    if len(stretch.segments) > 1 or segment.ease or turn % _FULL_TURN:
        return stretch
    final_angle = first_angle + turn * stretch.count
    return Stretch((evolve(segment, end=stretch.end, last=(final_angle,)),))
