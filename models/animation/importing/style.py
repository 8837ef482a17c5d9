"""An element's CSS properties, once it has inherited the rest."""

from collections.abc import Mapping

from attrs import field, frozen

from funfair.models.animation.importing.lengths import LARGEST, length_of
from funfair.models.animation.importing.properties import (
    FONT_SIZES,
    INHERITED,
    NOT_INHERITED,
    PAINTS,
    PROPERTIES,
    RELATIVE_FONT_SIZES,
    color_of,
)
from funfair.models.animation.values.colors import NO_COLOR, Rgba
from funfair.models.geometry import clamp

_CONTEXT_PAINTS = ("context-fill", "context-stroke")


@frozen
class Style:
    """The value of every property, as text.

    Attributes:
        context: The `context-fill` and `context-stroke` of a marker, or of what a `use` shows.
    """

    inherited: Mapping[str, str] = field(default=INHERITED)
    own: Mapping[str, str] = field(factory=dict)
    context: Mapping[str, str] = field(factory=dict)

    def __getitem__(self, name: str) -> str:
        if name in INHERITED:
            return self.inherited[name]
        return self.own.get(name, NOT_INHERITED[name])

    @property
    def font_size(self) -> float:
        """The size of letters, in user units."""
        return float(self["font-size"])

    def of_child(self, declared: Mapping[str, str]) -> "Style":
        """Return the style of an element that is in this one."""
        values = {name: self._computed(name, value) for name, value in declared.items()}
        own = {name: value for name, value in values.items() if name not in INHERITED}
        changed = {name: value for name, value in values.items() if name in INHERITED}
        return Style(
            {**self.inherited, **changed} if changed else self.inherited, own, self.context
        )

    def in_context_of(self, other: "Style") -> "Style":
        """Return this style, with another's fill and stroke as its context."""
        context = {f"context-{paint}": other[paint] for paint in PAINTS}
        return Style(self.inherited, self.own, context)

    def share(self, name: str) -> float:
        """Return an opacity, from 0 to 1."""
        return clamp(length_of(self[name]) or 0, 0, 1)

    def color(self, value: str) -> Rgba:
        """Return the colour that a value stands for, such as `currentcolor`."""
        return color_of(self["color"] if value == "currentcolor" else value) or NO_COLOR

    def _computed(self, name: str, value: str) -> str:
        if value == "inherit" or (name, value) == ("color", "currentcolor"):
            return self[name]
        if value == "unset" and name in INHERITED:
            return self[name]
        if value in ("initial", "unset"):
            return PROPERTIES[name]
        if value in _CONTEXT_PAINTS and name in PAINTS:
            return self.context.get(value, "none")
        if name == "font-size":
            return str(self._font_size_of(value))
        return value

    def _font_size_of(self, value: str) -> float:
        if value in FONT_SIZES:
            return FONT_SIZES[value]
        if value in RELATIVE_FONT_SIZES:
            return self.font_size * RELATIVE_FONT_SIZES[value]
        return clamp(length_of(value, self.font_size, self.font_size) or 0, 0, LARGEST)
