"""The circles that the benchmarks draw."""

from random import Random

from funfair.models.animation.effects.motions import Move
from funfair.models.animation.shapes.circle import Circle

SIZE = (1200, 800)
RADIUS = 6
FRAMES = 100


def circles(number):
    random = Random(1)
    places = [(random.uniform(0, SIZE[0]), random.uniform(0, SIZE[1])) for _ in range(number)]
    return [Circle(x=x, y=y, r=RADIUS, color=tuple(random.randbytes(3))) for x, y in places]


def gliding(shape, end):
    return Move(start=1, end=end, x=shape.x + 50, y=shape.y + 50)
