"""Turns an SVG gradient's stops into the language's, which blend another way and don't repeat."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from funfair.models.animation.importing.notes import UnsayableError
from funfair.models.animation.values.colors import Rgba, with_alpha
from funfair.models.animation.values.gradient_text import MAX_STOPS
from funfair.models.animation.values.gradients import Stop
from funfair.models.i18n.translation import tr
from funfair.models.text.values import MAX_COLOR_PART

# Each is a difference in a part of a colour, out of 255.
_UNSEEN = 2
_TOLERANCES = (1 / 2, 1, 2, 4, 8)
_OFFSET_DECIMALS = 4


class ExactStop(NamedTuple):
    """A stop whose parts, each up to 255, are not yet rounded."""

    offset: float
    red: float
    green: float
    blue: float
    alpha: float


def color_of_stop(stop: ExactStop) -> Rgba:
    """Return a stop's colour."""
    return with_alpha((round(stop.red), round(stop.green), round(stop.blue)), round(stop.alpha))


def simplified(stops: list[ExactStop]) -> list[ExactStop]:
    """Return no more stops than a gradient may have, if leaving some out hardly shows.

    Raises `UnsayableError` otherwise.
    """
    fewer = stops
    tolerances = iter(_TOLERANCES)
    while len(fewer) > MAX_STOPS:
        tolerance = next(tolerances, None)
        if tolerance is None:
            raise _too_many()
        fewer = list(_needed(stops, tolerance))
    return fewer


def unrolled(stops: Sequence[ExactStop], runs: range, reflects: bool) -> list[ExactStop]:
    """Return the stops of several runs of a gradient, as one. Raises `UnsayableError`."""
    if runs.stop - runs.start > MAX_STOPS:
        raise _too_many()
    whole = [stops[0]._replace(offset=0), *stops, stops[-1]._replace(offset=1)]
    backwards = [stop._replace(offset=1 - stop.offset) for stop in reversed(whole)]
    result: list[ExactStop] = []
    for place, run in enumerate(runs):
        for stop in backwards if reflects and run % 2 == 1 else whole:
            moved = stop._replace(offset=(place + stop.offset) / len(runs))
            if not result or result[-1] != moved:
                result.append(moved)
    return result


def written_stops(stops: Sequence[ExactStop]) -> tuple[Stop, ...]:
    """Return the language's stops. Raises `UnsayableError`."""
    stops = simplified(list(stops))
    finer = [stops[0]]
    for first, second in pairwise(stops):
        finer += _steps_between(first, second)
    if len(finer) > MAX_STOPS:
        raise _too_many()
    return tuple((round(stop.offset, _OFFSET_DECIMALS), color_of_stop(stop)) for stop in finer)


def _too_many() -> UnsayableError:
    return UnsayableError(tr("a gradient of over {} colours").format(MAX_STOPS))


def _steps_between(first: ExactStop, second: ExactStop) -> list[ExactStop]:
    """Return the second stop, after as many as make the two blends look alike.

    SVG blends a colour and its alpha apart. In the language a faint colour counts for less. The
    two differ by a quarter of the product of the changes, over the square of the steps.
    """
    color_change = max(abs(new - old) for old, new in zip(first[1:4], second[1:4], strict=True))
    alpha_change = abs(second.alpha - first.alpha) / MAX_COLOR_PART
    steps = math.ceil(math.sqrt(color_change * alpha_change / 4 / _UNSEEN))
    if first.offset == second.offset:
        steps = 1
    return [*(_between(first, second, step / steps) for step in range(1, steps)), second]


def _between(first: ExactStop, second: ExactStop, share: float) -> ExactStop:
    return ExactStop(*(old + (new - old) * share for old, new in zip(first, second, strict=True)))


def _needed(stops: list[ExactStop], tolerance: float) -> Iterator[ExactStop]:
    """Yield the stops that can't be left out, in one pass.

    From the last stop that was kept, each part of the colour has a range of slopes that pass near
    all the stops since. A stop whose own slopes are outside them makes the one before it needed.
    """
    kept = stops[0]
    yield kept
    ranges = [(-math.inf, math.inf)] * len(kept[1:])
    for before, stop in pairwise(stops):
        slopes = _slopes(kept, stop, 0)
        if any(not low <= slope <= high for slope, (low, high) in zip(slopes, ranges, strict=True)):
            kept = before
            yield kept
            ranges = [(-math.inf, math.inf)] * len(ranges)
        allowed = zip(_slopes(kept, stop, -tolerance), _slopes(kept, stop, tolerance), strict=True)
        ranges = [
            (max(low, least), min(high, most))
            for (low, high), (least, most) in zip(ranges, allowed, strict=True)
        ]
    yield stops[-1]


def _slopes(first: ExactStop, second: ExactStop, error: float) -> list[float]:
    distance = max(second.offset - first.offset, 10**-_OFFSET_DECIMALS / 2)
    return [(new + error - old) / distance for old, new in zip(first[1:], second[1:], strict=True)]
