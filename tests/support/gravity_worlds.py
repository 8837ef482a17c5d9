"""Small Gravity Ball worlds for tests."""

import itertools
import math

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.gravity.replay import KEYS
from funfair.models.gravity.world import World


def world(*items, x=100, y=300, vx=0, vy=0, r=15, **header):
    """A world whose orb is out of reach, unless one is given."""
    items = (Start(x=x, y=y, vx=vx, vy=vy, r=r), *items, Orb(x=-500, y=-500))
    return World(GravityLevel(items=items, **header))


def run(game, keys):
    """Play keys such as "R*120 N*5", and return the events."""
    return [event for control in KEYS.parse(keys) for event in game.step(control)]


def speed(game):
    return math.hypot(game.vx, game.vy)


def bar(start, end, thickness=2, kind=Wall, **keys):
    """A wall from one point to another."""
    (x1, y1), (x2, y2) = start, end
    length = math.dist(start, end)
    x, y = (x1 + x2 - length) / 2, (y1 + y2 - thickness) / 2
    angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
    return kind(x=x, y=y, width=length, height=thickness, angle=angle, **keys)


def ring(sides, radius=250, centre=(400, 300), turn=0.1):
    corners = [
        (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))
        for angle in (turn + math.tau * n / sides for n in range(sides + 1))
    ]
    return [bar(*ends) for ends in itertools.pairwise(corners)]
