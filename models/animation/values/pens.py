"""The pen that draws a line or a border: its width, ends, corners, dashes and arrowheads."""

import math
from typing import ClassVar

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.text.lines import normal_name
from funfair.models.text.values import LENGTH, BadValueError, Number, OneOf, ValueKind, split_list

MAX_DASH_LENGTHS = 32
MAX_DASHES = 10_000

# An arrowhead is a triangle. The constant keeps the head of a thin line large enough to see.
_HEAD_IN_WIDTHS = 3
_HEAD_EXTRA_PIXELS = 6
_HEAD_BREADTH = 0.85  # in lengths of the head


@frozen(kw_only=True)
class Pen:
    """How an outline is stroked, in SVG's terms. Lengths are in the shape's own pixels.

    Attributes:
        dash: The lengths of a dash, a gap, and so on: an even number of them, or none.
    """

    width: float
    cap: str
    join: str
    miter_limit: float
    dash: tuple[float, ...]
    dash_offset: float
    arrow: str

    @property
    def has_start_arrow(self) -> bool:
        """Whether a head points backward from the first point."""
        return self.arrow in ("start", "both")

    @property
    def has_end_arrow(self) -> bool:
        """Whether a head points onward from the last point."""
        return self.arrow in ("end", "both")

    @property
    def has_arrow(self) -> bool:
        """Whether either end has a head."""
        return self.arrow != "none"

    @property
    def is_plain(self) -> bool:
        """Whether the pen draws one unbroken line, and nothing else."""
        return not (self.dash or self.has_arrow)

    @property
    def is_round(self) -> bool:
        """Whether both the ends and the corners are round."""
        return self.cap == "round" and self.join == "round"

    @property
    def head_length(self) -> float:
        """The distance from an arrowhead's tip to its base."""
        return _HEAD_IN_WIDTHS * self.width + _HEAD_EXTRA_PIXELS

    @property
    def head_breadth(self) -> float:
        """The distance across an arrowhead's base."""
        return _HEAD_BREADTH * self.head_length

    @property
    def reach(self) -> float:
        """The furthest that any ink can be from the outline."""
        half = self.width / 2
        reaches = [half]
        if self.cap == "square":
            reaches.append(half * math.sqrt(2))
        if self.join == "miter":
            reaches.append(half * self.miter_limit)
        if self.has_arrow and self.width:
            # Where a line curls up tightly, a head touches it only with its tip.
            reaches.append(math.hypot(self.head_length, self.head_breadth / 2))
        return max(reaches)

    def dashes_along(self, length: float) -> float:
        """Return about how many dashes the pen makes along a line of some length."""
        if not self.dash:
            return 0
        return length / sum(self.dash) * len(self.dash) / 2

    def inks_through(self, distance: float) -> bool:
        """Return whether there is ink both just before and just after a distance along a line."""
        if not self.dash:
            return True
        along = (self.dash_offset + distance) % sum(self.dash)
        for dash, gap in zip(self.dash[::2], self.dash[1::2], strict=True):
            if 0 < along < dash:
                return True
            along -= dash + gap
        return False


@frozen
class DashValue(ValueKind):
    """The lengths of dashes and of the gaps between them, or `none`."""

    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> tuple[float, ...]:
        if normal_name(text) == "none":
            return ()
        parts = split_list(text)
        if len(parts) > MAX_DASH_LENGTHS:
            raise BadValueError(tr("it has more than {} lengths").format(MAX_DASH_LENGTHS))
        return tuple(LENGTH.parse(part) for part in parts)

    def format(self, value: tuple[float, ...] | float) -> str:
        lengths = (value,) if isinstance(value, int | float) else value  # code may give just one
        return ", ".join(LENGTH.format(length) for length in lengths) or "none"


def dash_pattern(lengths: tuple[float, ...]) -> tuple[float, ...]:
    """Return written lengths as SVG takes them: twice if odd in number, and none if no gap."""
    pattern = lengths if len(lengths) % 2 == 0 else lengths * 2
    gaps = pattern[1::2]
    return pattern if any(gaps) else ()


CAP = OneOf(("butt", "round", "square"), (("flat", "butt"),))
JOIN = OneOf(("miter", "round", "bevel"), (("mitre", "miter"),))
MITER_LIMIT = Number(1, 100)
ARROW = OneOf(("none", "start", "end", "both"), (("no", "none"), ("yes", "end")))
DASH = DashValue()
