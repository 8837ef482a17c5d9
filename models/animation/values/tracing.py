"""What a pen has inked of an outline, between where `Erase` and `Draw` have got to."""

import math
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Outline, Route, Subpath
from funfair.models.animation.values.pens import Pen
from funfair.models.geometry import Point

DOT_LENGTH = 0.001
"""The length that a dot is given: too short to see, but enough to be drawn and measured."""

# A line stops this share of a head's length short of its tip: under the head, so no seam shows.
_LINE_SHORT_OF_TIP = 0.9


class InkedStretch(NamedTuple):
    """An inked part of one subpath, and how far along that subpath it begins.

    Dashes are counted from the start of each subpath, so they stay put as a line is rubbed out.
    """

    subpath: Subpath
    distance: float


class Arrowhead(NamedTuple):
    """Where a head is in one frame.

    Attributes:
        angle: The way that it points, in degrees clockwise from the right.
        scale: Its share of its full size. It grows from 0 while the line is shorter than it.
        subpath: The number of the subpath that it is on.
    """

    tip: Point
    angle: float
    scale: float
    subpath: int

    @property
    def placement(self) -> Affine:
        """The transform that takes `head_corners` to this head."""
        return Affine.placing(self.tip, self.angle, (self.scale, self.scale))


class Piece(NamedTuple):
    """A part of the subpath with some number, between two distances from that subpath's start."""

    number: int
    begin: float
    end: float


def head_corners(pen: Pen) -> list[Point]:
    """Return the corners of a full-sized head that points to the right, with its tip at 0, 0."""
    half_breadth = pen.head_breadth / 2
    return [(0, 0), (-pen.head_length, half_breadth), (-pen.head_length, -half_breadth)]


class Tracing:
    """An outline and its pen.

    Each method takes `erased` and `drawn`, which are shares of the whole length. The ink lies
    between the two, so there is none once `erased` has caught up.

    Attributes:
        starts: The length of the outline before each subpath.
    """

    def __init__(self, outline: Outline, pen: Pen) -> None:
        self.outline = outline
        self.pen = pen
        *self.starts, self.length = accumulate(outline.lengths, initial=0.0)

    def stroked_shares(self, erased: float, drawn: float) -> tuple[float, float]:
        """Return the shares between which the line is stroked. It stops short at a head."""
        first = min(erased, drawn)
        last = drawn
        if head := self.start_head(erased, drawn):
            first += self._share_under(head)
        if head := self.end_head(erased, drawn):
            last -= self._share_under(head)
        return first, last

    def stretches(self, erased: float, drawn: float) -> list[InkedStretch]:
        """Return the parts that are stroked. A subpath that is wholly inked stays as it is."""
        stretches = []
        for number, begin, end in self.pieces(*self.stroked_shares(erased, drawn)):
            subpath = self.outline.subpaths[number]
            length = self.outline.lengths[number]
            if end - begin < length:
                points = self._routes[number].between(begin / length, end / length)
                subpath = Subpath.through(points)
            stretches.append(InkedStretch(subpath, begin))
        return stretches

    def start_head(self, erased: float, drawn: float) -> Arrowhead | None:
        """Return the head at the start of the ink, if there is one."""
        pieces = self.pieces(erased, drawn) if self.pen.has_start_arrow else []
        if not pieces:
            return None
        number, begin, _ = pieces[0]
        scale = self._head_scale(pieces[0], is_only_piece=len(pieces) == 1)
        return self._head(number, begin, begin + scale * self.pen.head_length, scale)

    def end_head(self, erased: float, drawn: float) -> Arrowhead | None:
        """Return the head at the end of the ink, if there is one."""
        pieces = self.pieces(erased, drawn) if self.pen.has_end_arrow else []
        if not pieces:
            return None
        number, _, end = pieces[-1]
        scale = self._head_scale(pieces[-1], is_only_piece=len(pieces) == 1)
        return self._head(number, end, end - scale * self.pen.head_length, scale)

    def heads(self, erased: float, drawn: float) -> list[Subpath]:
        """Return the triangle of each head."""
        triangles = []
        for head in (self.start_head(erased, drawn), self.end_head(erased, drawn)):
            if head is not None:
                corners = [head.placement.map(corner) for corner in head_corners(self.pen)]
                triangles.append(Subpath.through(corners, is_closed=True))
        return triangles

    def pieces(self, first: float, last: float) -> list[Piece]:
        """Return what each subpath has between two shares of the whole length."""
        pieces = []
        for number, length in enumerate(self.outline.lengths):
            begin = max(first * self.length - self.starts[number], 0)
            end = last * self.length - self.starts[number]
            if end > length or last >= 1:  # rounding must not leave a closed subpath open
                end = length
            if begin < end and first < last:
                pieces.append(Piece(number, begin, end))
        return pieces

    @cached_property
    def _routes(self) -> list[Route]:
        return [Route([polyline]) for polyline in self.outline.polylines]

    def _head_scale(self, piece: Piece, is_only_piece: bool) -> float:
        room = piece.end - piece.begin
        if is_only_piece and self.pen.arrow == "both":
            room /= 2
        return min(room / self.pen.head_length, 1)

    def _head(
        self, number: int, tip_distance: float, base_distance: float, scale: float
    ) -> Arrowhead:
        """Return a head that lies along a chord, so that a curve enters the middle of its base."""
        length = self.outline.lengths[number]
        tip_x, tip_y = self._routes[number].place(tip_distance / length)
        base_x, base_y = self._routes[number].place(base_distance / length)
        angle = math.degrees(math.atan2(tip_y - base_y, tip_x - base_x))
        return Arrowhead((tip_x, tip_y), angle, scale, number)

    def _share_under(self, head: Arrowhead) -> float:
        return _LINE_SHORT_OF_TIP * head.scale * self.pen.head_length / self.length
