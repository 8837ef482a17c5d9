"""The `Path` shape."""

from functools import cached_property

from attrs import frozen

from funfair.models.animation.shapes.outlined import (
    FilledShape,
    furthest,
)
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.path_data import PathData, outline_of
from funfair.models.text.fields import key


@frozen(kw_only=True)
class Path(FilledShape):
    """Lines and curves in SVG's path data, measured from x, y."""

    d: str | None = key(
        PathData(), None, "The path data, such as M 0 0 Q 50 -60 100 0", required=True
    )

    @cached_property
    def _outline(self) -> Outline | None:
        return outline_of(self.d) if self.d else None

    def box(self) -> Box:
        return self._outline.box if self._outline else super().box()

    def outline(self) -> Outline | None:
        return self._outline

    def extent(self, across: float, down: float) -> float:
        points = self._outline.extremes if self._outline else [(0.0, 0.0)]
        return furthest(points, self.border, across, down)
