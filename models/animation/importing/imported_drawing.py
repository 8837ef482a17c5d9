"""The result of an import."""

from functools import cached_property

from attrs import field, frozen

from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.writing import lines_of_block
from funfair.models.text.problems import Problem

_HEADER = """\
frames: 1
speed: 30
size: {}, {}
background: none
"""


@frozen(kw_only=True)
class ImportedDrawing:
    """An SVG drawing as the elements of a film.

    Attributes:
        size: The canvas, in pixels.
        shapes: The elements in file order, linked by their `name`, `in_` and `clip`.
        pictures: The file of each `Image`, by the name that the `Image` gives.
        overflows: Whether the shapes reach beyond the canvas, which then hides a part of them.
        warnings: What was kept as a picture or left out, on the lines of the SVG.
    """

    size: tuple[int, int]
    shapes: tuple[Shape, ...]
    pictures: dict[str, bytes] = field(factory=dict, repr=False)
    overflows: bool = False
    warnings: tuple[Problem, ...] = ()

    def text(self) -> str:
        """Return the text of a film of one frame."""
        width, height = self.size
        return _HEADER.format(width, height) + self.text_of_shapes

    @cached_property
    def text_of_shapes(self) -> str:
        """The film's text below its header. Each block follows an empty line."""
        lines = []
        for shape in self.shapes:
            lines += ["", *map(_in_plain_words, lines_of_block(shape, always=("length",)))]
        return "".join(f"{line}\n" for line in lines)


def _in_plain_words(line: str) -> str:
    """Return a line with `height` for `length`, since that means the same in any film."""
    return line.replace("length", "height", 1) if line.startswith("length:") else line
