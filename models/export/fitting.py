"""Chooses the scale, frame rate and quality that look best in a file of a limited size.

Every sensible choice has a rough relative size, and a harm to its looks. The choices that no other
beats in both make a ladder, from the best-looking down to the smallest. Measured sizes then say
which rung to take.
"""

import math
from collections.abc import Callable
from itertools import product

from attrs import frozen

from funfair.models.export.quality import BEST_QUALITY

SHORTEST_LONG_SIDE = 200
LOWEST_FPS = 7.5
LOWEST_QUALITY = 20

# Shares of the limit: the aim, and what is accepted. The rest is room for an estimate's error.
_SHARE_TO_FILL = 0.92
_MOST_SHARE = 0.96
_FULL_ENOUGH = 0.85
_MOST_ESTIMATES = 4
_SCALE_STEP = 0.96
_QUALITY_STEP = 5
_SMOOTH_FPS = 60
_SCALE_EXPONENT = 1.5  # bytes grow more slowly than the area, as most go on edges


@frozen
class Settings:
    """What a fit may change. A format that has no frame rate, or no quality, has None for it."""

    scale: float
    fps: float | None
    quality: int | None


@frozen(kw_only=True)
class SizeModel:
    """Roughly how a format's size follows its settings.

    Attributes:
        fps_exponent: The size goes as the frame rate to this power.
        quality_to_double: How many points of quality double the size.
        lossless_factor: How much larger again the best quality is.
    """

    fps_exponent: float = 0.85
    quality_to_double: float = 50
    lossless_factor: float = 1

    def relative_size(self, settings: Settings) -> float:
        """Return a number that is about proportional to the file's size."""
        size = math.pow(settings.scale, _SCALE_EXPONENT)
        if settings.fps is not None:
            size *= math.pow(settings.fps, self.fps_exponent)
        if settings.quality is not None:
            size *= math.pow(2, settings.quality / self.quality_to_double)
        if settings.quality == BEST_QUALITY:
            size *= self.lossless_factor
        return size


@frozen
class Fit:
    """Some settings, and the bytes that their file has or is expected to have."""

    settings: Settings
    size: int


@frozen
class Ladder:
    """The settings that are worth trying, from the best-looking to the smallest."""

    rungs: tuple[Settings, ...]
    model: SizeModel

    @classmethod
    def down_from(
        cls, best: Settings, model: SizeModel, long_side: int, film_fps: float
    ) -> "Ladder":
        """Return the ladder whose top is `best`, for a film with this long side at scale 1."""
        choices = product(
            _scales(best.scale, long_side), _rates(best.fps, film_fps), _qualities(best.quality)
        )
        candidates = [Settings(*choice) for choice in choices]
        candidates.sort(key=lambda settings: _harm(settings, best))
        rungs = [best]
        for candidate in candidates:
            if model.relative_size(candidate) < model.relative_size(rungs[-1]):
                rungs.append(candidate)
        return cls(tuple(rungs), model)

    def choose(self, max_bytes: int, estimate: Callable[[Settings], int]) -> Fit:
        """Return the best settings that should fit, or else the smallest that there are."""
        too_large = Fit(self.rungs[0], estimate(self.rungs[0]))
        if too_large.size < max_bytes:
            return too_large
        fitting: Fit | None = None
        latest = too_large
        estimates = 1
        while fitting is None or (
            fitting.size < max_bytes * _FULL_ENOUGH and estimates < _MOST_ESTIMATES
        ):
            untried = self._below(too_large.settings)
            if fitting is not None:
                untried = untried[: untried.index(fitting.settings)]
            settings = self._first_to_fit(untried, latest, max_bytes)
            if settings is None and fitting is not None:
                break
            if not untried:
                return too_large
            settings = settings or untried[-1]
            latest = Fit(settings, estimate(settings))
            estimates += 1
            if latest.size <= max_bytes * _MOST_SHARE:
                fitting = latest
            else:
                too_large = latest
        return fitting

    def after_overshoot(self, written: Fit, max_bytes: int) -> Settings | None:
        """Return what to try once a file has come out too large, or None if nothing is smaller."""
        below = self._below(written.settings)
        if not below:
            return None
        return self._first_to_fit(below, written, max_bytes) or below[-1]

    def _below(self, settings: Settings) -> tuple[Settings, ...]:
        return self.rungs[self.rungs.index(settings) + 1 :]

    def _first_to_fit(
        self, rungs: tuple[Settings, ...], known: Fit, max_bytes: int
    ) -> Settings | None:
        """Return the first of some rungs that would fit, going by one size that is known."""
        bytes_a_unit = known.size / self.model.relative_size(known.settings)
        for settings in rungs:
            if self.model.relative_size(settings) * bytes_a_unit <= max_bytes * _SHARE_TO_FILL:
                return settings
        return None


def _scales(best: float, long_side: int) -> list[float]:
    """Return the best scale, and whole percentages below it."""
    least_percent = math.ceil(100 * SHORTEST_LONG_SIDE / long_side)
    scales = [best]
    percent = math.floor(100 * best * _SCALE_STEP)
    while percent > least_percent:
        scales.append(percent / 100)
        percent = math.floor(percent * _SCALE_STEP)
    if least_percent / 100 < best:
        scales.append(least_percent / 100)
    return scales


def _rates(best: float | None, film_fps: float) -> list[float | None]:
    """Return the best rate, and those below it that divide the film's, so that motion is even."""
    if best is None:
        return [None]
    rates: list[float | None] = [best]
    least_divisor = math.ceil(film_fps / _SMOOTH_FPS)
    most_divisor = math.floor(film_fps / LOWEST_FPS)
    for divisor in range(least_divisor, most_divisor + 1, least_divisor):
        if film_fps / divisor < best:
            rates.append(film_fps / divisor)
    return rates


def _qualities(best: int | None) -> list[int | None]:
    if best is None:
        return [None]
    return [best, *range(LOWEST_QUALITY, best, _QUALITY_STEP)]


def _harm(settings: Settings, best: Settings) -> float:
    """Return how much worse a file looks. Each loss hurts little at first, and then ever more.

    These do about equal harm: half the width, 9 frames a second, and a quality of 30.
    """
    harm = math.log2(best.scale / settings.scale) ** 2
    if settings.fps is not None:
        harm += max(math.log2(_SMOOTH_FPS / settings.fps), 0) ** 3 / 20
    if settings.quality is not None:
        harm += ((BEST_QUALITY - settings.quality) / 70) ** 3
    return harm
