"""Spinning things push the ball out of their way, and crush it if it has nowhere to go."""

import math

from funfair.models.gravity.physics import costs
from funfair.models.gravity.physics.collision_grid import CollisionGrid
from funfair.models.gravity.physics.events import Crushed
from funfair.models.gravity.physics.flight import meet, reflect
from funfair.models.gravity.physics.obstacle import (
    TICK,
    Body,
    Contact,
    Response,
    WorldState,
)

_MOST_SUBSTEPS = 256
_MOST_SHOVES = 12
_LEAST_OVERLAP = 1e-6
POSE_MARGIN = 4  # more than the rounding of `direction` can move the longest blade
# Shares of the ball's radius: how far a surface moves in a substep, and the overlap that crushes.
_SUBSTEP_SHARE = 0.5
_CRUSH_SHARE = 0.25


def push_by_spinners(world: WorldState, grid: CollisionGrid) -> None:
    """Turn whatever spins near the ball on by a tick, in steps too small to pass through it."""
    held_by = world.grip.body if world.grip else None
    bodies = [
        body
        for body in grid.near(world.x, world.y)
        if body.spins and body is not held_by and body.obstacle.shapes_in(world, body)
    ]
    if not bodies:
        return
    _count_poses(world, bodies)
    if all(_stays_clear(world, body) for body in bodies):
        return
    fastest = max(abs(body.obstacle.turning) * body.reach() for body in bodies) * math.pi / 180
    steps = min(math.ceil(fastest * TICK / (world.radius * _SUBSTEP_SHARE)), _MOST_SUBSTEPS)
    for step in range(1, steps + 1):
        if not _resolve_overlaps(world, bodies, world.phase - 1 + step / steps):
            return


def _count_poses(world: WorldState, bodies: list[Body]) -> None:
    """Count the work of posing some bodies, and of measuring how far the ball is from them."""
    if world.meter is not None:
        shapes = sum([len(body.first_shapes) for body in bodies])
        world.meter.spend((shapes + len(bodies)) * costs.SPINNING_SHAPE)


def _stays_clear(world: WorldState, body: Body) -> bool:
    """Return whether a body is too far from the ball to have touched it in this tick's turn."""
    across, down = body.velocity_at(world.x, world.y)
    safe_gap = world.radius + math.sqrt(across * across + down * down) * TICK + POSE_MARGIN
    return all(shape.distance(world.x, world.y)[0] > safe_gap for shape in body.at(world.phase))


def _resolve_overlaps(world: WorldState, bodies: list[Body], ticks: float) -> bool:
    """Push the ball out of some bodies as they are at a time; return whether its tick goes on."""
    for _ in range(_MOST_SHOVES):
        depth, contact = _deepest_overlap(world, bodies, ticks)
        if contact is None:
            return True
        world.grip = None  # knocked off whatever held it
        world.shove(contact.nx * depth, contact.ny * depth, *bodies)
        response = meet(world, contact)
        if response is Response.STOP:
            return False
        if response is Response.PASS:
            bodies.remove(contact.body)
        elif response is Response.BOUNCE and contact.speed > 0:
            _bounce_or_carry(world, contact)
    depth, _ = _deepest_overlap(world, bodies, ticks)
    if depth > world.radius * _CRUSH_SHARE:
        world.die(Crushed)
        return False
    return True


def _bounce_or_carry(world: WorldState, contact: Contact) -> None:
    resting_speed = math.sqrt(world.ax * world.ax + world.ay * world.ay) * TICK
    if contact.speed > resting_speed:
        reflect(world, contact)
    else:
        world.set_velocity(
            world.vx + contact.speed * contact.nx, world.vy + contact.speed * contact.ny
        )


def _deepest_overlap(
    world: WorldState, bodies: list[Body], ticks: float
) -> tuple[float, Contact | None]:
    _count_poses(world, bodies)
    depth = _LEAST_OVERLAP
    contact = None
    for body in bodies:
        for shape in body.at(ticks):
            gap, nx, ny = shape.distance(world.x, world.y)
            if world.radius - gap > depth:
                depth = world.radius - gap
                contact = Contact(body, shape, 0, nx, ny)
    return depth, contact
