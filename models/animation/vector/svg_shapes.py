"""Writes a node's outline and paints as SVG."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from attrs import frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.colors import hex_of
from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.animated_paint import (
    COLOR_TOLERANCE,
    AnimatedPaint,
    opacity_of,
)
from funfair.models.animation.vector.artwork import Bitmap
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_keys import Animator, number, numbers, tag
from funfair.models.text.values import MAX_COLOR_PART

_SQUASH_TOLERANCE = 1e-3
# Chromium draws a small `circle` with flat sides, and the same curves as a `path` without.
_SMALL_RADIUS = 16
# So that no round cap shows before a line has begun to be drawn.
_DASH_SLACK = 0.1

Attributes = dict[str, object]


class _AnimatedAttributes(NamedTuple):
    """Some attributes as they are at first, and the animations that change them."""

    attributes: Attributes
    animations: str = ""


@frozen
class ShapeWriter:
    """Writes one node that is no group, for one window of time.

    Attributes:
        define: Puts an element in the file's `defs`, and returns its id.
    """

    node: VectorNode
    window: Window
    animator: Animator
    define: Callable[[str], str]

    def markup(self) -> str:
        """Return the shape, measured from its anchor."""
        node = self.node
        if node.bitmap:
            return self._image(node.bitmap) + self._words()
        if not node.outline.subpaths:
            return self._words()
        fills = [self._paint(fill, "fill") for fill in node.fills()]
        strokes = [self._stroke(stroke) for stroke in node.strokes()]
        if node.has_draw_effect:
            elements = [self._edge(fill) for fill in fills]
            for stroke in strokes:
                elements += self._dashed_subpaths(stroke)
            return "".join(elements)
        if len(fills) == len(strokes) == 1:  # one element can have both
            attributes = strokes[0].attributes | fills[0].attributes
            animations = fills[0].animations + strokes[0].animations
            return self._edge(_AnimatedAttributes(attributes, animations))
        return "".join(self._edge(paint) for paint in fills + strokes) + self._words()

    # Elements

    def _image(self, bitmap: Bitmap) -> str:
        left, top, right, bottom = bitmap.box
        box = _measures(x=left, y=top, width=right - left, height=bottom - top)
        image = tag("image", box | {"preserveAspectRatio": "none", "href": bitmap.address})
        return tag("use", {"href": f"#{self.define(image)}"})

    def _edge(self, paint: _AnimatedAttributes) -> str:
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

    def _dashed_subpaths(self, stroke: _AnimatedAttributes) -> list[str]:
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
            offset = self._attribute("stroke-dashoffset", channel)
            attributes, animations = _merged([stroke, _AnimatedAttributes(geometry), offset])
            elements.append(tag("path", attributes, animations))
            length_before += length
        return elements

    # Paints

    def _stroke(self, stroke: AnimatedPaint) -> _AnimatedAttributes:
        pen: Attributes = {"fill": "none", "stroke-width": number(self.node.border)}
        if self.node.shape.initial("join") == "miter":
            pen["stroke-linejoin"] = "miter"
        return _merged([self._paint(stroke, "stroke"), _AnimatedAttributes(pen)])

    def _paint(self, animated: AnimatedPaint, name: str) -> _AnimatedAttributes:
        """Return the attributes of a `fill` or a `stroke`, whichever the name says."""
        opacity = self._opacity(animated, f"{name}-opacity", animated.opacity)
        if animated.kind is None:
            return _merged([self._color(animated, name, 0), opacity])
        gradient_id = self.define(self._gradient(animated))
        return _merged([_AnimatedAttributes({name: f"url(#{gradient_id})"}), opacity])

    def _gradient(self, animated: AnimatedPaint) -> str:
        def measure(name: str, of_ends: Callable[..., float]) -> _AnimatedAttributes:
            """Return an attribute that is worked out from the gradient's two ends."""

            def encode(paint: Paint) -> Values:
                return (of_ends(*animated.ends(paint)),)

            channel = Channel([animated.track], encode, self.node.inner_tolerance)
            return self._attribute(name, channel)

        stops = "".join(self._stop(animated, offset) for offset in animated.offsets)
        if animated.kind is RadialGradient:
            name = "radialGradient"
            layout = [
                measure("cx", lambda x1, y1, x2, y2: x1),
                measure("cy", lambda x1, y1, x2, y2: y1),
                measure("r", lambda x1, y1, x2, y2: x2 - x1),
                self._squash(animated),
            ]
        else:
            name = "linearGradient"
            layout = [
                measure("x1", lambda x1, y1, x2, y2: x1),
                measure("y1", lambda x1, y1, x2, y2: y1),
                measure("x2", lambda x1, y1, x2, y2: x2),
                measure("y2", lambda x1, y1, x2, y2: y2),
            ]
        attributes, animations = _merged(layout)
        return tag(name, attributes | {"gradientUnits": "userSpaceOnUse"}, animations + stops)

    def _squash(self, animated: AnimatedPaint) -> _AnimatedAttributes:
        """Return the transform that makes a radial gradient's circle an ellipse."""
        name = "gradientTransform"
        scale = Channel(
            [animated.track], lambda paint: (1, animated.squash(paint)), _SQUASH_TOLERANCE
        )
        start, _ = self.window
        animations = self.animator.animations(scale, self.window, "scale", attribute=name)
        return _AnimatedAttributes({name: f"scale({numbers(scale.at(start))})"}, animations)

    def _stop(self, animated: AnimatedPaint, offset: float) -> str:
        def stop_opacity(paint: Paint) -> float:
            return opacity_of(animated.color(paint, offset))

        color = self._color(animated, "stop-color", offset)
        opacity = self._opacity(animated, "stop-opacity", stop_opacity)
        attributes, animations = _merged([color, opacity])
        return tag("stop", {"offset": number(offset)} | attributes, animations)

    def _color(self, animated: AnimatedPaint, name: str, offset: float) -> _AnimatedAttributes:
        def rgb(paint: Paint) -> Values:
            return animated.color(paint, offset)[:3]

        channel = Channel([animated.track], rgb, COLOR_TOLERANCE * MAX_COLOR_PART)
        return self._attribute(name, channel, _hex_color)

    def _opacity(
        self, animated: AnimatedPaint, name: str, opacity_in: Callable[[Paint], float]
    ) -> _AnimatedAttributes:
        channel = Channel([animated.track], lambda paint: (opacity_in(paint),), COLOR_TOLERANCE)
        opacity = self._attribute(name, channel)
        if opacity.attributes[name] == "1":  # which is the default
            return _AnimatedAttributes({}, opacity.animations)
        return opacity

    def _attribute(
        self, name: str, channel: Channel, as_text: Callable[[Values], str] = numbers
    ) -> _AnimatedAttributes:
        start, _ = self.window
        animations = self.animator.animations(channel, self.window, name, as_text)
        return _AnimatedAttributes({name: as_text(channel.at(start))}, animations)


def _merged(parts: Sequence[_AnimatedAttributes]) -> _AnimatedAttributes:
    attributes: Attributes = {}
    animations = ""
    for part in parts:
        attributes |= part.attributes
        animations += part.animations
    return _AnimatedAttributes(attributes, animations)


def _hex_color(rgb: Values) -> str:
    return hex_of(tuple(int(part) for part in rgb))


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
