import itertools
import math
from random import Random

import pytest
from gravity_worlds import bar, ring, run, speed, world

from funfair.models.gravity.controls import CONTROLS, heading
from funfair.models.gravity.obstacles.devices import Teleporter
from funfair.models.gravity.obstacles.solids import Pinwheel, Wall
from funfair.models.gravity.physics import events


def energy(game, control):
    across, down = heading(control)
    return speed(game) ** 2 / 2 - 400 * (across * game.x + down * game.y)


def clearance(game):
    shapes = [shape for body in game.grid.bodies for shape in body.at(game.phase)]
    width, height = game.level.size
    edges = game.x, game.y, width - game.x, height - game.y
    return min([*edges, *(shape.distance(game.x, game.y)[0] for shape in shapes)]) - game.radius


def test_a_held_arrow_gives_the_exact_parabola():
    game = world()
    run(game, "R*120")
    assert (game.x, game.y, game.vx, game.vy) == pytest.approx((300, 300, 400, 0), abs=1e-9)


def test_a_diagonal_is_as_strong_and_opposites_cancel():
    game = world()
    run(game, "UR*60")
    assert (speed(game), game.vx) == pytest.approx((200, -game.vy))
    velocity = game.vx, game.vy
    run(game, "LR*10 UDLR*10 N*60")
    assert (game.vx, game.vy) == velocity


def test_a_slanted_wall_reflects():
    game = world(bar((300, 200), (500, 400)), vx=300)
    run(game, "N*130")
    assert (game.vx, game.vy) == pytest.approx((0, 300), abs=1e-3)


@pytest.mark.parametrize("seed", range(8))
def test_nothing_tunnels_at_top_speed_and_speed_is_kept(seed):
    angle = Random(seed).uniform(0, math.tau)
    vx, vy = 29_999 * math.cos(angle), 29_999 * math.sin(angle)
    game = world(*ring(3 + seed), x=400, vx=vx, vy=vy, r=2 + 3 * seed, max_speed=30_000)
    bounces = 0
    while bounces < 1000:
        bounces += len(game.step())
        assert math.dist((game.x, game.y), (400, 300)) < 250
    assert abs(speed(game) / 29_999 - 1) < 1e-9


@pytest.mark.parametrize("control", ["D", "DR", "UL"])
@pytest.mark.parametrize("walls", [(), ring(7), ring(24)])
def test_energy_holds_for_a_minute_of_gravity(control, walls):
    game = world(*walls, x=400, vx=130)
    before = energy(game, control)
    run(game, f"{control}*7200")
    assert abs(energy(game, control) - before) < 0.001 * 400 * 250


def test_energy_holds_while_sliding_along_a_floor_into_a_wall():
    game = world(y=585)
    before = energy(game, "DR")
    run(game, "DR*7200")
    assert (game.y, game.vy) == (585, 0)
    assert energy(game, "DR") == pytest.approx(before, rel=1e-9)


@pytest.mark.parametrize(("x", "y", "keys"), [(100, 585, "D"), (785, 585, "DR"), (15, 15, "UL")])
def test_a_resting_ball_is_perfectly_still(x, y, keys):
    game = world(x=x, y=y)
    for _ in range(300):
        assert game.step(keys) == []
        assert (game.x, game.y, game.vx, game.vy) == (x, y, 0, 0)


@pytest.mark.parametrize("half_angle", [1, 20, 45, 70])
def test_a_ball_pressed_into_a_v_is_still(half_angle):
    sin, cos = math.sin(math.radians(half_angle)), math.cos(math.radians(half_angle))
    sides = [bar((1000, 1900), (1000 + side * 1500 * sin, 1900 - 1500 * cos)) for side in (1, -1)]
    game = world(*sides, x=1000, y=1900 - 16 / sin - 0.001, size=(3000, 2000))
    run(game, "D*60")
    place = game.x, game.y
    assert run(game, "D*300") == []
    assert (game.x, game.y, speed(game)) == pytest.approx((*place, 0), abs=1e-6)


def test_a_slow_ball_still_bounces_without_gravity():
    game = world(x=784.9, vx=1)
    run(game, "N*60")
    assert game.vx == -1


