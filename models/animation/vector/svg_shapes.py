"""Writes an element's outline and paints as SVG."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import accumulate

from attrs import frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.colors import hex_of
from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.animated_paint import (
    COLOR_TOLERANCE,
    AnimatedPaint,
    opacity_of,
)
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_keys import Animator, number, numbers, tag
from funfair.models.text.values import MAX_COLOR_PART

NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_SQUASH_TOLERANCE = 1e-3
# Chromium draws a small `circle` with flat sides, and the same curves as a `path` without.
_SMALL_RADIUS = 16
# So that no round cap shows before a line has begun to be drawn.
_DASH_SLACK = 0.1

Attributes = dict[str, object]
_Markup = tuple[Attributes, str]
"""Some attributes as they are at first, and the animations that change them."""


@frozen
class ShapeWriter:
    """Writes one node for one window of time. `define` files an element, and returns its id."""

    node: VectorNode
    window: Window
    animator: Animator
    define: Callable[[str], str]

    def markup(self) -> str:
        """Return the shape, from its anchor."""
        node = self.node
        if bitmap := node.bitmap:
            left, top, right, bottom = bitmap.box
            box = _measures(x=left, y=top, width=right - left, height=bottom - top)
            image = tag("image", box | {"preserveAspectRatio": "none", "href": bitmap.address})
            return tag("use", {"href": f"#{self.define(image)}"}) + self._words()
        if not node.outline.subpaths:
            return self._words()
        fills = [self._paint(coat, "fill") for coat in node.fills()]
        strokes = [self._stroke(coat) for coat in node.strokes()]
        if "drawn" in node.element.tracks:
            return "".join(
                [*map(self._edge, fills), *(it for each in strokes for it in self._drawn(each))]
            )
        if len(fills) == len(strokes) == 1:
            return self._edge((strokes[0][0] | fills[0][0], fills[0][1] + strokes[0][1]))
        return "".join(map(self._edge, fills + strokes)) + self._words()

    def _edge(self, paint: _Markup) -> str:
        shape = self.node.element.shape
        left, top, right, bottom = self.node.box
        name = "path"
        form = Attributes(d=_path_data(self.node.written_outline.subpaths, self.node.decimals))
        if left < right and top < bottom:  # SVG draws no border round a flat one
            width = right - left
            height = bottom - top
            centre = _measures(cx=(left + right) / 2, cy=(top + bottom) / 2)
            is_large = max(width, height) / 2 * self.node.inner_zoom > _SMALL_RADIUS
            if shape.PRIMITIVE is Primitive.CIRCLE and is_large:
                name = "circle"
                form = centre | _measures(r=width / 2)
            elif shape.PRIMITIVE is Primitive.ELLIPSE and is_large:
                name = "ellipse"
                form = centre | _measures(rx=width / 2, ry=height / 2)
            elif shape.PRIMITIVE is Primitive.RECTANGLE:
                name = "rect"
                form = _measures(x=left, y=top, width=width, height=height, rx=shape.corner_radius)
        return tag(name, form | paint[0], paint[1])

    def _words(self) -> str:
        """Letters are drawn as outlines; over them lies the text, unseen, to be found and read."""
        shape = self.node.element.shape
        if not isinstance(shape, Text):
            return ""
        # Not `fill-opacity`, which Firefox ignores on a colour emoji.
        style = {"font-size": number(shape.size), "font-family": "sans-serif", "opacity": 0}
        return "".join(
            tag(
                "text",
                _measures(x=x, y=y, textLength=width) | style | {"xml:space": "preserve"},
                escape(words),
            )
            for words, (x, y), width in self.node.rows
        )

    def _stroke(self, coat: AnimatedPaint) -> _Markup:
        attributes, animations = self._paint(coat, "stroke")
        join = "miter" if self.node.element.shape.PRIMITIVE.has_mitred_corners else ""
        pen = {"fill": "none", "stroke-width": number(self.node.border), "stroke-linejoin": join}
        return attributes | pen, animations

    def _drawn(self, stroke: _Markup) -> Iterator[str]:
        """A dash begins again with each subpath, so each is drawn by itself, after the last."""
        node = self.node
        subpaths = node.written_outline.subpaths
        lengths = node.written_outline.lengths
        whole = sum(lengths) + 2 * _DASH_SLACK
        for subpath, before in zip(subpaths, accumulate([0, *lengths]), strict=False):

            def offset(share: float, before: float = before) -> Values:
                return (whole * (1 - share) + before + _DASH_SLACK,)

            dash, moving = self._attribute(
                "stroke-dashoffset", node.channel("drawn", offset, node.inner_tolerance)
            )
            form = {
                "d": _path_data([subpath], node.decimals),
                "stroke-dasharray": numbers((whole, 2 * whole + 1)),
            }
            yield tag("path", stroke[0] | form | dash, stroke[1] + moving)

    def _paint(self, coat: AnimatedPaint, name: str) -> _Markup:
        opacity = self._opacity(coat, f"{name}-opacity", coat.opacity)
        if coat.kind is None:
            return _merged([self._color(coat, name, 0), opacity])
        return _merged([({name: f"url(#{self.define(self._gradient(coat))})"}, ""), opacity])

    def _gradient(self, coat: AnimatedPaint) -> str:
        def measure(name: str, index: int, less: int | None = None) -> _Markup:
            def encode(paint: Paint) -> Values:
                ends = coat.ends(paint)
                return (ends[index] - (0 if less is None else ends[less]),)

            return self._attribute(name, Channel([coat.track], encode, self.node.inner_tolerance))

        stops = "".join(self._stop(coat, offset) for offset in coat.offsets)
        if coat.kind is RadialGradient:
            squash = Channel([coat.track], lambda it: (1, coat.squash(it)), _SQUASH_TOLERANCE)
            moving = self.animator.animations(
                squash, self.window, "scale", attribute="gradientTransform"
            )
            scale: _Markup = (
                {"gradientTransform": f"scale({numbers(squash.at(self.window[0]))})"},
                moving,
            )
            name = "radialGradient"
            layout = [measure("cx", 0), measure("cy", 1), measure("r", 2, 0), scale]
        else:
            name = "linearGradient"
            layout = [measure(each, index) for index, each in enumerate(("x1", "y1", "x2", "y2"))]
        attributes, animations = _merged(layout)
        return tag(name, attributes | {"gradientUnits": "userSpaceOnUse"}, animations + stops)

    def _stop(self, coat: AnimatedPaint, offset: float) -> str:
        opacity = self._opacity(coat, "stop-opacity", lambda it: opacity_of(coat.color(it, offset)))
        attributes, animations = _merged([self._color(coat, "stop-color", offset), opacity])
        return tag("stop", {"offset": number(offset)} | attributes, animations)

    def _color(self, coat: AnimatedPaint, name: str, offset: float) -> _Markup:
        tolerance = COLOR_TOLERANCE * MAX_COLOR_PART
        channel = Channel([coat.track], lambda it: coat.color(it, offset)[:3], tolerance)
        return self._attribute(name, channel, lambda rgb: hex_of(tuple(map(int, rgb))))

    def _opacity(self, coat: AnimatedPaint, name: str, of: Callable[[Paint], float]) -> _Markup:
        markup = self._attribute(name, Channel([coat.track], lambda it: (of(it),), COLOR_TOLERANCE))
        return ({}, markup[1]) if markup[0] == {name: "1"} else markup

    def _attribute(
        self, name: str, channel: Channel, show: Callable[[Values], str] = numbers
    ) -> _Markup:
        first = show(channel.at(self.window[0]))
        return {name: first}, self.animator.animations(channel, self.window, name, show)


def _merged(markups: Sequence[_Markup]) -> _Markup:
    attributes = {name: value for each, _ in markups for name, value in each.items()}
    return attributes, "".join(animations for _, animations in markups)


def _measures(**values: float) -> Attributes:
    return {name: number(value) for name, value in values.items() if value}


def _path_data(subpaths: Sequence[Subpath], decimals: int) -> str:
    def places(*points: complex) -> str:
        return " ".join(
            number(round(it, decimals), decimals) for at in points for it in (at.real, at.imag)
        )

    commands = []
    for subpath in subpaths:
        commands.append("M" + places(subpath.curves[0][0]))
        for start, first, second, end in subpath.curves:
            is_straight = (first, second) == (start, end)
            commands.append("L" + places(end) if is_straight else "C" + places(first, second, end))
        commands.append("Z" * subpath.is_closed)
    return "".join(commands)
