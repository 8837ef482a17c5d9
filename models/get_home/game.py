"""One round of Get Home."""

from typing import Any

from attrs import astuple, evolve, frozen

from funfair.models.geometry import Box, clamp
from funfair.models.get_home.figures import HERO_SIZE, hero_parts
from funfair.models.get_home.layout import HERO_START, HOME_MARGIN, TICKS_PER_SECOND, Layout, Quirk
from funfair.models.get_home.parts import FigurePart
from funfair.models.realtime.game import Event, Game, Status

HURRY = "H"
SPRING_TICKS = 2 * TICKS_PER_SECOND
POINTS_FOR_A_WIN = 100
RISK_MULTIPLIER = 3
"""How many times as much hurrying earns while a wall is still in the way."""

_HURRIED_STRIDES = 3
_PIXELS_A_POINT = 6
_RISE_DISTANCE = 250  # a sunken wall rises when the hero is this near
_MOVES = {"U": -1, "D": 1}
_CHOICES = {"L": -1, "R": 1}


@frozen
class WallMoved(Event):
    """The chosen wall took a step."""


@frozen
class WallStuck(Event):
    """The chosen wall would have left the canvas, so it stayed."""


@frozen
class WallStrained(Event):
    """A heavy wall took the first of two pushes."""


@frozen
class WallSprang(Event):
    """A springy wall went back to where it began."""


@frozen
class WallRose(Event):
    """A sunken wall came up."""


@frozen
class WallChosen(Event):
    """Another wall is now the one that moves."""


@frozen
class Bumped(Event):
    """The hero touched a wall."""


@frozen
class GotHome(Event):
    """The hero is wholly inside home."""


