"""A step against the size of the level, and beside pymunk."""

import math
from random import Random

import pytest
from gravity_worlds import speed, world
from measuring import report, side_by_side

from funfair.models.gravity.obstacles.solids import Wall

STEPS = 3000
SCANS = 200
SPEED = 3000


def scattered(count):
    """A world with one 2 px wall in each 160 px square, and the ball in a corner."""
    columns = {20: 5, 2000: 50}[count]
    random, gap = Random(1), 160
    walls = [
        Wall(
            x=(n % columns + 0.5) * gap - 30,
            y=(n // columns + 0.5) * gap,
            width=60,
            height=2,
            angle=random.uniform(0, 180),
        )
        for n in range(count)
    ]
    size = columns * gap, count // columns * gap
    return world(*walls, x=20, y=20, vx=0.8 * SPEED, vy=0.6 * SPEED, size=size, max_speed=30_000)


def stepping(game):
    trial = game.copy()
    assert sum(len(trial.step()) for _ in range(STEPS)) > 100, "the ball hardly bounces"

    def work():
        for _ in range(STEPS):
            game.step()

    return work


def looking_at_every_wall(game):
    """The floor: what a step would have to do with no index, and nothing else."""
    bodies = game.grid.bodies
    x = game.x

    def work():
        for _ in range(SCANS):
            [body for body in bodies if body.left <= x <= body.right]

    return work


def test_a_step_ignores_the_number_of_walls():
    large = scattered(2000)
    many, few, scans = side_by_side(
        stepping(large), stepping(scattered(20)), looking_at_every_wall(large), rounds=31
    )
    report("Step, 2,000 walls against 20", many / STEPS, few / STEPS, at_most=1.5, unit="µs")
    name = "Step among 2,000 walls, against a look at each wall's box"
    report(name, many / STEPS, scans / SCANS, at_least=7, unit="µs")


def test_a_step_beside_pymunk():
    pymunk = pytest.importorskip("pymunk")
    ours = scattered(20)
    width, height = ours.level.size
    space, ball = pymunk.Space(), pymunk.Body(1, math.inf)
    ball.position, ball.velocity = (ours.x, ours.y), (ours.vx, ours.vy)
    corners = [(-1, -1), (width + 1, -1), (width + 1, height + 1), (-1, height + 1)]
    segments = list(zip(corners, corners[1:] + corners[:1], strict=True))
    for slab in (shape for body in ours.grid.bodies[1:-1] for shape in body.at(0)):
        across, down = slab.turned(slab.half_width, 0)
        segments.append(((slab.x - across, slab.y - down), (slab.x + across, slab.y + down)))
    shapes = [pymunk.Segment(space.static_body, *ends, 1) for ends in segments]
    shapes.append(pymunk.Circle(ball, ours.radius))
    for shape in shapes:
        shape.elasticity, shape.friction = 1, 0
    space.add(ball, *shapes)
    substeps = math.ceil(SPEED / 120 / 5)

    def theirs():
        for _ in range(STEPS * substeps):
            space.step(1 / 120 / substeps)

    our_time, their_time = side_by_side(stepping(ours), theirs, rounds=31)
    for name, (x, y), now in (
        ("Funfair", (ours.x, ours.y), speed(ours)),
        ("pymunk", ball.position, ball.velocity.length),
    ):
        escaped = not (0 < x < width and 0 < y < height)
        print(f"\n{name}: escaped {escaped}, speed drift {abs(now / SPEED - 1):.1e}")
    assert 0 < ours.x < width and 0 < ours.y < height
    assert speed(ours) == pytest.approx(SPEED, rel=1e-9)
    report("Step against pymunk", our_time / STEPS, their_time / STEPS, at_most=0.7, unit="µs")
