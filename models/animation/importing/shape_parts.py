"""Makes a `Circle`, a `Rect`, a `Path` or the like of an SVG shape."""

import math
from collections.abc import Sequence
from typing import Any

from attrs import evolve, frozen

from funfair.models.animation.importing.areas import middle_of, size_of
from funfair.models.animation.importing.contour_checks import may_overlap
from funfair.models.animation.importing.contours import Contour
from funfair.models.animation.importing.forms import Form, Kind
from funfair.models.animation.importing.gradient_fitting import fitted
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.matrices import area_factor, factors_of, turn
from funfair.models.animation.importing.notes import UnsayableError
from funfair.models.animation.importing.part import Part
from funfair.models.animation.importing.path_writing import batches, path_data
from funfair.models.animation.importing.pen_keys import dashes_of, pen_keys
from funfair.models.animation.importing.placements import QUARTER_TURN, Placement, check_range
from funfair.models.animation.importing.rounding import Rounding
from funfair.models.animation.importing.shadings import Shading, SvgPaint
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.outlined import LIGHT_GREY, OutlinedShape
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.animation.values.path_data import MAX_PATH_CHARACTERS
from funfair.models.animation.vector.boxes import grown, mapped, union
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.models.text.values import PointsValue

_ALIKE = 1e-3


@frozen
class Look:
    """What a shape is painted with. None is no paint."""

    fill: SvgPaint | None = None
    stroke: SvgPaint | None = None
    fill_rule: str = "nonzero"

    @classmethod
    def of_clip(cls, fill_rule: str) -> "Look":
        """Return the look of a clip, whose colour is never seen, and so need not be written."""
        return cls(LIGHT_GREY, None, fill_rule)


def shape_parts(
    item: Item, form: Form, look: Look, matrix: Affine, rounding: Rounding
) -> list[Part]:
    """Return a form as a shape; or as several, if it is too long. Raises `UnsayableError`."""
    if form.kind is Kind.LINE or min(size_of(form.box)) <= 0:
        look = evolve(look, fill=None)
    if look.fill is None and look.stroke is None:
        return []
    check_range(*mapped(form.box, matrix))
    return _ShapeMaker(item, form, look, matrix, rounding).parts()


