"""One tick of the ball's flight.

Half of the tick's acceleration comes before a straight, swept move and half after, which in the
open is exactly the parabola. A bounce in between would gain or lose a little energy, so afterwards
the speed is set to the one that conserves energy.
"""

import math

from funfair.models.geometry import Point
from funfair.models.gravity.physics.collision_grid import BodyShape, CollisionGrid
from funfair.models.gravity.physics.events import Batted, Bounced
from funfair.models.gravity.physics.obstacle import (
    TICK,
    Contact,
    Response,
    WorldState,
)

HALF_TICK = TICK / 2

# A wedge of one degree turns the ball round in 180 bounces. Past this, it waits for the next tick.
_MOST_CONTACTS = 256
_PARALLEL = 1 - 1e-9
_TIGHT_GAP = 0.5
_TINY = 1e-9
# Looking up an enum's member takes as long as a call, so it is done once.
_BOUNCE = Response.BOUNCE
_LAUNCHED = Response.LAUNCHED
_PASS = Response.PASS
_STOP = Response.STOP


def fly(world: WorldState, grid: CollisionGrid) -> None:
    """Move the ball for a tick under the acceleration `world.ax`, `world.ay`."""
    vx = world.vx
    vy = world.vy
    kick_x = world.ax * HALF_TICK
    kick_y = world.ay * HALF_TICK
    world.set_velocity(vx + kick_x, vy + kick_y)
    dx = world.vx * TICK
    dy = world.vy * TICK
    contact = grid.first_contact(world, dx, dy)
    if contact is None:
        world.x += dx
        world.y += dy
        if kick_x or kick_y:
            world.set_velocity(world.vx + kick_x, world.vy + kick_y)
    else:
        _Flight(world, (vx, vy)).finish(grid, contact)


def meet(world: WorldState, contact: Contact) -> Response:
    """Work out how hard a contact is, and let its obstacle act."""
    body = contact.body
    nx = contact.nx
    ny = contact.ny
    if body.spins:
        across, down = body.velocity_at(world.x, world.y)
        contact.surface_speed = across * nx + down * ny
    contact.speed = contact.surface_speed - (world.vx * nx + world.vy * ny)
    return body.obstacle.struck(world, contact)


def reflect(world: WorldState, contact: Contact) -> None:
    """Bounce the ball off a surface, as that surface sees it."""
    nx = contact.nx
    ny = contact.ny
    speed = contact.speed
    world.set_velocity(world.vx + 2 * speed * nx, world.vy + 2 * speed * ny)
    event = Batted if contact.body.spins else Bounced
    # A run of bounces within one tick makes only one event.
    if not (world.events and isinstance(world.events[-1], Bounced)):
        world.events.append(event(world.x, world.y, speed, nx, ny))


