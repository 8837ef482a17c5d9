"""One run at a Gravity Ball level."""

import math
from typing import Any, Self

from funfair.models.geometry import Point
from funfair.models.gravity.controls import heading
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics import costs
from funfair.models.gravity.physics.events import Died
from funfair.models.gravity.physics.flight import HALF_TICK, fly, meet
from funfair.models.gravity.physics.obstacle import TICK, Body, Contact, WorldState
from funfair.models.gravity.physics.spinning import push_by_spinners
from funfair.models.realtime.game import Event, Status

_MOST_SLIDES = 3
_NEVER = -2  # a tick too long before the first to count as the previous one


class World(WorldState):
    """One run at a level. A control is the arrows that are held.

    Attributes:
        control: The control of the last tick, which `gravity` was worked out for.
        last_x: Where the ball was a tick ago, for drawing between ticks; likewise `last_y`.
    """

    # Without slots, a copied world would take half as long again over every step.
    __slots__ = (
        "_drag_factor",
        "_max_speed",
        "ax",
        "ay",
        "control",
        "deaths",
        "events",
        "gravity",
        "grid",
        "grip",
        "last_in_teleporter",
        "last_x",
        "last_y",
        "level",
        "memory",
        "meter",
        "phase",
        "radius",
        "status",
        "tick",
        "vx",
        "vy",
        "x",
        "y",
        "zones",
    )

    level: GravityLevel

    def __init__(self, level: GravityLevel) -> None:
        super().__init__()
        self.level = level
        self.grid = level.grid
        self.meter = None
        self.radius = float(level.start.r)
        self.deaths = 0
        self.gravity = (0.0, 0.0)
        self.control = ""
        self.ax = 0.0
        self.ay = 0.0
        self.events = []
        self._max_speed = float(level.max_speed)
        self._drag_factor = 1 - (level.drag or 0) * TICK
        self._begin()
        self.vx = float(level.start.vx)
        self.vy = float(level.start.vy)

    def copy(self) -> Self:
        # Searches copy a lot, and the `copy` module is several times slower than this.
        duplicate = object.__new__(type(self))
        for name in self.__slots__:
            setattr(duplicate, name, getattr(self, name))
        duplicate.memory = dict(self.memory)
        return duplicate

    def report(self) -> dict[str, Any]:
        return {
            "kind": "gravity",
            "tick": self.tick,
            "status": str(self.status),
            "deaths": self.deaths,
            "ball": {"x": self.x, "y": self.y, "vx": self.vx, "vy": self.vy},
        }

    def coast(self, ticks: int, x: float, y: float, reach: float) -> bool:
        """Go on under the last control for up to so many ticks, within reach of a place.

        The caller knows that there the ball meets nothing, and its acceleration stays as it is.
        Coasting stops short of the top speed. Return whether any tick was played.
        """
        vx = self.vx
        vy = self.vy
        kick_x = self.ax * HALF_TICK
        kick_y = self.ay * HALF_TICK
        spare_speed = self._max_speed - math.sqrt(vx * vx + vy * vy) - 1
        most_gain = 2 * (abs(kick_x) + abs(kick_y))
        if most_gain * ticks > spare_speed:
            ticks = int(spare_speed / most_gain) if most_gain else 0
        drag_factor = self._drag_factor
        roamers = self.grid.roamers
        reach_squared = reach * reach
        first_tick = self.tick
        for _ in range(ticks):  # the sums of `fly`, in its order, so that no bit differs
            vx = vx * drag_factor + kick_x
            vy = vy * drag_factor + kick_y
            next_x = self.x + vx * TICK
            next_y = self.y + vy * TICK
            across = next_x - x
            down = next_y - y
            if across * across + down * down >= reach_squared:
                break
            self.tick += 1
            self.phase += 1
            if roamers:
                for body in roamers:
                    body.obstacle.advance(self, body)
            self.last_x = self.x
            self.last_y = self.y
            self.x = next_x
            self.y = next_y
            vx = vx + kick_x
            vy = vy + kick_y
            self.vx = vx
            self.vy = vy
        return self.tick > first_tick

    def set_velocity(self, vx: float, vy: float) -> None:
        squared = vx * vx + vy * vy
        if squared > self._max_speed * self._max_speed:
            share = self._max_speed / math.sqrt(squared)
            vx = vx * share
            vy = vy * share
        self.vx = vx
        self.vy = vy

    def appear_at(self, x: float, y: float) -> None:
        self.x = float(x)
        self.y = float(y)
        self.last_x = self.x
        self.last_y = self.y
        self.grip = None

    def die(self, cause: type[Died]) -> None:
        self.events.append(cause(self.x, self.y))
        self.deaths += 1
        self._begin()

    def shove(self, dx: float, dy: float, *pushers: Body) -> bool:
        passed = [(body, shape) for body in pushers for shape in body.at(self.phase)]
        slides = 0
        while slides < _MOST_SLIDES:
            contact = self.grid.first_contact(self, dx, dy, passed)
            if contact is None:
                self.x = self.x + dx
                self.y = self.y + dy
                break
            if not contact.body.obstacle.SOLID:
                shapes = contact.body.obstacle.shapes_in(self, contact.body)
                passed += [(contact.body, shape) for shape in shapes]
                if contact.body.obstacle.ROAMS:
                    break  # a tracker has caught the ball, as the flight will find
                continue
            self.x = self.x + dx * contact.time
            self.y = self.y + dy * contact.time
            into = dx * contact.nx + dy * contact.ny
            share_left = 1 - contact.time
            dx = (dx - into * contact.nx) * share_left
            dy = (dy - into * contact.ny) * share_left
            slides += 1
        return slides == 0

    def _begin(self) -> None:
        """Reset the level, and put the ball at the start."""
        self.phase = 0
        self.memory = {}
        self.zones = ()
        self.last_in_teleporter = _NEVER
        self.vx = 0.0
        self.vy = 0.0
        self.appear_at(self.level.start.x, self.level.start.y)

    def _advance(self, control: str, events: list[Event]) -> None:
        grid = self.grid
        self.events = events
        origin = self.last_x, self.last_y
        self.last_x = self.x
        self.last_y = self.y
        self.phase += 1
        if control != self.control:
            across, down = heading(control)
            self.gravity = across * self.level.gravity, down * self.level.gravity
            self.control = control
        self.ax, self.ay = self.gravity
        for body in grid.roamers:
            body.obstacle.advance(self, body)
        if grid.has_spinners:
            push_by_spinners(self, grid)
            if self.phase == 0:
                return  # the ball died, which reset the level
        if self.grip:
            if self.grip.body.obstacle.holds(self, self.grip):
                self._meet_sensors_while_held()
                return
            self.grip = None
        if self._drag_factor != 1:
            self.vx = self.vx * self._drag_factor
            self.vy = self.vy * self._drag_factor
        if grid.has_zones:
            self._apply_zones(origin)
        fly(self, grid)

    def _apply_zones(self, origin: Point) -> None:
        before = self.zones
        self.zones = self.grid.zones_at(self)
        if before != self.zones:
            for body in (*before, *self.zones):
                was_inside = body in before
                is_inside = body in self.zones
                if was_inside != is_inside:
                    body.obstacle.crossed(self, body, origin, entering=is_inside)
        for body in self.zones:
            body.obstacle.affect(self, body, entering=body not in before)

    def _meet_sensors_while_held(self) -> None:
        """Let the orb, switches and trackers notice a ball that isn't flying."""
        bodies = self.grid.near(self.x, self.y)
        if self.meter is not None:
            self.meter.spend(len(bodies) * costs.SWEEP)
        for body in bodies:
            if not body.obstacle.SOLID and self.grip and self.status is Status.PLAYING:
                for shape in body.obstacle.shapes_in(self, body):
                    if touch := shape.sweep(self.x, self.y, 0, 0, self.radius):
                        meet(self, Contact(body, shape, *touch))
