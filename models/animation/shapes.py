"""The shapes of an animation. Each declares its keys and knows its own extent."""

import math
import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar

from attrs import field, frozen

from funfair.models.animation.shape import Box, Shape
from funfair.models.animation.values.colors import NO_COLOR, Rgba
from funfair.models.animation.values.kinds import NAME, SWITCH
from funfair.models.animation.values.outlines import Curve, Outline, Subpath, arc, straight
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.animation.values.path_data import PathData, outline_of
from funfair.models.animation.values.pictures import PictureName
from funfair.models.animation.values.text_width import ROW_HEIGHT, text_width
from funfair.models.pictures.picture import Picture
from funfair.models.text.advice import fits
from funfair.models.text.fields import Key, key
from funfair.models.text.values import COORDINATE, LENGTH, TEXT, OneOf, Point, PointsValue

BLACK = (0, 0, 0)
LIGHT_GREY = (200, 200, 200)
ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
"""How much of a text's width lies to the left of its x."""

_COMMA = re.compile("[,，]")
_LINE_BREAK = re.compile(r"(?<!\\)\|")
_TOP = -90
_QUARTER = 90
_FULL_TURN = 360


@frozen(kw_only=True)
class OutlinedShape(Shape):
    """A shape with an edge that can be drawn and followed."""

    drawn: float = 1
    """The share of its edge that is drawn. Only the Draw effect changes it."""

    def report(self) -> dict[str, Any]:
        return super().report() | ({} if self.drawn == 1 else {"drawn": self.drawn})


@frozen(kw_only=True)
class FilledShape(OutlinedShape):
    """A shape with an inside and a border."""

    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    color: WrittenPaint = key(
        PAINT, LIGHT_GREY, "The colour inside. Left out with a border, it is none", derived=True
    )
    border: float = key(LENGTH, 0, "The border's thickness, centred on the outline")
    border_color: WrittenPaint = key(PAINT, BLACK, "The border's colour")

    def __attrs_post_init__(self) -> None:
        if self.color is None:
            object.__setattr__(self, "color", self._default_color())  # as attrs does when frozen

    def default_of(self, declared: Key) -> Any:
        return self._default_color() if declared.attribute == "color" else declared.default

    def _default_color(self) -> Rgba:
        """A shape that is given a border and no colour is meant as an outline."""
        border = self.border  # code may give it as text, such as "2px", which is checked later
        if isinstance(border, str) and fits(LENGTH, border):
            border = LENGTH.parse(border)
        return NO_COLOR if border else LIGHT_GREY


@frozen(kw_only=True)
class Circle(FilledShape):
    """A circle, with its centre at x, y."""

    r: float = key(LENGTH, 10, "The radius", "radius")

    def box(self) -> Box:
        return -self.r, -self.r, self.r, self.r

    def outline(self) -> Outline:
        return _ellipse(self.r, self.r)

    def extent(self, across: float, down: float) -> float:
        return (self.r + self.border / 2) * math.hypot(across, down)


@frozen(kw_only=True)
class Rect(FilledShape):
    """A rectangle, with its top left at x, y."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Rectangle",)

    length: float = key(LENGTH, 50, "Its size from top to bottom", "height")
    width: float = key(LENGTH, 50, "Its size from left to right")
    corner: float = key(LENGTH, 0, "The radius of its rounded corners", rare=True)

    @property
    def rounding(self) -> float:
        """The radius of its corners, as far as there is room for it."""
        return min(self.corner, self.width / 2, self.length / 2)

    def box(self) -> Box:
        return 0, 0, self.width, self.length

    def outline(self) -> Outline:
        r = self.rounding
        right = self.width - self.rounding
        bottom = self.length - self.rounding
        if not r:
            corners = ((0, 0), (right, 0), (right, bottom), (0, bottom))
            return Outline((Subpath.through(corners, is_closed=True),))
        curves: list[Curve] = []
        pen = complex(r, 0)
        for turns, centre in enumerate(((right, r), (right, bottom), (r, bottom), (r, r))):
            bend = arc(complex(*centre), (r, r), _TOP + turns * _QUARTER, _QUARTER)
            curves += [straight(pen, bend[0][0]), *bend]
            pen = bend[-1][-1]
        return Outline((Subpath(tuple(curves), is_closed=True),))

    def extent(self, across: float, down: float) -> float:
        rim = self.border / 2 * (abs(across) + abs(down))
        return max(self.width * across, 0) + max(self.length * down, 0) + rim


@frozen(kw_only=True)
class Line(OutlinedShape):
    """A straight line."""

    ANCHOR: ClassVar[tuple[str, str]] = ("start_x", "start_y")

    start_x: float = key(COORDINATE, 0, "Where it starts, from the left", "x", "x1", "sx")
    start_y: float = key(COORDINATE, 0, "Where it starts, from the top", "y", "y1", "sy")
    end_x: float = key(COORDINATE, 0, "Where it ends, from the left", "x2", "ex")
    end_y: float = key(COORDINATE, 0, "Where it ends, from the top", "y2", "ey")
    color: WrittenPaint = key(PAINT, BLACK, "Its colour")
    border: float = key(LENGTH, 1, "Its thickness")

    @property
    def run(self) -> Point:
        """The way from its start to its end."""
        return self.end_x - self.start_x, self.end_y - self.start_y

    def box(self) -> Box:
        """Return the box that has the line as a diagonal."""
        across, down = self.run
        return min(0, across), min(0, down), max(0, across), max(0, down)

    def outline(self) -> Outline:
        return Outline((Subpath.through(((0, 0), self.run)),))

    def extent(self, across: float, down: float) -> float:
        return _furthest(((0, 0), self.run), self.border, across, down)

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Move both ends, the start to this place."""
        return {
            "start_x": x,
            "start_y": y,
            "end_x": self.end_x + (x - self.start_x),
            "end_y": self.end_y + (y - self.start_y),
        }


