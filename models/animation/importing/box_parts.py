"""Makes a `Text` or an `Image`: the shapes that can only be placed as a whole."""

import math

from attrs import evolve

from funfair.models.animation.importing.areas import middle_of
from funfair.models.animation.importing.gradient_fitting import fitted
from funfair.models.animation.importing.matrices import area_factor, factors_of
from funfair.models.animation.importing.part import Part
from funfair.models.animation.importing.placements import Placement, check_range
from funfair.models.animation.importing.rounding import Rounding
from funfair.models.animation.importing.shadings import SvgPaint
from funfair.models.animation.importing.text_layout import TextRun
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.shapes.text import ALIGNMENTS
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import mapped


def text_part(run: TextRun, fill: SvgPaint, matrix: Affine, rounding: Rounding) -> Part:
    """Return a run as a `Text`. Raises `UnsayableError`."""
    placement = Placement.rigid(matrix, factors_of(matrix))
    middle = middle_of(run.box)
    baked = placement.baked(middle)
    factor = math.sqrt(abs(area_factor(baked)))
    box = mapped(run.box, baked)
    check_range(*box, run.text.size * factor, run.text.letter_spacing * factor)
    left, top, right, _ = box
    x = left + (right - left) * ALIGNMENTS[run.text.align]
    pivot_x, pivot_y = matrix.map(middle)
    text = evolve(
        run.text,
        x=rounding.length(x),
        y=rounding.length(top),
        size=rounding.thickness(run.text.size * factor),
        letter_spacing=rounding.length(run.text.letter_spacing * factor),
        color=fitted(fill, baked, box),
        # Its own middle would be elsewhere on a machine with other fonts.
        pivot=rounding.point((pivot_x - x, pivot_y - top)) if placement.has_keys else None,
    )
    return placement.part(text, box, (pivot_x, pivot_y), rounding, run.node.line)


def image_part(image: Image, box: Bounds, matrix: Affine, rounding: Rounding, line: int) -> Part:
    """Return an `Image` that fills a box. Raises `UnsayableError`."""
    factors = factors_of(matrix)
    if not factors.first_turn:  # its width and height can take up any stretch
        factors = factors._replace(across=1, down=math.copysign(1, factors.down))
    placement = Placement.rigid(matrix, factors)
    middle = middle_of(box)
    box = mapped(box, placement.baked(middle))
    check_range(*box)
    left, top, right, bottom = map(rounding.length, box)
    width = rounding.length(right - left)
    placed = evolve(image, x=left, y=top, width=width, height=rounding.length(bottom - top))
    return placement.part(placed, box, matrix.map(middle), rounding, line)
