"""Where everything stands at the start of a round."""

from enum import Enum, auto

from attrs import frozen

from funfair.models.geometry import Box
from funfair.models.get_home.figures import HERO_SIZE, HOME_SIZE
from funfair.models.unchanging import Unchanging

TICKS_PER_SECOND = 60
CANVAS = Box(0, 0, 700, 700)
WALL_STEP = 70
HERO_START = 4
HOME_LEFT = CANVAS.right - HOME_SIZE - 6
HOME_MARGIN = (HOME_SIZE - HERO_SIZE) // 2
"""The room on each side of the hero when it stands in the middle of home."""


class Quirk(Enum):
    """A special way in which a wall behaves."""

    HEAVY = auto()
    """The wall takes two pushes the same way to move a step."""
    SPRINGY = auto()
    """The wall springs back to where it began, a little while after it was last moved."""
    SUNKEN = auto()
    """The wall rises only as the hero comes near, and can't be moved until then."""


@frozen
class MovableWall:
    """One block, or two with a gap between them.

    Attributes:
        blocks: The wall's rectangles, before any move.
        group: Walls of one group are linked: they are chosen, and move, together.
        sign: -1 for a linked wall that goes down when its partner goes up.
    """

    blocks: tuple[Box, ...]
    group: int = 0
    sign: int = 1

    def after(self, steps: float) -> tuple[Box, ...]:
        """Return the wall's blocks once its group has moved this many steps down."""
        return tuple(block.moved(0, steps * self.sign * WALL_STEP) for block in self.blocks)


@frozen
class Layout(Unchanging):
    """A round: the hero's height, its speed in pixels a tick, and the walls from left to right.

    Attributes:
        quirks: The quirk of each group of walls; empty if no group has one.
        season: How the meadow looks.
    """

    hero_top: int
    speed: float
    walls: tuple[MovableWall, ...]
    quirks: tuple[Quirk | None, ...] = ()
    may_hurry: bool = False
    season: str = "summer"

    def quirk(self, group: int) -> Quirk | None:
        """Return the quirk of a group of walls, if it has one."""
        return self.quirks[group] if self.quirks else None

    @property
    def home(self) -> Box:
        """Where home stands."""
        top = self.hero_top - HOME_MARGIN
        return Box(HOME_LEFT, top, HOME_LEFT + HOME_SIZE, top + HOME_SIZE)

    @property
    def lane(self) -> Box:
        """All the ground that the hero covers."""
        return Box(0, self.hero_top, CANVAS.right, self.hero_top + HERO_SIZE)

    @property
    def groups(self) -> int:
        """The number of groups of walls."""
        return self.walls[-1].group + 1

    def blocks(self, group: int, steps: int) -> list[Box]:
        """Return every block of a group, after it has moved this many steps down."""
        return [block for wall in self.walls if wall.group == group for block in wall.after(steps)]

    def fits(self, group: int, steps: int) -> bool:
        """Return whether a group would be wholly on the canvas."""
        return all(CANVAS.holds(block) for block in self.blocks(group, steps))

    def is_clear(self, group: int, steps: int) -> bool:
        """Return whether a group would be out of the hero's way."""
        return not any(block.meets(self.lane) for block in self.blocks(group, steps))

    def steps_to_clear(self, group: int, moved: int = 0) -> int | None:
        """Return the fewest steps down (or up, if negative) that clear a group, if any do.

        `moved` is how many steps down the group has already gone.
        """
        reach = int(CANVAS.bottom) // WALL_STEP
        for steps in sorted(range(-reach, reach + 1), key=abs):
            if self.fits(group, moved + steps) and self.is_clear(group, moved + steps):
                return steps
        return None
