"""What an SVG draws, with each `use` and marker written out, in the SVG's own units."""

from functools import cached_property

from attrs import define, field

from funfair.models.animation.importing.areas import union_of_any
from funfair.models.animation.importing.forms import Form
from funfair.models.animation.importing.lengths import Ruler
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.text_layout import TextRun
from funfair.models.animation.importing.transforms import IDENTITY
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import mapped


@define(eq=False, slots=False)
class Item:
    """One element, as it is drawn in one place.

    Attributes:
        ruler: What lengths within it are measured against.
        transform: From its own coordinates to those of what holds it.
        form: The outline of a shape, or the box of an image.
        runs: The pieces of a text.
        members: What a group holds, or a shape's markers.
        window: The box outside which it is cut off, as a symbol is.
    """

    node: Node
    style: Style
    ruler: Ruler
    transform: Affine = IDENTITY
    form: Form | None = None
    runs: list[TextRun] = field(factory=list)
    members: list["Item"] = field(factory=list)
    window: Bounds | None = None

    @cached_property
    def box(self) -> Bounds | None:
        """SVG's bounding box, which leaves out strokes and markers; None if it holds nothing."""
        if self.form is not None:
            return self.form.box
        boxes = [run.box for run in self.runs]
        boxes += [mapped(member.box, member.transform) for member in self.members if member.box]
        return union_of_any(boxes)

    @property
    def is_group(self) -> bool:
        """Whether it only holds other items."""
        return self.form is None and not self.runs

    def length(self, name: str) -> float:
        """Return a property that is a length, such as `stroke-width`."""
        return self.ruler.length(name, self.style[name]) or 0