class GetHome(Game):
    """The hero walks right by itself; the player moves walls out of its way.

    A control is one press: `U` or `D` moves the chosen wall, `L` or `R` chooses its neighbour,
    and a digit chooses a wall by its place from the left. `H` hurries the hero for a tick.

    Attributes:
        chosen: The group of walls that moves.
        steps: How far down each group has moved, in steps.
        strain: If the chosen wall is heavy and has had a first push, -1 for up or 1 for down;
            otherwise 0.
        springs: The tick in which each springy wall that has been moved will go back.
        last_walked: How far the hero had come a tick ago.
    """

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self.chosen = 0
        self.steps = [0] * layout.groups
        self.strain = 0
        self.springs: dict[int, int] = {}
        self.is_hurrying = False
        self.last_walked = 0.0
        self._strides = 0
        self._strides_rewarded = 0
        self._sunken = [
            group for group in range(layout.groups) if layout.quirk(group) is Quirk.SUNKEN
        ]

    @property
    def walked(self) -> float:
        """How far the hero has come."""
        whole_way = self.layout.home.left + HOME_MARGIN - HERO_START
        return min(self._strides * self.layout.speed, whole_way)

    @property
    def points(self) -> int:
        """The round's points: a bonus for hurrying, and more for a win. A lost round has none."""
        if self.status is Status.LOST or not self.layout.may_hurry:
            return 0
        bonus = int(self._strides_rewarded * self.layout.speed / _PIXELS_A_POINT)
        if self.status is Status.WON:
            return bonus + POINTS_FOR_A_WIN
        return bonus

    def is_sunken(self, group: int) -> bool:
        """Return whether a group of walls has yet to rise."""
        return group in self._sunken

    def in_the_way(self) -> list[int]:
        """Return the groups of walls that stand between the hero and home."""
        ahead = evolve(self.layout.lane, left=self.hero.left)
        return [
            group
            for group, steps in enumerate(self.steps)
            if any(block.meets(ahead) for block in self.layout.blocks(group, steps))
        ]

    @property
    def hero(self) -> Box:
        """The square that the hero's body stays within."""
        left = HERO_START + self.walked
        top = self.layout.hero_top
        return Box(left, top, left + HERO_SIZE, top + HERO_SIZE)

    def body(self) -> tuple[FigurePart, ...]:
        """Return the hero's shapes, measured from the top left of its square."""
        return hero_parts(self.walked, dazed=self.status is Status.LOST)

    def blocks(self) -> list[Box]:
        """Return every block of every wall, where it is now."""
        return [block for wall in self.layout.walls for block in wall.after(self.steps[wall.group])]

    def report(self) -> dict[str, Any]:
        """Return the state; boxes are left, top, right, bottom."""
        state: dict[str, Any] = {
            "kind": "get-home",
            "tick": self.tick,
            "status": str(self.status),
            "hero": astuple(self.hero),
            "home": astuple(self.layout.home),
            "walls": [astuple(block) for block in self.blocks()],
        }
        if self.layout.may_hurry:
            state["points"] = self.points
        return state

    def _advance(self, control: str, events: list[Event]) -> None:
        self._walk(control == HURRY and self.layout.may_hurry)
        self._apply_quirks(events)
        self._apply_control(control, events)
        hero = self.hero
        middle = hero.top + HERO_SIZE / 2
        # The blocks near the hero, measured from the top left of its square, as its parts are.
        near = [block.moved(-hero.left, -hero.top) for block in self.blocks() if block.meets(hero)]
        if any(part.touches(block) for block in near for part in self.body()):
            self.status = Status.LOST
            events.append(Bumped(hero.right, middle))
        elif self.layout.home.holds(hero):
            self.status = Status.WON
            events.append(GotHome(hero.left + HERO_SIZE / 2, middle))

    def _walk(self, is_hurrying: bool) -> None:
        self.is_hurrying = is_hurrying
        self.last_walked = self.walked
        self._strides += _HURRIED_STRIDES if is_hurrying else 1
        if is_hurrying:
            multiplier = RISK_MULTIPLIER if self.in_the_way() else 1
            self._strides_rewarded += _HURRIED_STRIDES * multiplier

    def _apply_quirks(self, events: list[Event]) -> None:
        springing = [group for group, due in self.springs.items() if due == self.tick]
        for group in springing:
            del self.springs[group]
            self.steps[group] = 0
            events.append(self._event_at_wall(WallSprang, group))
        for group in list(self._sunken):
            if self.layout.blocks(group, 0)[0].left - self.hero.right <= _RISE_DISTANCE:
                self._sunken.remove(group)
                events.append(self._event_at_wall(WallRose, group))

    def _apply_control(self, control: str, events: list[Event]) -> None:
        if control in _MOVES:
            outcome = self._push(_MOVES[control])
            events.append(self._event_at_wall(outcome, self.chosen))
        elif control in _CHOICES:
            self._choose(self.chosen + _CHOICES[control], events)
        elif control.isdigit():
            self._choose(int(control) - 1, events)

    def _choose(self, wanted: int, events: list[Event]) -> None:
        """Choose a group of walls, or the nearest group if there is no such one."""
        group = int(clamp(wanted, 0, self.layout.groups - 1))
        if group != self.chosen:
            self.chosen = group
            self.strain = 0
            events.append(self._event_at_wall(WallChosen, group))

    def _push(self, way: int) -> type[Event]:
        """Try to move the chosen wall a step, and return the kind of event that results."""
        group = self.chosen
        quirk = self.layout.quirk(group)
        if self.is_sunken(group) or not self.layout.fits(group, self.steps[group] + way):
            return WallStuck
        if quirk is Quirk.HEAVY and self.strain != way:
            self.strain = way
            return WallStrained
        self.steps[group] += way
        self.strain = 0
        self.springs.pop(group, None)
        if quirk is Quirk.SPRINGY and self.steps[group] != 0:
            self.springs[group] = self.tick + SPRING_TICKS
        return WallMoved

    def _event_at_wall(self, kind: type[Event], group: int) -> Event:
        block = self.layout.blocks(group, self.steps[group])[0]
        return kind((block.left + block.right) / 2, block.bottom)