@pytest.mark.parametrize("slope", [0, 10, 33])
def test_sliding_over_joins_has_no_bump(slope):
    cos, sin = math.cos(math.radians(slope)), math.sin(math.radians(slope))
    posts = [(round(50 + n * 40 * cos, 3), round(100 + n * 40 * sin, 3)) for n in range(20)]
    floor = [bar(*ends, thickness=20) for ends in itertools.pairwise(posts)]
    x, y = 70 * cos + 50 + 25.001 * sin, 70 * sin + 100 - 25.001 * cos
    game = world(*floor, x=x, y=y, vx=300 * cos, vy=300 * sin)
    assert run(game, "D*150") == []
    assert speed(game) == pytest.approx(300 + 400 * sin * 1.25, rel=1e-3)


def test_a_ball_that_lands_on_a_join_goes_straight_back_up():
    game = world(Wall(x=0, y=400, width=100), Wall(x=100, y=400, width=100), vy=300)
    run(game, "N*60")
    assert (game.vx, game.vy) == (0, -300)


@pytest.mark.parametrize(("vy", "keys"), [(0, "N"), (150, "N"), (0, "D"), (150, "D")])
def test_a_corridor_one_ball_wide_is_passed_at_full_speed(vy, keys):
    game = world(Wall(x=0, y=245, width=800), Wall(x=0, y=315, width=800), vx=200, vy=vy)
    run(game, f"{keys}*240")
    assert (game.x, game.y, speed(game)) == pytest.approx((500, 300, math.hypot(200, vy)))


def test_a_two_degree_wedge_gives_the_ball_back():
    rise = 2800 * math.tan(math.radians(1))
    sides = [bar((100, 300 + side * rise), (2900, 300)) for side in (1, -1)]
    game = world(*sides, x=200, vx=1500, vy=10, size=(3000, 600))
    for _ in range(240):
        game.step()
        assert clearance(game) > -0.05
    assert game.vx < 0
    assert speed(game) == pytest.approx(math.hypot(1500, 10), rel=1e-9)


@pytest.mark.parametrize("walls", [(), (Wall(x=700, y=500),)])
def test_an_exact_hit_on_a_corner_comes_straight_back(walls):
    game = world(*walls, x=600, y=400, vx=200, vy=200)
    run(game, "N*130")
    assert (game.vx, game.vy) == pytest.approx((-200, -200))


def test_the_top_speed_holds():
    game = world(max_speed=100)
    run(game, "R*120")
    assert game.vx == pytest.approx(100)


def test_a_moving_wall_crushes_a_ball_that_has_nowhere_to_go():
    paddle = Wall(x=400, y=540, width=700, height=20, spin=-20)
    game = world(paddle, Wall(x=505, y=570), Wall(x=355, y=570), x=490, y=585, size=(1400, 600))
    happened = []
    while not game.deaths and game.tick < 600:
        happened += game.step()
        assert game.y <= 585.05
    assert any(isinstance(event, events.Crushed) for event in happened)


def test_a_fast_blade_never_passes_through_the_ball():
    game = world(
        Pinwheel(x=1000, y=1000, r=900, blades=1, spin=720), x=1000, y=1850, size=(2000, 2000)
    )
    assert any(isinstance(event, events.Batted) for event in run(game, "N*20"))


def test_teleporters_that_loop_do_not_trap_the_ball():
    gates = [
        Teleporter(x=x, y=300, link=link)
        for x, link in ((200, "a"), (500, "a"), (500, "b"), (200, "b"))
    ]
    game = world(*gates, vx=200)
    jumps = [event for event in run(game, "N*120") if isinstance(event, events.Teleported)]
    assert (len(jumps), game.vx) == (1, 200)
    assert game.x > 600


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_ball_never_ends_a_tick_inside_anything(seed):
    random = Random(seed)
    walls = [
        Wall(
            x=random.uniform(150, 750),
            y=random.uniform(0, 600),
            width=random.uniform(2, 200),
            height=random.uniform(2, 40),
            angle=random.uniform(0, 180),
            spin=random.choice([0, 0, 0, 90, -200]) * (seed % 2),
        )
        for _ in range(20)
    ]
    game = world(*walls, x=20, y=20)
    for _ in range(40):
        control = random.choice(CONTROLS)
        for _ in range(40):
            game.step(control)
            assert clearance(game) > (-5 if seed % 2 else -0.05)
            assert 14.9 < game.x < 785.1
            assert 14.9 < game.y < 585.1
