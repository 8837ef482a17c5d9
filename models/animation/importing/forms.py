"""The geometry of SVG's basic shapes and paths, in their own units."""

from enum import Enum, auto

from attrs import frozen
from svg.path import Line

from funfair.models.animation.importing.contours import Contour, arc_or_line, contours_in
from funfair.models.animation.importing.lengths import Ruler, numbers_in
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import Notes
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.boxes import corners, union
from funfair.models.geometry import Point
from funfair.models.i18n.translation import translatable
from funfair.models.text.values import PointsValue

_FAULTY_PATH = translatable("{} has a fault in its path data, and is drawn only as far as that")


class Kind(Enum):
    """The shape that a form would best be."""

    RECT = auto()
    ELLIPSE = auto()
    LINE = auto()
    POLYGON = auto()
    PATH = auto()


@frozen
class Form:
    """An outline, with what a simpler shape would need to know of it.

    Attributes:
        corner: The radii of a rectangle's corners.
    """

    kind: Kind
    contours: tuple[Contour, ...]
    box: Bounds
    corner: Point = (0, 0)

    @classmethod
    def of(cls, kind: Kind, contours: list[Contour]) -> "Form":
        """Return the form that some contours make."""
        return cls(kind, tuple(contours), union(contour.box for contour in contours))

    @classmethod
    def rect(cls, box: Bounds, corner: Point = (0, 0)) -> "Form":
        """Return a rectangle, which runs clockwise from its top left."""
        if not all(corner):
            return cls(Kind.RECT, (Contour.through(corners(box), is_closed=True),), box)
        left, top, right, bottom = box
        across, down = corner
        sides = [
            (complex(left + across, top), complex(right - across, top)),
            (complex(right, top + down), complex(right, bottom - down)),
            (complex(right - across, bottom), complex(left + across, bottom)),
            (complex(left, bottom - down), complex(left, top + down)),
        ]
        return cls(Kind.RECT, (_rounded(sides, complex(across, down)),), box, corner)

    @classmethod
    def ellipse(cls, centre: Point, radii: Point) -> "Form":
        """Return an ellipse, which runs clockwise from its right."""
        x, y = centre
        across, down = radii
        points = [complex(x, y) + way for way in (across, down * 1j, -across, -down * 1j)]
        contour = _rounded([(point, point) for point in points], complex(across, down))
        return cls(Kind.ELLIPSE, (contour,), (x - across, y - down, x + across, y + down))


def form_of(node: Node, ruler: Ruler, notes: Notes) -> Form | None:
    """Return the form of one of `tags.FORMS`, or None if it has nothing to draw."""

    def length(name: str) -> float:
        return length_in(node, name, ruler, notes) or 0

    match node.tag:
        case "rect":
            return _rect(node, ruler, notes)
        case "circle" | "ellipse":
            is_circle = node.tag == "circle"
            radii = (length("r"), length("r")) if is_circle else _radii(node, ruler, notes)
            return Form.ellipse((length("cx"), length("cy")), radii) if min(radii) > 0 else None
        case "line":
            ends = [(length("x1"), length("y1")), (length("x2"), length("y2"))]
            return Form.of(Kind.LINE, [Contour.through(ends, is_closed=False)])
        case "polygon" | "polyline":
            return _through_points(node)
    contours, is_whole = contours_in(node.get("d", ""))
    if not is_whole:
        notes.about(node, _FAULTY_PATH)
    return Form.of(Kind.PATH, contours) if contours else None


def length_in(node: Node, name: str, ruler: Ruler, notes: Notes) -> float | None:
    """Return the length that an attribute gives, or None if it gives none."""
    text = node.get(name, "")
    length = ruler.length(name, text)
    if length is None and text.strip() not in ("", "auto"):
        notes.unread_value(node, name, text)
    return length


def _rect(node: Node, ruler: Ruler, notes: Notes) -> Form | None:
    names = ("x", "y", "width", "height")
    x, y, width, height = [length_in(node, name, ruler, notes) or 0 for name in names]
    if x + width <= x or y + height <= y:
        return None
    across, down = _radii(node, ruler, notes)
    return Form.rect((x, y, x + width, y + height), (min(across, width / 2), min(down, height / 2)))


def _radii(node: Node, ruler: Ruler, notes: Notes) -> Point:
    """Where only one of `rx` and `ry` is given, it stands for both."""
    written = [length_in(node, name, ruler, notes) for name in ("rx", "ry")]
    given = [radius for radius in written if radius is not None and radius >= 0]
    return (given[0], given[-1]) if given else (0, 0)


def _through_points(node: Node) -> Form | None:
    numbers = numbers_in(node.get("points", ""))
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    if len(points) < 2:
        return None
    is_closed = node.tag == "polygon"
    kind = Kind.POLYGON if is_closed and len(points) >= PointsValue.FEWEST else Kind.PATH
    return Form.of(kind, [Contour.through(points, is_closed)])


def _rounded(sides: list[tuple[complex, complex]], radii: complex) -> Contour:
    """Return the closed contour of some straight sides, with a quarter of an ellipse after each."""
    segments = []
    for (start, end), (next_start, _) in zip(sides, [*sides[1:], sides[0]], strict=True):
        if start != end:
            segments.append(Line(start, end))
        segments.append(arc_or_line(end, radii, 0, (False, True), next_start))
    home, _ = sides[0]
    return Contour((*segments, Line(home, home)), is_closed=True)