class _ShapeMaker:
    def __init__(
        self, item: Item, form: Form, look: Look, matrix: Affine, rounding: Rounding
    ) -> None:
        self._item = item
        self._form = form
        self._look = look
        self._rounding = rounding
        self._pen_is_scaled = item.style["vector-effect"] != "non-scaling-stroke"
        self._kind = form.kind
        self._placement = self._placement_for(matrix)
        self._pivot = matrix.map(middle_of(form.box))
        self._baked = self._placement.baked(middle_of(form.box))
        self._contours = [contour.mapped(self._baked) for contour in form.contours]

    def parts(self) -> list[Part]:
        box = union(contour.box for contour in self._contours)
        check_range(*box)
        if self._kind is not Kind.PATH:
            return [self._part(self._basic_shape(box), self._contours)]
        anchor = self._anchor_in(box)
        data = [path_data(contour, complex(*anchor), self._rounding) for contour in self._contours]
        lengths = [len(commands) for commands in data]
        shares = batches(self._contours, lengths, is_filled=self._look.fill is not None)
        if shares is None:
            raise UnsayableError(tr("a path of over {:,} characters").format(MAX_PATH_CHARACTERS))
        parts = []
        for indexes in shares:
            path = Path(x=anchor[0], y=anchor[1], d=" ".join(data[index] for index in indexes))
            parts.append(self._part(path, [self._contours[index] for index in indexes]))
        return parts

    def _placement_for(self, matrix: Affine) -> Placement:
        """Bake as much as leaves the shape its kind, its pen round, and its dashes in place."""
        factors = factors_of(matrix)
        has_pen = self._look.stroke is not None
        keeps_pen = factors.is_even or not (has_pen and self._pen_is_scaled)
        is_free = keeps_pen and not (has_pen and dashes_of(self._item))
        if self._kind is Kind.ELLIPSE:
            width, height = size_of(self._form.box)
            axes = factors_of(Affine(a=width, d=height).within(matrix))
            if is_free:
                return Placement.turned(matrix, 0 if axes.is_even else axes.last_turn)
            if dashes_of(self._item):  # SVG's ellipse begins on the right, and ours at the top
                factors = factors_of(turn(QUARTER_TURN).within(matrix))
            return Placement.rigid(matrix, factors)
        if self._kind is Kind.RECT:
            across, down = self._form.corner
            stays_round = math.isclose(
                across * factors.across, abs(down * factors.down), rel_tol=_ALIKE
            )
            if is_free and stays_round and not factors.first_turn:
                return Placement.turned(matrix, factors.last_turn)
            if math.isclose(across, down, rel_tol=_ALIKE):
                return Placement.rigid(matrix, factors)
            self._kind = Kind.PATH
        return Placement(matrix) if keeps_pen else Placement.keeping_the_pen_round(matrix)

    def _anchor_in(self, box: Bounds) -> Point:
        """Return the x, y of a path or a polygon: a round number near its middle."""
        if self._placement.has_keys:
            return self._rounding.point(self._pivot)
        return self._rounding.coarser().point(middle_of(box))

    def _basic_shape(self, box: Bounds) -> OutlinedShape:
        length = self._rounding.length
        segments = self._contours[0].segments
        if self._kind is Kind.ELLIPSE:
            x, y = self._rounding.point(middle_of(box))
            across, down = [self._rounding.thickness(side / 2) for side in size_of(box)]
            if math.isclose(across, down, abs_tol=self._rounding.step):
                return Circle(x=x, y=y, r=across)
            return Ellipse(x=x, y=y, rx=across, ry=down)
        if self._kind is Kind.RECT:
            left, top, right, bottom = map(length, box)  # so that neighbours still meet
            corner = math.sqrt(math.prod(self._form.corner) * abs(area_factor(self._baked)))
            width = length(right - left)
            return Rect(
                x=left, y=top, width=width, length=length(bottom - top), corner=length(corner)
            )
        if self._kind is Kind.LINE:
            start = segments[0].start
            end = segments[0].end
            return Line(
                start_x=length(start.real),
                start_y=length(start.imag),
                end_x=length(end.real),
                end_y=length(end.imag),
            )
        x, y = self._anchor_in(box)
        points = [(length(side.start.real - x), length(side.start.imag - y)) for side in segments]
        repeats_the_first = points[0] == points[-1]  # as Illustrator's polygons do
        if repeats_the_first and len(points) > PointsValue.FEWEST:
            points.pop()
        return Polygon(x=x, y=y, points=tuple(points))

    def _part(self, shape: OutlinedShape, contours: Sequence[Contour]) -> Part:
        look = self._look
        keys: dict[str, Any] = {}
        if look.stroke is not None:
            factor = math.sqrt(abs(area_factor(self._baked))) if self._pen_is_scaled else 1
            keys = pen_keys(self._item, contours, factor, self._rounding)
        rim = keys.get("border", 0) / 2
        box = union(contour.box for contour in contours)
        paint_box = box
        if isinstance(look.fill, Shading) or isinstance(look.stroke, Shading):
            x, y = shape.anchor
            paint_box = mapped(shape.box(), Affine(e=x, f=y))
        if shape.FILL is not None:
            keys[shape.FILL] = fitted(look.fill or NO_COLOR, self._baked, paint_box)
        if shape.STROKE is not None and look.stroke is not None:
            keys[shape.STROKE] = fitted(look.stroke, self._baked, grown(paint_box, rim))
        if isinstance(shape, Path | Polygon):
            if look.fill is not None and look.fill_rule == "evenodd" and may_overlap(contours):
                keys["fill_rule"] = "evenodd"
            if self._placement.has_keys:
                keys["pivot"] = (0, 0)
        painted = evolve(shape, **keys)
        line = self._item.node.line
        return self._placement.part(painted, grown(box, rim), self._pivot, self._rounding, line)
