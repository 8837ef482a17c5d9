"""Parts a text's emoji from its letters, since the colour of a picture can't be animated."""

from attrs import evolve

from funfair.models.animation.effects.instant import ChangeColor
from funfair.models.animation.effects.motions import Tint
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.text import Glyphs, Text
from funfair.models.animation.vector.node import VectorNode


def is_recolored_with_emoji(node: VectorNode) -> bool:
    """Return whether a node is a text that has emoji, and changes colour."""
    shape = node.element.shape
    if not (isinstance(shape, Text) and "color" in node.element.tracks):
        return False
    return node.artwork.has_emoji(shape)


def as_letters_and_emoji(node: VectorNode) -> VectorNode:
    """Return a group that moves as a text does, and holds its letters and its emoji."""
    text = node.element.shape
    assert isinstance(text, Text)
    at_origin = evolve(text, x=0, y=0, opacity=1, angle=0, scale=1, pivot=None)
    effects = node.element.effects
    recolorings = tuple(effect for effect in effects if isinstance(effect, ChangeColor | Tint))
    letters = Element(evolve(at_origin, glyphs=Glyphs.LETTERS), recolorings)
    emoji = Element(evolve(at_origin, glyphs=Glyphs.EMOJI))
    group = Group(
        x=text.x,
        y=text.y,
        opacity=text.opacity,
        angle=text.angle,
        scale=text.scale,
        pivot=None if node.is_upright else node.pivot,  # rlottie drops the fraction of a place
    )
    members = [VectorNode(element, node.artwork, [], None) for element in (letters, emoji)]
    return VectorNode(Element(group, effects), node.artwork, members, None)
