"""Who and what moves in the story: souls, orbs and the arrow of gravity."""

from collections.abc import Iterable

from examples.props import arc, polar, star
from examples.sketch import CREAM, GOLD, INK, RED, Element, Point, Sketch

PALE, GLOW, BLUSH = "#F4FAFF", "#BFE6FF", "#FFB3BC"
ARROW = ((-34, -10), (4, -10), (4, -26), (34, 0), (4, 26), (4, 10), (-34, 10))
TAIL = (
    *((0, -31), (-20, -28), (-36, -18), (-48, -11), (-59, -10), (-70, -15), (-78, -24)),
    *((-77, -9), (-70, 5), (-57, 17), (-40, 25), (-20, 30), (0, 31)),
)


def pivoted(points: Iterable[Point]) -> list[Point]:
    """Add spurs with no area to an outline, so that it turns about 0, 0."""
    outline = list(points)
    reach = max(abs(part) for point in outline for part in point)
    return [*outline, outline[0], (reach, reach), outline[0], (-reach, -reach)]


class Group:
    """Shapes that travel together."""

    def __init__(self) -> None:
        self.pieces: list[tuple[Element, Point]] = []

    def add(self, element: Element, offset: Point = (0, 0)) -> Element:
        """Take in a shape that lies at an offset from the group's place."""
        self.pieces.append((element, offset))
        return element

    def move(self, start: int, end: int, to: Point, easing: str = "inOut") -> None:
        """Glide to a place."""
        for element, (across, down) in self.pieces:
            element.over("Move", start, end, easing, x=to[0] + across, y=to[1] + down)

    def show(self, frame: int) -> None:
        """Stay hidden until a frame."""
        for element, _ in self.pieces:
            element.show(frame)


class Soul(Group):
    """A round, glowing ghost. Angles say where it is heading, clockwise from the right."""

    def __init__(
        self, sketch: Sketch, place: Point, heading: float, size: float = 1, color: str = PALE
    ) -> None:
        super().__init__()
        sketch.part("A soul")
        x, y = place
        for r in (74, 59, 46):
            self.add(sketch.circle(x, y, r * size, GLOW).styled(opacity=0.1))
        self._tail = self.add(sketch.polygon(x, y, pivoted(TAIL), color, size))
        self._tail.styled(angle=heading, opacity=0.7)
        self.add(sketch.circle(x, y, 34 * size, color))

        def spot(across: float, down: float, radii: Point, paint: str) -> Element:
            offset, scaled = (across * size, down * size), (radii[0] * size, radii[1] * size)
            return self.add(sketch.ellipse(x + offset[0], y + offset[1], scaled, paint), offset)

        def curve(across: float, down: float, r: float) -> Element:
            offset, bow = (across * size, down * size), arc(r, 20, 160, 20)
            line = sketch.polygon(x + offset[0], y + offset[1], bow + bow[-2:0:-1], INK, size)
            return self.add(line.styled(border=2.4 * size, borderColor=INK), offset)

        self._eyes, self._lids = [], []
        for side in (-1, 1):
            spot(22 * side, 10, (6, 4), BLUSH)
            self._eyes.append(spot(13 * side, -4, (7.5, 10.5), INK))
            self._eyes.append(spot(13 * side + 2, -8, (3, 3.4), CREAM))
            self._lids.append(curve(13 * side, -5, 8).hide(1))
        curve(0, 10, 6)

    def close_eyes(self, start: int, end: int | None = None) -> None:
        """Blink, sleep or rest."""
        for eye in self._eyes:
            eye.hide(start)
        for lid in self._lids:
            lid.show(start)
        if end:
            for eye in self._eyes:
                eye.show(end)
            for lid in self._lids:
                lid.hide(end)

    def fly(self, start: int, end: int, to: Point, heading: float, easing: str = "inOut") -> None:
        """Travel to a place, the tail swinging round behind."""
        self.move(start, end, to, easing)
        self._tail.over("Rotate", start, min(end, start + 18), "inOut", angle=heading)


def orb(sketch: Sketch, place: Point, r: float) -> Group:
    """Add a glowing spirit orb."""
    group = Group()
    for share in (2.3, 1.6):
        group.add(sketch.circle(*place, r * share, GOLD).styled(opacity=0.2))
    group.add(sketch.circle(*place, r, GOLD))
    group.add(sketch.polygon(*place, star(4, r * 0.8, r * 0.3), CREAM))
    return group


def orb_places(centre: Point, r: float, first: float, last: float) -> list[Point]:
    """Return where the 24 orbs lie along an arc."""
    return [polar(r, first + (last - first) * n / 23, centre) for n in range(24)]


def arrow(sketch: Sketch, place: Point, angle: float, color: str = RED) -> Element:
    """Add the arrow of gravity, unseen until it is faded in."""
    sketch.part("The arrow of gravity")
    return sketch.polygon(*place, ARROW, color, 1.3).styled(angle=angle, opacity=0)
