"""Outlines and scenery that several examples share."""

import math

from examples.sketch import Point, Sketch

PENNANT = ((0, 0), (0, -26), (22, -20), (2, -14), (2, 0))


def polar(r: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Return the point at a distance from a centre, so many degrees clockwise from the right."""
    angle = math.radians(degrees)
    return centre[0] + r * math.cos(angle), centre[1] + r * math.sin(angle)


def arc(r: float, first: int, last: int, step: int, centre: Point = (0, 0)) -> list[Point]:
    """Return points along a circle, between two angles."""
    return [polar(r, degrees, centre) for degrees in range(first, last + 1, step)]


def star(tips: int, outer: float, inner: float) -> list[Point]:
    """Return the corners of a star."""
    return [polar(inner if n % 2 else outer, n * 180 / tips) for n in range(2 * tips)]


def tent(sketch: Sketch, x: float, y: float, size: float, colors: tuple[str, ...]) -> None:
    """Add a striped tent by the middle of its foot: its cloth, stripes, door and flag."""
    cloth, stripes, door, flag = colors

    def roof(share: float) -> list[Point]:
        return [
            (across * share, up) for across, up in ((0, -124), (26, -98), (60, -75), (100, -58))
        ]

    def band(share: float) -> list[Point]:
        return [*roof(share), (92 * share, -52), (96 * share, 0)]

    sketch.polygon(x, y - 122 * size, PENNANT, flag, size)
    for share, color in ((1, cloth), (0.72, stripes), (0.44, cloth), (0.15, stripes)):
        sketch.polygon(x, y, band(share) + band(-share)[::-1], color, size)
    scallops = [p for n in range(7) for p in arc(14, 20, 160, 35, (86 - n * 28.6, -60))]
    sketch.polygon(x, y, [(-101, -60), (101, -60), *scallops], flag, size)
    sketch.polygon(x, y, ((0, -44), (9, -20), (25, 0), (-25, 0), (-9, -20)), door, size)
