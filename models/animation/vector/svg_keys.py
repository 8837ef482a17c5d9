"""Writes channels as SVG's own animations (SMIL), which play in an `<img>` and need no script."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from itertools import pairwise
from typing import NamedTuple

from attrs import define, field

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.animation.vector.channel import Channel, Stretch, Window
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.fitting import Segment, Values

CLOCK = "clock"
TRANSFORMS = ("translate", "rotate", "scale")

_EVEN = CubicBezier(0, 0, 1, 1)
_MOST_RUNS_UNROLLED = 2
_DECIMALS = 4
_TIME_DECIMALS = 6
# A key comes up to this many frames early, and never late: a leap must show in its own frame.
_KEY_PRECISION = 0.001
_MOST_EARLY = 2.5 * _KEY_PRECISION  # both its run's beginning and its own time are rounded down


class _Keyframe(NamedTuple):
    """A time in frames, the attribute's value then, and the easing on the way there."""

    time: float
    value: str
    ease: CubicBezier | None = None


class Waits(NamedTuple):
    """The frames of the film that come before a window, and those that come after it."""

    before: float = 0
    after: float = 0


def number(value: float, decimals: int = _DECIMALS) -> str:
    """Return a number in few digits, and never with an exponent, which a time may not have."""
    text = f"{value:.{max(decimals, 1)}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Values) -> str:
    """Return some numbers, parted by spaces."""
    return " ".join(number(value, _TIME_DECIMALS) for value in values)


def tag(name: str, attributes: Mapping[str, object], content: str = "") -> str:
    """Return an element. Attributes that are empty are left out."""
    opening = name
    for key, value in attributes.items():
        if value != "":
            opening += f' {key}="{escape(str(value))}"'
    return f"<{opening}>{content}</{name}>" if content else f"<{opening}/>"


@define
class Animator:
    """Writes animations for a film.

    Attributes:
        needs_clock: Whether any of them goes by the `clock`, which restarts as the film does.
        waits: How much less than the film the windows now being written are, at each end.
    """

    film: VectorFilm
    needs_clock: bool = False
    waits: Waits = field(factory=Waits)

    @contextmanager
    def narrowed(self, window: Window, part: Window) -> Iterator[None]:
        """Write only a part of a window for a while. Values wait through the rest."""
        outer = self.waits
        start, end = window
        part_start, part_end = part
        self.waits = Waits(outer.before + part_start - start, outer.after + end - part_end)
        yield
        self.waits = outer

    def clock(self, window: Window) -> str:
        """Return the clock, if it is needed: an unseen animation as long as the film, in a loop."""
        if not self.needs_clock:
            return ""
        start, end = window
        attributes = {
            "id": CLOCK,
            "attributeName": "x",
            "values": "0;0",
            "begin": f"0s;{CLOCK}.end",
            "dur": self._seconds(end - start),
        }
        return tag("rect", {}, tag("animate", attributes))

    def animations(
        self,
        channel: Channel,
        window: Window,
        name: str,
        as_text: Callable[[Values], str] = numbers,
        attribute: str = "transform",
    ) -> str:
        """Return the elements that animate a channel; nothing if it is still.

        Args:
            channel: The values through time.
            window: The time to write.
            name: The attribute to animate, or one of `TRANSFORMS`.
            as_text: Writes the channel's values as the attribute holds them.
            attribute: The attribute that holds the transform, if the name is that of one.
        """
        if name in TRANSFORMS:
            element = "animateTransform"
            target = {"attributeName": attribute, "type": name}
        else:
            element = "animate"
            target = {"attributeName": name}
        markup = ""
        for stretch, timing in self._timed(channel, window):
            self.film.note_keyframes(len(stretch.segments) * channel.weight)
            markup += tag(element, target | self._key_attributes(stretch, as_text) | timing)
        return markup

    def transform_animations(
        self, steps: Mapping[str, Channel], window: Window, attribute: str
    ) -> str:
        """Return the elements that animate several `TRANSFORMS`, outermost first, in one attribute.

        Each adds to those that began before it. So all begin together, and last the whole window.
        """
        by_step = {name: self._stretches(channel, window) for name, channel in steps.items()}
        if not any(by_step.values()):
            return ""
        start, end = window
        timing = {"fill": "freeze"} if self.film.once else {"repeatCount": "indefinite"}
        elements: list[str] = []
        for name, channel in steps.items():
            segments = [segment for stretch in by_step[name] for segment in stretch.unrolled()]
            values = channel.at(start)
            still = Segment(start - self.waits.before, end + self.waits.after, values, values)
            keys = self._key_attributes(Stretch(tuple(segments or [still])), numbers)
            target = {"attributeName": attribute, "type": name}
            if elements:
                target["additive"] = "sum"
            elements.append(tag("animateTransform", target | keys | timing))
        return "".join(elements)

    def _stretches(self, channel: Channel, window: Window) -> list[Stretch]:
        """Return a window's keyframes, with the `waits` that make them as long as the film."""
        stretches = channel.stretches(window, self.film.report)
        if not stretches:
            return []
        start, end = window
        before, after = self.waits
        if before:
            stretches.insert(0, Stretch.waiting(start - before, start, channel.at(start)))
        if after:
            stretches.append(Stretch.waiting(end, end + after, stretches[-1].segments[-1].last))
        return stretches

    def _timed(self, channel: Channel, window: Window) -> Iterator[tuple[Stretch, dict[str, str]]]:
        """Yield the stretch of each animation, with the attributes that say when it runs."""
        start, _ = window
        is_looping = not self.film.once
        is_whole_film = self.waits == Waits()
        if is_looping and is_whole_film and (cycle := channel.cycle(window, self.film.report)):
            early = start - cycle.start
            begin = "-" + self._seconds(early + _KEY_PRECISION) if early else ""
            timing = {"begin": begin, "repeatCount": "indefinite"}
            yield cycle.steadied(_MOST_EARLY, channel.tolerance), timing
            return
        stretches = self._stretches(channel, window)
        stretches = [stretch.steadied(_MOST_EARLY, channel.tolerance) for stretch in stretches]
        stretches = _joined(stretches)
        if is_looping and len(stretches) == 1:
            yield stretches[0], {"repeatCount": "indefinite"}
            return
        # Of two that have begun, the later wins; so each takes over, and the first starts afresh.
        for stretch in stretches:
            elapsed = self.waits.before + stretch.start - start
            begin = self._seconds(max(elapsed - _KEY_PRECISION, 0))
            if is_looping:
                self.needs_clock = True
                begin = f"{CLOCK}.begin+{begin}"
            count = str(stretch.count) if stretch.count > 1 else ""
            yield stretch, {"begin": begin, "repeatCount": count, "fill": "freeze"}

    def _key_attributes(self, stretch: Stretch, as_text: Callable[[Values], str]) -> dict[str, str]:
        """Return the attributes that hold the keyframes of one run."""
        keyframes = _keyframes_of(stretch, as_text)
        eases = [keyframe.ease for keyframe in keyframes[1:]]
        is_eased = any(eases)
        attributes = {"values": ";".join(keyframe.value for keyframe in keyframes)}
        if is_eased or len(keyframes) > 2:
            attributes["keyTimes"] = ";".join(_key_times(keyframes, stretch))
        if is_eased:
            attributes["calcMode"] = "spline"
            attributes["keySplines"] = ";".join(_spline(ease) for ease in eases)
        attributes["dur"] = self._seconds(stretch.length)
        return attributes

    def _seconds(self, frames: float) -> str:
        """Round down, so that many repeats can't make a key late."""
        units_a_second = 10**_TIME_DECIMALS
        units = math.floor(frames / self.film.animation.fps * units_a_second + _KEY_PRECISION)
        return number(units / units_a_second, _TIME_DECIMALS) + "s"


