"""The `Path` shape."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import ClassVar, Self

from attrs import frozen

from funfair.models.animation.shapes.drag import CLICK_WIDTH, PEN_THICKNESS, Drag, Pixel
from funfair.models.animation.shapes.outlined import (
    ARROW_HELP,
    FILL_RULE_HELP,
    FilledShape,
)
from funfair.models.animation.values.colors import NO_COLOR, Rgba
from funfair.models.animation.values.kinds import FILL_RULE
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.path_data import PathData, outline_of
from funfair.models.animation.values.pens import ARROW
from funfair.models.text.fields import key

# A path that is drawn by hand bends once in this many pixels.
_PENCIL_STEP = 14


@frozen(kw_only=True)
class Path(FilledShape):
    """Lines and curves in SVG's path data, measured from x, y."""

    IS_DRAWN_IN_INK: ClassVar[bool] = True

    d: str | None = key(
        PathData(), None, "The path data, such as M 0 0 Q 50 -60 100 0", required=True
    )
    fill_rule: str = key(FILL_RULE, "nonzero", FILL_RULE_HELP, rare=True)
    arrow: str = key(ARROW, "none", ARROW_HELP, rare=True)

    def outline(self) -> Outline | None:
        return self._outline

    @cached_property
    def _outline(self) -> Outline | None:
        """Path data may be long, so it is parsed only once."""
        return outline_of(self.d) if self.d else None

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        """A path follows the whole of a drag, as a pencil does."""
        start_x, start_y = drag.start
        data = _smooth_path_data([(x - start_x, y - start_y) for x, y in drag.points])
        return cls(
            x=start_x, y=start_y, d=data, color=NO_COLOR, border=PEN_THICKNESS, border_color=color
        )

    @classmethod
    def drag_for_click(cls, point: Pixel) -> Drag:
        """A click draws an arch."""
        x, y = point
        return Drag([(x - CLICK_WIDTH, y), (x, y - CLICK_WIDTH), (x + CLICK_WIDTH, y)])


def _smooth_path_data(points: Sequence[Pixel]) -> str:
    """Return path data that rounds off a hand's trail from 0, 0."""
    controls = []
    last_control = points[0]
    for point in points[1:-1]:
        if math.dist(point, last_control) >= _PENCIL_STEP:
            controls.append(point)
            last_control = point
    if not controls:
        x, y = points[-1]
        return f"M 0 0 L {x} {y}"
    # Each curve ends half-way to the next one's control, so that they meet without a corner.
    ends = [_half_way(control, following) for control, following in pairwise(controls)]
    ends.append(points[-1])
    commands = ["M 0 0"]
    for (control_x, control_y), (x, y) in zip(controls, ends, strict=True):
        commands.append(f"Q {control_x} {control_y} {x} {y}")
    return " ".join(commands)


def _half_way(first: Pixel, second: Pixel) -> Pixel:
    return round((first[0] + second[0]) / 2), round((first[1] + second[1]) / 2)
