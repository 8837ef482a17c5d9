"""Paints, which a shape is filled or drawn with: a colour, none, or a gradient."""

from typing import Any

from attrs import evolve, frozen

from funfair.models.animation.values.colors import NO_COLOR, RGBA, Rgba, alpha_of, mix_colors
from funfair.models.animation.values.gradient_text import read_gradient
from funfair.models.animation.values.gradients import (
    Gradient,
)
from funfair.models.text.values import ValueKind

Paint = Rgba | Gradient
WrittenPaint = Paint | str
"""Code may also give a paint as a file does, such as `"gold"`; what is read holds a `Paint`."""


def mix_paints(first: Paint, second: Paint, share: float) -> Paint:
    """Return the paint a share of the way to another. A colour counts as an even gradient."""
    if isinstance(first, Gradient):
        other = second if isinstance(second, Gradient) else evolve(first, stops=((0, second),))
        return first.mixed(other, share)
    if isinstance(second, Gradient):
        return evolve(second, stops=((0, first),)).mixed(second, share)
    return mix_colors(first, second, share)


def is_clear(paint: Paint) -> bool:
    """Return whether a paint is one colour that is wholly see-through."""
    return isinstance(paint, tuple) and alpha_of(paint) == 0


def reported(value: Any) -> Any:
    """Return a value as `funfair inspect` lists it: a gradient, or no colour, is its text."""
    return PAINT.format(value) if isinstance(value, Gradient) or value == NO_COLOR else value


@frozen
class PaintValue(ValueKind):
    """A colour, or a gradient."""

    def parse(self, text: str) -> Paint:
        if "gradient" not in text.lower():
            return RGBA.parse(text)
        return read_gradient(text)

    def format(self, value: Paint) -> str:
        return str(value) if isinstance(value, Gradient) else RGBA.format(value)


PAINT = PaintValue()