def _keyframes_of(stretch: Stretch, as_text: Callable[[Values], str]) -> list[_Keyframe]:
    """Return the keyframes of one run. A leap is two keyframes at one time."""
    keyframes = [_Keyframe(stretch.start, as_text(stretch.segments[0].first))]
    for segment in stretch.segments:
        first = as_text(segment.first)
        last = as_text(segment.last)
        if first != keyframes[-1].value:
            keyframes.append(_Keyframe(segment.start, first))
        elif first == last and len(keyframes) > 1 and keyframes[-2].value == last:
            keyframes.pop()  # one wait follows another
        keyframes.append(_Keyframe(segment.end, last, segment.ease))
    return keyframes


def _key_times(keyframes: Sequence[_Keyframe], stretch: Stretch) -> list[str]:
    """Return each keyframe's share of a run, rounded down. A leap comes a little early."""
    decimals = math.ceil(math.log10(stretch.length / _KEY_PRECISION))
    units_a_run = 10**decimals
    leap_times = {before.time for before, after in pairwise(keyframes) if before.time == after.time}
    times = ["0"]
    units = 0
    for keyframe in keyframes[1:-1]:
        elapsed = keyframe.time - stretch.start
        if keyframe.time in leap_times:
            elapsed -= _KEY_PRECISION
        # No keyframe may come before the last.
        units = max(units, math.floor(elapsed / stretch.length * units_a_run))
        times.append(number(units / units_a_run, decimals))
    times.append("1")
    return times


def _joined(stretches: Sequence[Stretch]) -> list[Stretch]:
    """Join the neighbours that don't run often enough to be worth an animation of their own."""
    joined: list[Stretch] = []
    pending: list[Segment] = []
    for stretch in stretches:
        if stretch.count <= _MOST_RUNS_UNROLLED:
            pending += stretch.unrolled()
        else:
            joined += [Stretch(tuple(pending)), stretch]
            pending = []
    joined.append(Stretch(tuple(pending)))
    return [stretch for stretch in joined if stretch.segments]


def _spline(ease: CubicBezier | None) -> str:
    curve = ease or _EVEN
    return " ".join(number(value) for value in (curve.x1, curve.y1, curve.x2, curve.y2))
