from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start, Teleporter
from funfair.models.gravity.replay import KEYS, GravityReplay
from funfair.models.level.proof import trace


def test_a_path_is_broken_where_the_ball_jumps():
    gates = Teleporter(x=100, y=200), Teleporter(x=500, y=200)
    level = GravityLevel(items=(Start(x=100, y=100), Orb(x=700, y=500), *gates))
    replay = GravityReplay(levels=(level,), inputs=KEYS.parse("D*120"))
    calls = []
    before, after = trace(replay, lambda world: (world.x, world.y), lambda: calls.append(1))
    assert before[0] == (100, 100)
    assert ({x for x, _ in before}, {x for x, _ in after}) == ({100}, {500})
    assert len(calls) == 120  # once a tick, so that it can be cancelled at once
