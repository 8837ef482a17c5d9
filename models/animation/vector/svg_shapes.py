"""Writes a node's outline and paints as SVG."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from attrs import frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.vector.animated_paint import (
    AnimatedPaint,
)
from funfair.models.animation.vector.artwork import Bitmap
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_attributes import (
    AnimatedAttributes,
    Attributes,
    AttributeWriter,
    merged,
)
from funfair.models.animation.vector.svg_keys import number, numbers, tag
from funfair.models.animation.vector.svg_paints import PaintWriter

# Chromium draws a small `circle` with flat sides, and the same curves as a `path` without.
_SMALL_RADIUS = 16
# So that no round cap shows before a line has begun to be drawn.
_DASH_SLACK = 0.1


@frozen
class ShapeWriter(AttributeWriter):
    """Writes one node that is no group, for one window of time.

    Attributes:
        define: Puts an element in the file's `defs`, and returns its id.
    """

    node: VectorNode
    define: Callable[[str], str]

    def markup(self) -> str:
        """Return the shape, measured from its anchor."""
        node = self.node
        if node.bitmap:
            return self._image(node.bitmap) + self._words()
        if not node.outline.subpaths:
            return self._words()
        fills = [self._paints.paint(fill, "fill") for fill in node.fills()]
        strokes = [self._stroke(stroke) for stroke in node.strokes()]
        if node.has_draw_effect:
            elements = [self._edge(fill) for fill in fills]
            for stroke in strokes:
                elements += self._dashed_subpaths(stroke)
            return "".join(elements)
        if len(fills) == len(strokes) == 1:  # one element can have both
            attributes = strokes[0].attributes | fills[0].attributes
            animations = fills[0].animations + strokes[0].animations
            return self._edge(AnimatedAttributes(attributes, animations))
        return "".join(self._edge(paint) for paint in fills + strokes) + self._words()

    # Elements

    def _image(self, bitmap: Bitmap) -> str:
        left, top, right, bottom = bitmap.box
        box = _measures(x=left, y=top, width=right - left, height=bottom - top)
        image = tag("image", box | {"preserveAspectRatio": "none", "href": bitmap.address})
        return tag("use", {"href": f"#{self.define(image)}"})

    def _edge(self, paint: AnimatedAttributes) -> str:
        name, geometry = self._geometry()
        return tag(name, geometry | paint.attributes, paint.animations)

    def _geometry(self) -> tuple[str, Attributes]:
        """Return the element that draws the node's outline, and the attributes that give it."""
        node = self.node
        left, top, right, bottom = node.box
        if left < right and top < bottom:  # SVG draws no border round a flat one
            width = right - left
            height = bottom - top
            centre = _measures(cx=(left + right) / 2, cy=(top + bottom) / 2)
            is_large = max(width, height) / 2 * node.inner_zoom > _SMALL_RADIUS
            match node.shape.PRIMITIVE:
                case Primitive.CIRCLE if is_large:
                    return "circle", centre | _measures(r=width / 2)
                case Primitive.ELLIPSE if is_large:
                    return "ellipse", centre | _measures(rx=width / 2, ry=height / 2)
                case Primitive.RECTANGLE:
                    box = _measures(x=left, y=top, width=width, height=height)
                    return "rect", box | _measures(rx=node.shape.corner_radius)
        return "path", {"d": _path_data(node.written_outline.subpaths, node.decimals)}

    def _words(self) -> str:
        """Letters are drawn as outlines; over them lies the text, unseen, to be found and read."""
        elements = []
        for row in self.node.rows:
            x, y = row.start
            attributes = _measures(x=x, y=y, textLength=row.width) | {
                "font-size": number(self.node.shape.initial("size")),
                "font-family": "sans-serif",
                "opacity": 0,  # not `fill-opacity`, which Firefox ignores on a colour emoji
                "xml:space": "preserve",
            }
            elements.append(tag("text", attributes, escape(row.words)))
        return "".join(elements)

    def _dashed_subpaths(self, stroke: AnimatedAttributes) -> list[str]:
        """Return the elements of a `Draw` effect, which slides one long dash along the outline.

        A dash begins again with each subpath, so each is drawn by itself, after the last.
        """
        node = self.node
        outline = node.written_outline
        dash = sum(outline.lengths) + 2 * _DASH_SLACK
        gap = 2 * dash + 1

        def dash_offset(length_before: float, share: float) -> Values:
            return (dash * (1 - share) + length_before + _DASH_SLACK,)

        elements = []
        length_before = 0.0
        for subpath, length in zip(outline.subpaths, outline.lengths, strict=True):
            encode = partial(dash_offset, length_before)
            channel = node.channel(["drawn"], encode, node.inner_tolerance)
            geometry: Attributes = {
                "d": _path_data([subpath], node.decimals),
                "stroke-dasharray": numbers((dash, gap)),
            }
            offset = self.attribute("stroke-dashoffset", channel)
            attributes, animations = merged([stroke, AnimatedAttributes(geometry), offset])
            elements.append(tag("path", attributes, animations))
            length_before += length
        return elements

    # Paints

    @property
    def _paints(self) -> PaintWriter:
        return PaintWriter(self.window, self.animator, self.node, self.define)

    def _stroke(self, stroke: AnimatedPaint) -> AnimatedAttributes:
        pen: Attributes = {"fill": "none", "stroke-width": number(self.node.border)}
        if self.node.shape.initial("join") == "miter":
            pen["stroke-linejoin"] = "miter"
        return merged([self._paints.paint(stroke, "stroke"), AnimatedAttributes(pen)])


def _measures(**values: float) -> Attributes:
    """Return numbers as attributes, without those that are 0, which is the default."""
    return {name: number(value) for name, value in values.items() if value}


def _path_data(subpaths: Sequence[Subpath], decimals: int) -> str:
    def coordinates(*points: complex) -> str:
        values = []
        for point in points:
            values += [point.real, point.imag]
        return " ".join(number(round(value, decimals), decimals) for value in values)

    commands = []
    for subpath in subpaths:
        commands.append("M" + coordinates(subpath.start))
        for start, first_control, second_control, end in subpath.curves:
            if (first_control, second_control) == (start, end):
                commands.append("L" + coordinates(end))
            else:
                commands.append("C" + coordinates(first_control, second_control, end))
        if subpath.is_closed:
            commands.append("Z")
    return "".join(commands)
