"""The cost of a run: a weighted sum of its time, key changes, bounces, near misses and speeding."""

import math

from attrs import frozen

from funfair.models.gravity.physics.events import Batted, Bounced
from funfair.models.gravity.physics.obstacle import TICK
from funfair.models.gravity.world import World

EASY_PACE = 400
"""The speed, in px/s, up to which a player can follow and steer."""

_NEAR_MISS_GAP = 20
_DANGER_REACH = 48


@frozen(kw_only=True, cache_hash=True)
class CostWeights:
    """The weight of each term of the cost, in pixels: as bad as having that much further to go.

    Attributes:
        second: For each second taken.
        key_change: For each change of the held key.
        bounce: For each bounce off a wall, or off something that spins.
        near_miss: For a second spent brushing something deadly. It falls to nothing 20 px away.
        speeding: For each pixel that is covered beyond what an easy pace would cover.
    """

    second: float = 0
    key_change: float = 0
    bounce: float = 0
    near_miss: float = 0
    speeding: float = 0

    @property
    def least_per_pixel(self) -> float:
        """A low estimate of the cost of going one pixel, by which hopeless nodes are pruned."""
        return self.second / (2 * EASY_PACE)

    def cost_between(self, before: World, after: World, is_new_key: bool) -> float:
        """Return the cost of a short stretch with one key held. `after` has all of its events."""
        seconds = (after.tick - before.tick) * TICK
        cost = self.second * seconds
        if is_new_key:
            cost += self.key_change
        if self.bounce:
            bounces = [event for event in after.events if type(event) in (Bounced, Batted)]
            cost += self.bounce * len(bounces)
        if self.near_miss:
            closeness = max(1 - danger_gap(after) / _NEAR_MISS_GAP, 0)
            cost += self.near_miss * seconds * closeness
        if self.speeding:
            speed = math.sqrt(after.vx * after.vx + after.vy * after.vy)
            cost += self.speeding * seconds * max(speed - EASY_PACE, 0)
        return cost


def danger_gap(world: World) -> float:
    """Return the gap between the ball and the nearest deadly obstacle; infinity if none is near."""
    least = math.inf
    for body in world.grid.around(world.x, world.y, _DANGER_REACH):
        if body.obstacle.DEADLY:
            for shape in body.obstacle.shapes_in(world, body):
                least = min(least, shape.distance(world.x, world.y)[0])
    return least - world.radius
