"""An element of the film to be, before it has a name or a place in the file."""

from attrs import define, evolve, field

from funfair.models.animation.importing.areas import common_part
from funfair.models.animation.importing.rounding import rounded_share
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.vector.boxes import union


@define(eq=False)
class Part:
    """A shape or a group, placed on the canvas.

    Attributes:
        uncut_box: What it would cover of the canvas without its clip, with its border.
        line: The line of the SVG that it came from.
        label: What the drawing's maker called it; empty if nothing.
        members: What a group holds. They are placed on the canvas too, unless it `is_turned`.
    """

    shape: Shape
    uncut_box: Bounds
    line: int
    label: str = ""
    members: list["Part"] = field(factory=list)
    clip: "Part | None" = None

    @property
    def box(self) -> Bounds:
        """What it covers of the canvas."""
        return (self.clip and common_part(self.uncut_box, self.clip.box)) or self.uncut_box

    @property
    def is_turned(self) -> bool:
        """Whether it has an angle or a scale."""
        return bool(self.shape.angle) or self.shape.scale != 1

    @property
    def only_gathers(self) -> bool:
        """Whether it is a group without which its members would look the same."""
        changes_them = self.is_turned or self.clip is not None or self.shape.opacity != 1
        return bool(self.members) and not changes_them


def grouped(parts: list[Part]) -> Part:
    """Return a group of some parts."""
    return Part(Group(), union(part.box for part in parts), parts[0].line, members=parts)


def as_one(parts: list[Part]) -> Part | None:
    """Return the only part, or a group of several; None if there is none."""
    if not parts:
        return None
    return parts[0] if len(parts) == 1 else grouped(parts)


def clipped(part: Part, clip: Part) -> Part:
    """Return a part within a clip. One that has a clip already needs a group for the second."""
    holder = part if part.clip is None else grouped([part])
    within = evolve(holder, clip=clip)
    if _has_same_outline(part.shape, clip.shape):  # Figma's inside stroke: the two move as one
        return grouped([within])
    return within


def _has_same_outline(shape: Shape, other: Shape) -> bool:
    outline = shape.outline()
    if outline is None or outline != other.outline():
        return False
    return shape.placement() == other.placement()


def faded(part: Part, opacity: float) -> Part:
    """Return a part that is fainter by a factor."""
    if opacity == 1:
        return part
    return evolve(
        part, shape=evolve(part.shape, opacity=rounded_share(part.shape.opacity * opacity))
    )