class _Flight:
    """A tick in which the ball meets something."""

    def __init__(self, world: WorldState, velocity: Point) -> None:
        self._world = world
        self._origin = (world.x, world.y)
        self._velocity = velocity
        self._resting_speed = math.sqrt(world.ax * world.ax + world.ay * world.ay) * TICK
        self._passed: list[BodyShape] = []
        self._supports: list[Contact] = []
        self._bounce: Contact | None = None
        self._bounced_at = self._origin
        self._velocity_set_aside = 0.0, 0.0
        self._conserves_energy = True

    def finish(self, grid: CollisionGrid, contact: Contact | None) -> None:
        """Move the ball from its first contact to each next one, until the tick is used up."""
        world = self._world
        seconds = TICK
        for _ in range(_MOST_CONTACTS):
            share = 1.0 if contact is None else contact.time
            world.x += world.vx * seconds * share
            world.y += world.vy * seconds * share
            seconds -= seconds * share
            if contact is None:
                break
            if not self._respond(contact):
                return
            dx = world.vx * seconds
            dy = world.vy * seconds
            contact = grid.first_contact(world, dx, dy, self._passed)
        world.vx += world.ax * HALF_TICK + self._velocity_set_aside[0]
        world.vy += world.ay * HALF_TICK + self._velocity_set_aside[1]
        for support in self._supports:
            if 0 < self._closing_speed(support) <= self._resting_speed:
                self._rest_on(support)
        if self._bounce and self._conserves_energy and self._resting_speed:
            self._restore_energy(self._bounce)
        world.set_velocity(world.vx, world.vy)

    def _respond(self, contact: Contact) -> bool:
        """Deal with a contact, and return whether the flight goes on."""
        world = self._world
        response = meet(world, contact)
        if response is _STOP:
            return False
        if response is _BOUNCE and contact.speed > 0:
            if contact.speed <= self._resting_speed and self._is_pressed_against(contact):
                self._supports.append(contact)
                self._rest_on(contact)
            elif not self._stop_rattling(contact):
                reflect(world, contact)
                self._bounce = contact
                self._bounced_at = (world.x, world.y)
        if response is _LAUNCHED or contact.body.spins:
            self._conserves_energy = False
            world.set_velocity(world.vx, world.vy)
        # A spinning surface is drawn still for the tick; one that is moving off is not in the way.
        is_receding = contact.surface_speed < 0 and self._closing_speed(contact) <= _TINY
        if response is _PASS or is_receding:
            self._passed.append((contact.body, contact.shape))
        return True

    def _closing_speed(self, contact: Contact) -> float:
        """Return how fast the ball and a surface are coming together."""
        return contact.surface_speed - (self._world.vx * contact.nx + self._world.vy * contact.ny)

    def _along_supports(self, x: float, y: float) -> Point:
        """Return a vector's component along the surface that the ball last came to rest on."""
        if not self._supports:
            return x, y
        support = self._supports[-1]
        into = x * support.nx + y * support.ny
        return x - into * support.nx, y - into * support.ny

    def _is_pressed_against(self, contact: Contact) -> bool:
        """Return whether the ball is pulled into a surface, directly or along its support."""
        ax = self._world.ax
        ay = self._world.ay
        if ax * contact.nx + ay * contact.ny < -_TINY:
            return True
        slide_x, slide_y = self._along_supports(ax, ay)
        return slide_x * contact.nx + slide_y * contact.ny < -_TINY

    def _rest_on(self, contact: Contact) -> None:
        """Take away the ball's speed into a surface; in a corner, all its speed."""
        world = self._world
        closing = self._closing_speed(contact)
        world.vx += closing * contact.nx
        world.vy += closing * contact.ny
        if contact.body.spins:
            return
        if any(self._is_cornered(contact, support) for support in self._supports):
            world.vx = 0.0
            world.vy = 0.0

    def _is_cornered(self, support: Contact, other: Contact) -> bool:
        """Return whether sliding along one support would only push the ball into the other."""
        world = self._world
        slow = 2 * self._resting_speed
        if other.body.spins or not _TINY < self._closing_speed(other) <= slow:
            return False
        # Two supports almost in line are a join to slide over, unless the ball has nearly stopped.
        is_wedge = support.nx * other.nx + support.ny * other.ny < 0
        return is_wedge or world.vx * world.vx + world.vy * world.vy <= slow * slow

    def _stop_rattling(self, contact: Contact) -> bool:
        """In a corridor one ball wide, set the sideways speed aside rather than bounce forever.

        Return whether that was done. The speed is given back at the end of the tick.
        """
        last = self._bounce
        world = self._world
        nx = contact.nx
        ny = contact.ny
        if last is None or contact.body.spins or last.nx * nx + last.ny * ny > -_PARALLEL:
            return False
        gap = (self._bounced_at[0] - world.x) * nx + (self._bounced_at[1] - world.y) * ny
        if gap > _TIGHT_GAP or self._velocity_set_aside != (0, 0):
            return False
        self._velocity_set_aside = contact.speed * nx, contact.speed * ny
        world.vx += self._velocity_set_aside[0]
        world.vy += self._velocity_set_aside[1]
        return True

    def _restore_energy(self, bounce: Contact) -> None:
        """Correct the speed so that v² has grown by twice the work done on the ball this tick."""
        world = self._world
        vx, vy = self._velocity
        work = world.ax * (world.x - self._origin[0]) + world.ay * (world.y - self._origin[1])
        missing_speed_squared = (
            vx * vx + vy * vy + 2 * work - (world.vx * world.vx + world.vy * world.vy)
        )
        # The error is all in the speed away from the wall, so that is where it is put right.
        across, down = self._along_supports(bounce.nx, bounce.ny)
        length = math.sqrt(across * across + down * down)
        if length < _TINY:
            return
        across = across / length
        down = down / length
        away = world.vx * across + world.vy * down
        change = (
            math.copysign(math.sqrt(max(away * away + missing_speed_squared, 0.0)), away) - away
        )
        world.vx += change * across
        world.vy += change * down
