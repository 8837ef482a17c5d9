"""Works out the film's canvas from an SVG's size, units and `viewBox`."""

import math
from collections.abc import Callable

from attrs import frozen

from funfair.models.animation.importing.areas import size_of
from funfair.models.animation.importing.lengths import length_of
from funfair.models.animation.importing.rounding import Rounding
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.transforms import fitting, view_box_of
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Point, clamp
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import ReadError
from funfair.models.text.values import MAX_CANVAS_SIDE

# A canvas is whole pixels, so a smaller drawing would lose its proportions. It is enlarged.
_SMALLEST_SIDE = 8
_ENLARGED_SIDE = 100
# This much of the longer side may be cut from the bottom, to spare a row that is nearly empty.
_SLIVER = 1 / 500

Resize = Callable[[Point], Point]
"""Takes a drawing's own size, and returns the size in the same proportions to import it at."""


@frozen
class Canvas:
    """The film's canvas.

    Attributes:
        viewport: The drawing's size in its own units, which its percentages are of.
        matrix: From those units to the canvas's pixels.
    """

    size: tuple[int, int]
    viewport: Point
    matrix: Affine

    @property
    def rounding(self) -> Rounding:
        """How finely lengths on this canvas are written."""
        return Rounding.for_canvas(self.size)


def canvas_of(file: SvgFile, resize: Resize | None = None) -> Canvas:
    """Return a canvas of the drawing's size, to the nearest pixel. Raises `ReadError`."""
    root = file.root
    view = view_box_of(root.get("viewBox", ""))
    width, height = _own_size(file, view)
    view = view or (0, 0, width, height)
    if resize is not None:
        width, height = resize((width, height))
    longer = max(width, height)
    factor = min(MAX_CANVAS_SIDE / longer, 1)
    if longer < _SMALLEST_SIDE and (width % 1 or height % 1):
        factor = _ENLARGED_SIDE / longer
    across = max(round(width * factor), 1)
    if math.isclose(across, width * factor, rel_tol=1 / _SMALLEST_SIDE):
        factor = min(across / width, MAX_CANVAS_SIDE / longer)
    sliver = min(longer * factor * _SLIVER, 1 / 2)
    down = int(clamp(math.ceil(height * factor - sliver), 1, MAX_CANVAS_SIDE))
    if round(longer) > MAX_CANVAS_SIDE:
        message = tr("the drawing is scaled down to {width}×{height}: a canvas can be no larger")
        file.notes.add(root.line, message.format(width=across, height=down))
    window = (0, 0, width * factor, height * factor)
    matrix = fitting(view, window, root.get("preserveAspectRatio", ""))
    return Canvas((across, down), size_of(view), matrix)


def _own_size(file: SvgFile, view: Bounds | None) -> Point:
    """A side that is left out, or is a percentage, follows from the `viewBox`."""
    font_size = file.style_of(file.root).font_size
    sides = [length_of(file.root.get(name, ""), 0, font_size) or 0 for name in ("width", "height")]
    width, height = sides
    if view is not None:
        view_width, view_height = size_of(view)
        if width <= 0:
            width = view_width if height <= 0 else height * view_width / view_height
        if height <= 0:
            height = width * view_height / view_width
    if not all(1e-9 < side < math.inf for side in (width, height)):
        message = tr("the drawing gives no size: it needs a viewBox, or a width and a height")
        raise ReadError(message, file.root.line)
    return width, height
