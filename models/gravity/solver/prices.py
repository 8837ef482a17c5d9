"""What counts against a run: its time, its changes of key, its knocks and its close shaves."""

import math

from attrs import frozen

from funfair.models.gravity.physics.events import Batted, Bounced
from funfair.models.gravity.physics.obstacle import TICK
from funfair.models.gravity.world import World

EASY_PACE = 400
"""The speed, in px/s, up to which a player can follow and steer."""

_ROOM = 20
_DANGER_REACH = 48


@frozen(kw_only=True)
class Prices:
    """Each is in pixels: as bad as having that much further to go.

    Attributes:
        shave: For a second spent brushing something deadly. It falls to nothing 20 px away.
        haste: For each pixel that is covered beyond what an easy pace would cover.
    """

    second: float = 0
    key: float = 0
    knock: float = 0
    shave: float = 0
    haste: float = 0

    @property
    def least_a_pixel(self) -> float:
        """A low guess at what a pixel of the way costs, by which hopeless runs are dropped."""
        return self.second / (2 * EASY_PACE)

    def of(self, before: World, after: World, is_new_key: bool) -> float:
        """Return the cost of a short stretch with one key held. `after.events` are all of its."""
        seconds = (after.tick - before.tick) * TICK
        cost = self.second * seconds + self.key * is_new_key
        if self.knock:
            cost += self.knock * sum(type(event) in (Bounced, Batted) for event in after.events)
        if self.shave:
            cost += self.shave * seconds * max(1 - danger_gap(after) / _ROOM, 0)
        if self.haste:
            speed = math.sqrt(after.vx * after.vx + after.vy * after.vy)
            cost += self.haste * seconds * max(speed - EASY_PACE, 0)
        return cost


def danger_gap(world: World) -> float:
    """Return the room between the ball and the nearest deadly thing close by."""
    gaps = (
        shape.distance(world.x, world.y)[0] - world.radius
        for body in world.grid.around(world.x, world.y, _DANGER_REACH)
        if body.obstacle.DEADLY
        for shape in body.obstacle.shapes_in(world, body)
    )
    return min(gaps, default=math.inf)
