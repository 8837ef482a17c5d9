"""Builds the text of an animation from shapes and effects.

Classic effects are written in their short form (`Hide: 12`), which keeps long files shorter.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Self

Point = tuple[float, float]

WIDTH, HEIGHT = 800, 500

INK = "#2E2A45"
PLUM = "#3B2F5C"
CREAM = "#FFF8EC"
RED = "#E0525A"
GOLD = "#FFC24B"
TEAL = "#2A9D8F"
SKY = "#8ECAE6"
LEAF = "#7CBF6B"
BARK = "#8A5A3C"


def mix(first: str, second: str, share: float) -> str:
    """Return the colour that lies a share of the way from one colour to another."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()


def _spell(value: float | str) -> str:
    # Adding zero turns -0.0 into 0.0, so that every machine writes the same text.
    return value if isinstance(value, str) else f"{round(value, 1) + 0:g}"


class Element:
    """The lines of one shape and its effects."""

    def __init__(self, word: str, **keys: float | str | None) -> None:
        self.lines: list[str] = []
        self._write(word, **keys)

    def show(self, frame: int) -> Self:
        """Make it appear."""
        return self._write(f"Show: {frame}")

    def hide(self, frame: int) -> Self:
        """Make it disappear."""
        return self._write(f"Hide: {frame}")

    def jump(self, frame: int, x: float | None = None, y: float | None = None) -> Self:
        """Move it; a coordinate that is left out stays."""
        return self._write(f"Jump: {frame}", x=x, y=y)

    def recolor(self, frame: int, color: str) -> Self:
        """Change its colour."""
        return self._write(f"ChangeColor: {frame}", color=color)

    def styled(self, **keys: float | str) -> Self:
        """Give the shape more keys, such as `opacity`. Call it before any effect."""
        self.lines += [f"{name}: {_spell(value)}" for name, value in keys.items()]
        return self

    def over(
        self, effect: str, start: int, end: int, easing: str | None = None, **keys: float | str
    ) -> Self:
        """Add an effect over time, such as `Move`."""
        return self._write(effect, start=start, end=end, **keys, easing=easing)

    def there_and_back(
        self, effect: str, turns: Sequence[int], **keys: tuple[float | str, float | str]
    ) -> Self:
        """Swing gently between two values, away and home, turning at each of some frames."""
        for leg, (start, end) in enumerate(pairwise(turns)):
            targets = {name: pair[leg % 2] for name, pair in keys.items()}
            self.over(effect, start, end, "inOut", **targets)
        return self

    def _write(self, first_line: str, **keys: float | str | None) -> Self:
        self.lines.append(first_line)
        self.lines += [
            f"{name}: {_spell(value)}" for name, value in keys.items() if value is not None
        ]
        return self


class Sketch:
    """An animation being drawn, from the back to the front."""

    def __init__(
        self, about: str, frames: int, fps: int, background: str, size: Point = (WIDTH, HEIGHT)
    ) -> None:
        self._header = [
            *(f"# {line}" for line in about.splitlines()),
            "# Written by tools/make_examples.py. To learn the format, start with snowman.txt.",
            f"frames: {frames}",
            f"speed: {fps}fps",
            f"size: {size[0]}, {size[1]}",
            f"background: {background}",
        ]
        self._body: list[str | Element] = []

    def part(self, name: str) -> None:
        """Name the shapes that follow, in a comment."""
        self._body.append(f"\n# {name}")

    def circle(
        self, x: float, y: float, r: float, color: str, rim: tuple[float, str] | None = None
    ) -> Element:
        """Add a circle by its centre; `rim` is its border's thickness and colour."""
        return self._add_filled("Circle", rim, r=r, x=x, y=y, color=color)

    def rect(
        self, x: float, y: float, size: Point, color: str, rim: tuple[float, str] | None = None
    ) -> Element:
        """Add a rectangle by its top left corner, and its width and height."""
        return self._add_filled("Rect", rim, length=size[1], width=size[0], x=x, y=y, color=color)

    def line(self, start: Point, end: Point, thickness: float, color: str) -> Element:
        """Add a straight line."""
        ends = {"startX": start[0], "startY": start[1], "endX": end[0], "endY": end[1]}
        return self._add(Element("Line", **ends, color=color, border=thickness))

    def ellipse(self, x: float, y: float, radii: Point, color: str) -> Element:
        """Add an ellipse by its centre."""
        return self._add(Element("Ellipse", x=x, y=y, rx=radii[0], ry=radii[1], color=color))

    def polygon(
        self, x: float, y: float, points: Iterable[Point], color: str, size: float = 1
    ) -> Element:
        """Add a polygon, its corners measured from x, y and multiplied by `size`."""
        corners = ", ".join(f"{_spell(a * size)}, {_spell(b * size)}" for a, b in points)
        return self._add(Element("Polygon", x=x, y=y, color=color, points=corners))

    def words(self, text: str, x: float, y: float, size: float, color: str) -> Element:
        """Add a line of text by the middle of its top."""
        return self._add(
            Element("Text", text=text, x=x, y=y, size=size, color=color, align="center")
        )

    def text(self) -> str:
        """Return the whole file."""
        count = sum(isinstance(entry, Element) for entry in self._body)
        lines = [*self._header, str(count)]
        for entry in self._body:
            lines += entry.lines if isinstance(entry, Element) else [entry]
        return "\n".join(lines) + "\n"

    def _add_filled(self, word: str, rim: tuple[float, str] | None, **keys: float | str) -> Element:
        border, border_color = rim or (None, None)
        return self._add(Element(word, **keys, border=border, borderColor=border_color))

    def _add(self, element: Element) -> Element:
        self._body.append(element)
        return element