@frozen(kw_only=True)
class Ellipse(FilledShape):
    """An ellipse, with its centre at x, y."""

    rx: float = key(LENGTH, 20, "The radius from left to right")
    ry: float = key(LENGTH, 10, "The radius from top to bottom")

    def box(self) -> Box:
        return -self.rx, -self.ry, self.rx, self.ry

    def outline(self) -> Outline:
        return _ellipse(self.rx, self.ry)

    def extent(self, across: float, down: float) -> float:
        rim = self.border / 2 * math.hypot(across, down)
        return math.hypot(self.rx * across, self.ry * down) + rim


@frozen(kw_only=True)
class Polygon(FilledShape):
    """A polygon, with its corners measured from x, y. Its centre is that of the box round it."""

    points: tuple[Point, ...] = key(
        PointsValue(), ((0, -20), (20, 20), (-20, 20)), "Its corners: x1, y1, x2, y2, …"
    )

    def box(self) -> Box:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def outline(self) -> Outline:
        return Outline((Subpath.through(self.points, is_closed=True),))

    def extent(self, across: float, down: float) -> float:
        return _furthest(self.points, self.border, across, down)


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
        return _furthest(points, self.border, across, down)


class Glyphs(Enum):
    """Which of a text's glyphs are drawn."""

    ALL = auto()
    LETTERS = auto()
    EMOJI = auto()


@frozen(kw_only=True)
class Text(Shape):
    """Plain text, with its top at y."""

    text: str = key(TEXT, "", "The words, to the end of the line")
    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    size: float = key(LENGTH, 16, "The height of its letters")
    color: WrittenPaint = key(PAINT, BLACK, "Its colour")
    align: str = key(
        OneOf(tuple(ALIGNMENTS)),
        "left",
        "Which part of it is at x: left, center or right",
    )
    lines: str = key(TEXT, "", "Several lines, with | between them, under any text", rare=True)
    font: str | None = key(NAME, None, "serif, sans-serif, monospace or a font's name", rare=True)
    bold: bool = key(SWITCH, False, "Whether it is bold", rare=True)
    italic: bool = key(SWITCH, False, "Whether it is italic", rare=True)
    glyphs: Glyphs = field(default=Glyphs.ALL, repr=False)
    """Only a vector export draws less than all, to write the two kinds apart."""

    @property
    def font_names(self) -> tuple[str, ...]:
        """The fonts that it asks for, the most wanted first."""
        return tuple(name.strip(" \"'") for name in _COMMA.split(self.font)) if self.font else ()

    @property
    def rows(self) -> list[str]:
        """Its lines, from the top down."""
        if not self.lines:
            return [self.text]
        more = [row.strip().replace("\\|", "|") for row in _LINE_BREAK.split(self.lines)]
        return [self.text, *more] if self.text else more

    def box(self) -> Box:
        """Return about the box that it takes. Only a view, which has the font, knows the truth."""
        return self._box

    def extent(self, across: float, down: float) -> float:
        left, _, right, bottom = self.box()
        return max(left * across, right * across) + max(bottom * down, 0)

    @cached_property
    def _box(self) -> Box:
        is_monospace = "mono" in (self.font or "").lower()
        width = self.size * max(text_width(row, self.bold, is_monospace) for row in self.rows)
        left = -width * ALIGNMENTS[self.align]
        return left, 0, left + width, self.size * ROW_HEIGHT * len(self.rows)


@frozen(kw_only=True)
class Image(Shape):
    """A PNG, JPEG or SVG picture, with its top left at x, y."""

    file: str | None = key(
        PictureName(), None, "The file, in or below the animation's folder", required=True
    )
    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    width: float | None = key(LENGTH, None, "Its size across; left out, it keeps its proportions")
    height: float | None = key(LENGTH, None, "Its size down; left out, it keeps its proportions")
    picture: Picture | None = field(default=None, repr=False)
    """What the file held when the animation was read."""

    def box(self) -> Box:
        own_width, own_height = self.picture.size if self.picture else (1, 1)
        width = self.width
        height = self.height
        if width is None:
            width = own_width if height is None else height * own_width / own_height
        return 0, 0, width, width * own_height / own_width if height is None else height

    def extent(self, across: float, down: float) -> float:
        _, _, width, height = self.box()
        return max(width * across, 0) + max(height * down, 0)

    def report(self) -> dict[str, Any]:
        _, _, width, height = self.box()
        return super().report() | {"width": width, "height": height}


def _ellipse(across: float, down: float) -> Outline:
    return Outline((Subpath(tuple(arc(0j, (across, down), _TOP, _FULL_TURN)), is_closed=True),))


def _furthest(points: Sequence[Point], border: float, across: float, down: float) -> float:
    return max(x * across + y * down for x, y in points) + border / 2 * math.hypot(across, down)


SHAPES: tuple[type[Shape], ...] = (Circle, Rect, Line, Ellipse, Polygon, Path, Text, Image)
