"""Attributes of an SVG element, with the animations that change them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import frozen

from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.svg_keys import Animator, numbers

Attributes = dict[str, object]


class AnimatedAttributes(NamedTuple):
    """Some attributes as they are at first, and the animations that change them."""

    attributes: Attributes
    animations: str = ""


@frozen
class AttributeWriter:
    """Writes channels as attributes, for one window of time."""

    window: Window
    animator: Animator

    def attribute(
        self, name: str, channel: Channel, as_text: Callable[[Values], str] = numbers
    ) -> AnimatedAttributes:
        """Return one attribute, which follows a channel."""
        start, _ = self.window
        animations = self.animator.animations(channel, self.window, name, as_text)
        return AnimatedAttributes({name: as_text(channel.at(start))}, animations)


def merged(parts: Sequence[AnimatedAttributes]) -> AnimatedAttributes:
    """Return the attributes and animations of all the parts. A later attribute wins."""
    attributes: Attributes = {}
    animations = ""
    for part in parts:
        attributes |= part.attributes
        animations += part.animations
    return AnimatedAttributes(attributes, animations)
