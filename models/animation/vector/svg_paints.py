"""Writes colours and gradients as SVG's fills and strokes."""

from collections.abc import Callable

from attrs import frozen

from funfair.models.animation.values.colors import hex_of
from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.animated_paint import (
    COLOR_TOLERANCE,
    AnimatedPaint,
    opacity_of,
)
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_attributes import (
    AnimatedAttributes,
    AttributeWriter,
    merged,
)
from funfair.models.animation.vector.svg_keys import number, numbers, tag
from funfair.models.text.values import MAX_COLOR_PART

_SQUASH_TOLERANCE = 1e-3  # a share of the least scale
_TURN_TOLERANCE = 0.02  # in degrees


@frozen
class PaintWriter(AttributeWriter):
    """Writes the paints of one node.

    Attributes:
        define: Puts an element in the file's `defs`, and returns its id.
    """

    node: VectorNode
    define: Callable[[str], str]

    def paint(self, animated: AnimatedPaint, name: str) -> AnimatedAttributes:
        """Return the attributes of a `fill` or a `stroke`, whichever the name says."""
        opacity = self._opacity(animated, f"{name}-opacity", animated.opacity)
        if animated.kind is None:
            return merged([self._color(animated, name, 0), opacity])
        gradient_id = self.define(self._gradient(animated))
        return merged([AnimatedAttributes({name: f"url(#{gradient_id})"}), opacity])

    def _gradient(self, animated: AnimatedPaint) -> str:
        def measure(name: str, of_ends: Callable[..., float]) -> AnimatedAttributes:
            """Return an attribute that is worked out from the gradient's two ends."""

            def encode(paint: Paint) -> Values:
                return (of_ends(*animated.ends(paint)),)

            channel = animated.channel(encode, self.node.inner_tolerance)
            return self.attribute(name, channel)

        stops = "".join(self._stop(animated, offset) for offset in animated.offsets)
        if animated.kind is RadialGradient:
            name = "radialGradient"
            layout = [
                measure("cx", lambda x1, y1, x2, y2: x1),
                measure("cy", lambda x1, y1, x2, y2: y1),
                measure("r", lambda x1, y1, x2, y2: x2 - x1),
                *self._focus(animated),
                self._oval(animated),
            ]
        else:
            name = "linearGradient"
            layout = [
                measure("x1", lambda x1, y1, x2, y2: x1),
                measure("y1", lambda x1, y1, x2, y2: y1),
                measure("x2", lambda x1, y1, x2, y2: x2),
                measure("y2", lambda x1, y1, x2, y2: y2),
            ]
        attributes, animations = merged(layout)
        return tag(name, attributes | {"gradientUnits": "userSpaceOnUse"}, animations + stops)

    def _focus(self, animated: AnimatedPaint) -> list[AnimatedAttributes]:
        """Return the place of a radial gradient's focus, if that is ever off its centre."""
        if not animated.has_focus:
            return []

        def place(paint: Paint) -> complex:
            x, y, right, _ = animated.ends(paint)
            return complex(x, y) + animated.focus(paint) * (right - x)

        tolerance = self.node.inner_tolerance
        across = animated.channel(lambda paint: (place(paint).real,), tolerance)
        down = animated.channel(lambda paint: (place(paint).imag,), tolerance)
        return [self.attribute("fx", across), self.attribute("fy", down)]

    def _oval(self, animated: AnimatedPaint) -> AnimatedAttributes:
        """Return the transform that makes a radial gradient's circle an ellipse."""
        if not animated.is_oval:
            return AnimatedAttributes({})
        name = "gradientTransform"
        tolerance = _SQUASH_TOLERANCE * min(1, *map(animated.squash, animated.paints))
        scale = animated.channel(lambda paint: (1, animated.squash(paint)), tolerance)
        if animated.is_turned:
            turn = animated.channel(lambda paint: (animated.turn(paint),), _TURN_TOLERANCE)
            steps = {"rotate": turn, "scale": scale}
            animations = self.animator.transform_animations(steps, self.window, name)
        else:
            steps = {"scale": scale}
            animations = self.animator.animations(scale, self.window, "scale", attribute=name)
        start, _ = self.window
        at_first = [f"{step}({numbers(channel.at(start))})" for step, channel in steps.items()]
        return AnimatedAttributes({name: " ".join(at_first)}, animations)

    def _stop(self, animated: AnimatedPaint, offset: float) -> str:
        def stop_opacity(paint: Paint) -> float:
            return opacity_of(animated.color(paint, offset))

        color = self._color(animated, "stop-color", offset)
        opacity = self._opacity(animated, "stop-opacity", stop_opacity)
        attributes, animations = merged([color, opacity])
        return tag("stop", {"offset": number(offset)} | attributes, animations)

    def _color(self, animated: AnimatedPaint, name: str, offset: float) -> AnimatedAttributes:
        def rgb(paint: Paint) -> Values:
            return animated.color(paint, offset)[:3]

        channel = Channel([animated.track], rgb, COLOR_TOLERANCE * MAX_COLOR_PART)
        return self.attribute(name, channel, _hex_color)

    def _opacity(
        self, animated: AnimatedPaint, name: str, opacity_in: Callable[[Paint], float]
    ) -> AnimatedAttributes:
        channel = animated.channel(lambda paint: (opacity_in(paint),), COLOR_TOLERANCE)
        opacity = self.attribute(name, channel)
        if opacity.attributes[name] == "1":  # which is the default
            return AnimatedAttributes({}, opacity.animations)
        return opacity


def _hex_color(rgb: Values) -> str:
    return hex_of(tuple(int(part) for part in rgb))
