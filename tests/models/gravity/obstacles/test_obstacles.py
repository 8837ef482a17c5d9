import math

import pytest
from gravity_worlds import run, speed, world

from funfair.models.gravity.obstacles.devices import Door, Orb, Switch, Teleporter, Tracker
from funfair.models.gravity.obstacles.solids import (
    BouncePad,
    BreakableWall,
    Pinwheel,
    Spike,
    StickyWall,
    Wall,
)
from funfair.models.gravity.obstacles.zones import Booster, Sludge, Wind
from funfair.models.gravity.physics import events
from funfair.models.realtime.game import Status

ACROSS = {"x": 300, "y": 0, "width": 20, "height": 600}
EVERYWHERE = {"x": 0, "y": 0, "width": 800, "height": 600}


def kinds(happened):
    return [type(event) for event in happened]


def test_the_orb_is_caught_even_at_top_speed_and_ends_the_run():
    game = world(Orb(x=230, y=334), vx=30_000, max_speed=30_000)
    assert kinds(run(game, "N*5")) == [events.OrbCollected]
    assert (game.status, game.tick) == (Status.WON, 1)


def test_a_spike_resets_the_level_and_the_clock_runs_on():
    game = world(BreakableWall(**ACROSS), Spike(x=500, y=0, height=600), vx=500)
    assert kinds(run(game, "N*120")) == [events.Shattered, events.Spiked]
    assert (game.x, game.y, speed(game), game.deaths, game.tick) == (100, 300, 0, 1, 120)
    assert game.memory == {}


@pytest.mark.parametrize("patches", [1, 3])
def test_sludge_stops_the_ball_but_gravity_gets_it_out(patches):
    game = world(*[Sludge(x=150, y=0, width=300, height=600)] * patches, vx=300)
    assert kinds(run(game, "N*300")) == [events.Slowed]
    assert (speed(game), 150 < game.x < 450) == (0, True)
    run(game, "R*360")
    assert game.x > 450


def test_a_booster_speeds_the_ball_along_its_way_and_leaves_a_still_one():
    moving, still = world(Booster(**EVERYWHERE), vx=30, vy=-40), world(Booster(**EVERYWHERE))
    assert kinds(run(moving, "N*30")) == kinds(run(still, "N*30")) == [events.Boosted]
    assert (moving.vx, moving.vy, speed(still)) == pytest.approx((210, -280, 0))


def test_wind_blows_its_way_turned_with_its_box():
    game = world(Wind(x=0, y=200, width=200, height=200, blows="up", angle=90))
    assert kinds(run(game, "N*60")) == [events.Blown]
    assert (game.vx, game.vy) == pytest.approx((150, 0))


def test_bobbing_on_the_edge_of_a_wind_gains_no_energy():
    game = world(Wind(x=0, y=100, width=800, height=350, blows="down", force=2400), y=520)
    run(game, "U*7200")
    lowest = 0
    for _ in range(240):
        game.step("U")
        lowest = max(lowest, game.y)
    assert lowest == pytest.approx(520, abs=0.1)


@pytest.mark.parametrize(("arriving", "leaving"), [(200, 600), (900, 900)])
def test_a_bounce_pad_throws_but_never_slows(arriving, leaving):
    game = world(BouncePad(**ACROSS), x=280, vx=arriving, vy=10)
    assert (events.Launched in kinds(run(game, "N*6"))) is (arriving < leaving)
    assert (game.vx, game.vy) == (-leaving, 10)


def test_a_sticky_wall_holds_until_gravity_pulls_away():
    game = world(StickyWall(**ACROSS), vx=400)
    assert kinds(run(game, "N*60 D*60 R*60 UR*60")) == [events.Stuck]
    assert (game.x, game.y, speed(game)) == pytest.approx((285, 300, 0))
    run(game, "DL*30")
    assert speed(game) == pytest.approx(100)


def test_a_spinning_sticky_wall_carries_the_ball_round():
    game = world(StickyWall(x=200, y=290, width=400, height=20, spin=45), x=550, y=330)
    assert kinds(run(game, "N*240")) == [events.Stuck]
    assert math.dist((game.x, game.y), (400, 300)) == pytest.approx(math.hypot(150, 30), abs=1)
    assert game.y > 440


@pytest.mark.parametrize(
    ("vx", "vy", "breaks"), [(401, 0, True), (400, 0, False), (300, 500, False)]
)
def test_a_breakable_wall_goes_by_the_speed_into_it(vx, vy, breaks):
    game = world(BreakableWall(**ACROSS), x=270, y=100, vx=vx, vy=vy)
    assert kinds(run(game, "N*30")) == [events.Shattered if breaks else events.Bounced]
    assert game.vx == (vx if breaks else -vx)


@pytest.mark.parametrize(
    ("switch", "starts", "passes"),
    [
        (Switch(x=150, y=300), "shut", True),
        (Switch(x=150, y=300, link="b"), "shut", False),
        (Switch(x=150, y=300, seconds=0.2), "shut", False),
        (Switch(x=150, y=300), "open", False),
        (Switch(x=150, y=100), "open", True),
    ],
)
def test_a_switch_works_its_own_doors(switch, starts, passes):
    game = world(switch, Door(**ACROSS, starts=starts), vx=200)
    run(game, "N*150")
    assert (game.x > 320) is passes


def test_a_door_waits_for_the_ball_before_it_shuts():
    game = world(Switch(x=150, y=300, seconds=0.6), Door(**ACROSS), vx=200)
    assert kinds(run(game, "N*150")) == [events.Switched, events.DoorWorked]
    run(game, "L*240")
    assert game.x >= 335


def test_teleporters_keep_the_velocity_and_work_both_ways():
    game = world(Teleporter(x=200, y=300), Teleporter(x=700, y=100), vx=200)
    assert kinds(run(game, "N*60")) == [events.Teleported]
    assert (game.y, game.vx, game.vy) == (100, 200, 0)
    assert kinds(run(game, "N*90")) == [events.Bounced, events.Teleported]
    assert (game.y, game.vx) == (300, -200)


@pytest.mark.parametrize(
    "spinner",
    [Pinwheel(x=400, y=300, r=200, blades=1), Wall(x=200, y=293, width=400, height=14, spin=60)],
)
def test_a_spinning_solid_passes_its_motion_to_a_still_ball(spinner):
    game = world(spinner, x=550, y=350)
    assert kinds(run(game, "N*40")) == [events.Batted]
    assert speed(game) == pytest.approx(2 * math.radians(60) * math.hypot(150, 50), rel=0.03)


def test_a_spinning_spike_reaches_a_still_ball():
    game = world(Spike(x=200, y=293, width=400, height=14, spin=60), x=550, y=350)
    assert kinds(run(game, "N*30")) == [events.Spiked]


def test_a_tracker_follows_through_walls_and_catches_even_a_stuck_ball():
    game = world(StickyWall(**ACROSS), Tracker(x=500, y=300, speed=120), x=284, vx=50)
    assert kinds(run(game, "N*170")) == [events.Stuck]
    assert kinds(run(game, "N*20")) == [events.Caught]


def test_a_copy_goes_on_by_itself():
    game = world(BreakableWall(**ACROSS), vx=500)
    twin = game.copy()
    run(twin, "N*60")
    assert (game.x, game.memory, bool(twin.memory)) == (100, {}, True)
