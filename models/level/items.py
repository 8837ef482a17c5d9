"""Things that stand in a level. One editor can place any of them, through their `Frame`."""

from typing import ClassVar, Self

from attrs import evolve, frozen

from funfair.models.text.fields import Block, key
from funfair.models.text.values import ANGLE, COORDINATE, LENGTH, Token

SIDE = LENGTH
LINK = Token()
DECIMALS = 2


def tidy_angle(degrees: float) -> float:
    """Return an angle from 0 up to 360, short enough to read in a file."""
    return round(degrees % 360, DECIMALS) % 360


@frozen
class Frame:
    """An item's rectangle: its centre, its size, and its angle in degrees clockwise."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0


@frozen(kw_only=True)
class Item(Block):
    """Something at a point. Unless a subclass says otherwise it is round, and of one size."""

    RADIUS: ClassVar[float] = 30
    UNIQUE: ClassVar[bool] = False
    """Whether a level has only one item of this kind."""
    IS_START: ClassVar[bool] = False
    """Whether the player begins at this item."""
    LINKS_TO: ClassVar[tuple[str, ...]] = ()
    """The words of the items that this kind can be linked with, by sharing a `link` value."""

    x: float = key(COORDINATE, 0, "Its centre, from the left")
    y: float = key(COORDINATE, 0, "Its centre, from the top")

    @property
    def link_name(self) -> str:
        """The value of the item's `link` key; empty for a kind that has none."""
        return str(getattr(self, "link", ""))

    def frame(self) -> Frame:
        """Return the rectangle that the item takes up."""
        return Frame(self.x, self.y, 2 * self.RADIUS, 2 * self.RADIUS)

    def reframed(self, frame: Frame) -> Self:
        """Return the item as near to a frame as its keys allow."""
        return evolve(self, x=frame.x, y=frame.y)

    def turned(self, degrees: float) -> Self:
        """Return the item turned clockwise where it stands."""
        return self

    def mirrored(self, axis: int) -> Self:
        """Return the item's mirror image where it stands. `axis` is 0 for x, or 1 for y."""
        return self


@frozen(kw_only=True)
class RoundItem(Item):
    """A disc of any size."""

    r: float = key(SIDE, 30, "Its radius", "radius")

    def frame(self) -> Frame:
        return Frame(self.x, self.y, 2 * self.r, 2 * self.r)

    def reframed(self, frame: Frame) -> Self:
        return evolve(self, x=frame.x, y=frame.y, r=max(frame.width, frame.height) / 2)


@frozen(kw_only=True)
class BoxItem(Item):
    """A rectangle, with its top left at x, y before it is turned about its centre."""

    x: float = key(COORDINATE, 0, "Its left edge, before turning")
    y: float = key(COORDINATE, 0, "Its top edge, before turning")
    width: float = key(SIDE, 120, "Its width")
    height: float = key(SIDE, 40, "Its height")
    angle: float = key(ANGLE, 0, "Degrees clockwise, about its centre")

    def frame(self) -> Frame:
        centre_x = self.x + self.width / 2
        centre_y = self.y + self.height / 2
        return Frame(centre_x, centre_y, self.width, self.height, self.angle)

    def reframed(self, frame: Frame) -> Self:
        x = frame.x - frame.width / 2
        y = frame.y - frame.height / 2
        return evolve(self, x=x, y=y, width=frame.width, height=frame.height, angle=frame.angle)

    def turned(self, degrees: float) -> Self:
        return evolve(self, angle=tidy_angle(self.angle + degrees))

    def mirrored(self, axis: int) -> Self:
        return evolve(self, angle=tidy_angle(-self.angle))
