"""Writes channels as SVG's own animations (SMIL), which play in an `<img>` and need no script."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from html import escape
from itertools import accumulate, pairwise

from attrs import define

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


def number(value: float, decimals: int = _DECIMALS) -> str:
    """Return a number in few digits, and never with an exponent, which a time may not have."""
    text = f"{value:.{max(decimals, 1)}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Values) -> str:
    """Return some numbers, parted by spaces."""
    return " ".join(number(value, _TIME_DECIMALS) for value in values)


def tag(name: str, attributes: Mapping[str, object], content: str = "") -> str:
    """Return an element. Attributes that are empty are left out."""
    given = "".join(f' {key}="{escape(str(it))}"' for key, it in attributes.items() if it != "")
    return f"<{name}{given}>{content}</{name}>" if content else f"<{name}{given}/>"


@define
class Animator:
    """Writes animations for a film.

    Attributes:
        needs_clock: Whether any of them goes by the `clock`, which restarts as the film does.
    """

    film: VectorFilm
    needs_clock: bool = False

    def clock(self, window: Window) -> str:
        """Return the clock, if it is needed."""
        timing = {"begin": f"0s;{CLOCK}.end", "dur": self._seconds(window[1] - window[0])}
        ticking = tag("animate", {"id": CLOCK, "attributeName": "x", "values": "0;0", **timing})
        return tag("rect", {}, ticking) if self.needs_clock else ""

    def animations(
        self,
        channel: Channel,
        window: Window,
        name: str,
        show: Callable[[Values], str] = numbers,
        attribute: str = "transform",
    ) -> str:
        """Return what animates an attribute, or one of `TRANSFORMS`; nothing if it is still."""
        is_transform = name in TRANSFORMS
        target = (
            {"attributeName": attribute, "type": name} if is_transform else {"attributeName": name}
        )
        return "".join(
            tag(
                "animateTransform" if is_transform else "animate",
                target | self._keys(run, show) | timing,
            )
            for run, timing in self._timed(channel, window)
        )

    def _timed(self, channel: Channel, window: Window) -> Iterator[tuple[Stretch, dict[str, str]]]:
        start = window[0]
        is_looping = not self.film.once
        steadied = partial(Stretch.steadied, wait=_MOST_EARLY, tolerance=channel.tolerance)
        for cycle in channel.cycle(window, self.film.report) if is_looping else ():
            early = start - cycle.segments[0].start
            begin = "-" + self._seconds(early + _KEY_PRECISION) if early else ""
            yield steadied(cycle), {"begin": begin, "repeatCount": "indefinite"}
            return
        runs = _joined(list(map(steadied, channel.stretches(window, self.film.report))))
        if is_looping and len(runs) == 1:
            yield runs[0], {"repeatCount": "indefinite"}
            return
        self.needs_clock |= is_looping and bool(runs)
        # Of two that have begun, the later wins; so each takes over, and the first starts afresh.
        for run in runs:
            begin = self._seconds(max(run.segments[0].start - start - _KEY_PRECISION, 0))
            count = str(run.count) if run.count > 1 else ""
            begin = f"{CLOCK}.begin+{begin}" if is_looping else begin
            yield run, {"begin": begin, "repeatCount": count, "fill": "freeze"}

    def _keys(self, run: Stretch, show: Callable[[Values], str]) -> dict[str, str]:
        self.film.note_keyframes(len(run.segments))
        start = run.segments[0].start
        length = run.length
        keys: list[tuple[float, str, CubicBezier | None]] = [
            (start, show(run.segments[0].first), None)
        ]
        for segment in run.segments:
            first = show(segment.first)
            last = show(segment.last)
            if first != keys[-1][1]:
                keys.append((segment.start, first, None))
            elif first == last and keys[1:] and keys[-2][1] == last:
                keys.pop()  # one wait follows another
            keys.append((segment.end, last, segment.ease))
        decimals = math.ceil(math.log10(length / _KEY_PRECISION))
        leaps = {before[0] for before, after in pairwise(keys) if before[0] == after[0]}
        moments = (time - start - _KEY_PRECISION * (time in leaps) for time, _, _ in keys[1:-1])
        shares = accumulate(
            (math.floor(it / length * 10**decimals) for it in moments), max, initial=0
        )
        times = [*(number(share / 10**decimals, decimals) for share in shares), "1"]
        eases = [ease for _, _, ease in keys[1:]]
        splines = ";".join(map(_spline, eases)) if any(eases) else ""
        return {
            "values": ";".join(value for _, value, _ in keys),
            "keyTimes": ";".join(times) if keys[2:] or splines else "",
            "calcMode": "spline" if splines else "",
            "keySplines": splines,
            "dur": self._seconds(length),
        }

    def _seconds(self, frames: float) -> str:
        """Round down, so that many repeats can't make a key late."""
        seconds = math.floor(frames / self.film.animation.fps * 10**_TIME_DECIMALS + _KEY_PRECISION)
        return number(seconds / 10**_TIME_DECIMALS, _TIME_DECIMALS) + "s"


def _joined(stretches: Sequence[Stretch]) -> list[Stretch]:
    """Join all that isn't worth a repeat of its own."""
    runs: list[Stretch] = []
    pending: list[Segment] = []
    for stretch in stretches:
        if stretch.count <= _MOST_RUNS_UNROLLED:
            pending += stretch.unrolled()
        else:
            runs += [Stretch(tuple(pending)), stretch]
            pending = []
    return [run for run in (*runs, Stretch(tuple(pending))) if run.segments]


def _spline(ease: CubicBezier | None) -> str:
    ease = ease or _EVEN
    return " ".join(map(number, (ease.x1, ease.y1, ease.x2, ease.y2)))
