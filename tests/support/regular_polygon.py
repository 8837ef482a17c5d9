"""A shape that Funfair doesn't have, written by the recipe in docs/architecture.md."""

# --8<-- [start:shape]
import math

from attrs import frozen

from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.values.outlines import Outline
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH, Number


@frozen(kw_only=True)
class RegularPolygon(FilledShape):
    """A polygon with equal sides, with its centre at x, y."""

    r: float = key(LENGTH, 20, "The distance to each corner", "radius")
    sides: int = key(Number(3, 100, whole=True), 6, "How many sides it has")

    def outline(self) -> Outline:
        corners = []
        for number in range(self.sides):
            angle = math.tau * number / self.sides
            corners.append((self.r * math.sin(angle), -self.r * math.cos(angle)))
        return Outline.polygon(corners)


# --8<-- [end:shape]


def add_to_catalogue(monkeypatch, shape_type):
    """Do what a line in `SHAPES` does, for the reader and for the studio's Insert menu."""
    from funfair.controllers.animation.studio import insert
    from funfair.models.animation.reading import reader

    for module in (reader, insert):
        monkeypatch.setattr(module, "ELEMENTS", (*module.ELEMENTS, shape_type))
