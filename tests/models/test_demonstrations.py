"""Each demonstration really shows its rule, and shows it within its picture."""

import math

import pytest

from funfair.models.crab import demonstrations as crab
from funfair.models.crab import events as beach
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.otter import Mood
from funfair.models.crab.rules import CRAB_SPEED, TIRED_BELOW
from funfair.models.crab.worms import WormPhase
from funfair.models.get_home import demonstrations as get_home
from funfair.models.get_home import game as meadow
from funfair.models.get_home.demonstrations import WALLS
from funfair.models.get_home.layout import Quirk
from funfair.models.get_home.wall_kinds import WallKind
from funfair.models.gravity import demonstrations as gravity
from funfair.models.gravity.level import OBSTACLES
from funfair.models.gravity.obstacles import devices, solids, zones
from funfair.models.gravity.physics import events as ball
from funfair.models.noisettes import demonstrations as noisettes
from funfair.models.noisettes.solver import solve
from funfair.models.realtime.game import Status
from funfair.models.rules.demonstration import ASPECT, Playback

ALL = [shown for game in (get_home, crab, gravity, noisettes) for shown in game.DEMONSTRATIONS]


def heading(shown):
    return shown.heading


class Run:
    """A demonstration, played through: what is seen to happen, and the game after each tick."""

    def __init__(self, shown):
        playback = Playback(shown)
        self.events = []
        self.games = [playback.game.copy()]
        while not playback.is_over:
            self.events += playback.step()
            self.games.append(playback.game.copy())
        self.kinds = [type(event) for event in self.events]
        self.first = self.games[0]
        self.last = self.games[-1]
        self.still = self.games[shown.telling_tick - shown.first_tick]


def is_in(view, x, y):
    return view.left < x < view.right and view.top < y < view.bottom


@pytest.mark.parametrize("shown", ALL, ids=heading)
def test_a_demonstration_is_short_and_has_a_still(shown):
    assert 2 <= (shown.inputs.ticks - shown.first_tick) / shown.ticks_per_second <= 6
    assert shown.first_tick <= shown.telling_tick <= shown.inputs.ticks
    view = shown.view
    assert (view.right - view.left) / (view.bottom - view.top) == pytest.approx(ASPECT)
    assert len(shown.line) <= 75


def test_a_tap_is_shown_for_a_moment():
    playback = Playback(WALLS[WallKind.GAP])
    keys = []
    while not playback.is_over:
        playback.step()
        keys.append(playback.pressed)
    assert set(keys) == {"", "U"}
    assert keys.count("U") == 15


def test_a_puzzle_s_key_leaves_out_the_squirrel():
    playback = Playback(noisettes.FLOWER)  # "RL" is red to the left, and not right and left
    while not playback.pressed:
        playback.step()
    assert playback.pressed == "L"


# Get Home


@pytest.mark.parametrize(
    ("shown", "kinds"),
    [
        (get_home.GOAL, [meadow.WallMoved, meadow.GotHome]),
        (get_home.BUMP, [meadow.Bumped]),
        (WALLS[WallKind.SEVERAL], [meadow.WallMoved, meadow.WallChosen, meadow.WallMoved]),
        (WALLS[WallKind.HEAVY], [meadow.WallStrained, meadow.WallMoved]),
        (WALLS[WallKind.SPRINGY], [meadow.WallMoved, meadow.WallSprang] * 2),
        (WALLS[WallKind.SUNKEN], [meadow.WallRose, meadow.WallMoved]),
    ],
)
def test_what_happens_in_the_meadow(shown, kinds):
    run = Run(shown)
    assert run.kinds == kinds
    assert all(is_in(shown.view, event.x, event.y) for event in run.events)


@pytest.mark.parametrize("kind", WallKind)
def test_each_kind_of_wall_is_in_the_way_until_it_is_moved(kind):
    run = Run(WALLS[kind])
    assert run.first.in_the_way() == list(range(run.first.layout.groups))
    assert run.last.status is Status.PLAYING
    assert run.last.hero.right > max(block.right for block in run.last.blocks())


def test_every_quirk_has_a_picture():
    assert {quirk for shown in WALLS.values() for quirk in shown.start().layout.quirks} == {*Quirk}


def test_pip_goes_through_the_gap():
    game = Run(WALLS[WallKind.GAP]).still
    above, below = game.blocks()
    assert above.bottom < game.hero.top < game.hero.bottom < below.top
    assert game.hero.left < above.left < game.hero.right


@pytest.mark.parametrize(
    ("kind", "moves"), [(WallKind.CHAINED, [-70, -70]), (WallKind.SEESAW, [-70, 70])]
)
def test_one_press_moves_both_linked_walls(kind, moves):
    run = Run(WALLS[kind])
    pairs = zip(run.first.blocks(), run.last.blocks(), strict=True)
    assert [after.top - before.top for before, after in pairs] == moves
    assert run.kinds == [meadow.WallMoved]


def test_hurrying_earns_points_at_a_risk():
    run = Run(get_home.HURRYING)
    assert run.still.is_hurrying
    assert run.still.in_the_way()
    assert run.last.points > run.still.points > 0


# Crab


def test_every_item_of_a_beach_has_a_picture():
    items = {type(item) for shown in crab.DEMONSTRATIONS for item in shown.start().level.items}
    assert items == set(CrabLevel.ITEM_TYPES)


@pytest.mark.parametrize("shown", crab.DEMONSTRATIONS, ids=heading)
def test_the_crab_and_any_otter_that_matters_stay_in_the_picture(shown):
    run = Run(shown)
    assert all(is_in(shown.view, *game.crab.place) for game in run.games)
    if is_in(shown.view, *run.first.otters[0].place):
        assert all(is_in(shown.view, *otter.place) for game in run.games for otter in game.otters)
    else:
        assert beach.Spotted not in run.kinds
    assert (beach.CrabEaten in run.kinds) == (shown is crab.CHASE)


def test_eating_every_worm_wins():
    assert Run(crab.WORMS).kinds == [beach.WormEaten, beach.WormEaten, beach.LevelCompleted]


def test_a_worm_stirs_comes_up_and_goes_down():
    phases = dict.fromkeys(game.worms[0].phase for game in Run(crab.BURROWS).games)
    assert list(phases) == [WormPhase.DOWN, WormPhase.TELL, WormPhase.UP]
    assert Run(crab.BURROWS).last.worms[0].phase is WormPhase.DOWN


@pytest.mark.parametrize(("shown", "otters"), [(crab.SIGHT, 1), (crab.TWO_OTTERS, 2)])
def test_a_rock_hides_a_crab_that_is_within_range(shown, otters):
    run = Run(shown)
    assert len(run.last.otters) == otters
    assert all(math.dist(otter.place, run.last.crab.place) < 500 for otter in run.last.otters)
    assert run.kinds == []


@pytest.mark.parametrize(("shown", "look"), [(crab.CHASE, "day"), (crab.NIGHT, "night")])
def test_a_crab_that_leaves_the_dark_sand_is_chased(shown, look):
    run = Run(shown)
    assert not run.games[1].sees_crab
    assert run.still.alarm is Mood.CHASING
    assert run.still.level.look == look


@pytest.mark.parametrize("shown", [crab.ROCKS, crab.SEAWEED, crab.SHELLS, crab.TIDE], ids=heading)
def test_hiding_ends_a_chase(shown):
    run = Run(shown)
    assert [kind for kind in run.kinds if kind is not beach.WormUp] == [
        beach.Spotted,
        beach.LostInterest,
    ]
    place = run.still.crab.place
    assert run.still.is_sheltered(place) == (shown is crab.SHELLS)
    assert run.still.is_covered(place) == (shown in (crab.SEAWEED, crab.TIDE))


def test_the_tide_sends_a_worm_down():
    run = Run(crab.TIDE)
    assert beach.WormUp in run.kinds
    assert run.last.worms[0].phase is WormPhase.DOWN


def stride(animal):
    return math.dist(animal.place, (animal.last_x, animal.last_y))


def test_a_pool_slows_only_the_otter():
    run = Run(crab.POOLS)
    (pool,) = run.first.level.pools
    otters = [stride(game.otters[0]) for game in run.games if pool.holds(game.otters[0].place)]
    crabs = [stride(game.crab) for game in run.games if pool.holds(game.crab.place)]
    assert min(crabs) == pytest.approx(CRAB_SPEED / 60)
    assert max(otters[1:]) < 0.6 * min(crabs)


def test_a_tired_crab_is_slow_until_it_eats():
    run = Run(crab.ENERGY)
    assert run.still.energy < run.first.energy < TIRED_BELOW
    assert 0 < stride(run.still.crab) < 0.8 * max(stride(game.crab) for game in run.games)
    assert beach.WormEaten in run.kinds


# Gravity Ball

HAPPENINGS = {
    devices.Start: [],
    devices.Orb: [ball.OrbCollected],
    solids.Wall: [ball.Bounced],
    solids.Spike: [ball.Spiked],
    zones.Sludge: [ball.Slowed],
    zones.Booster: [ball.Boosted],
    zones.Wind: [ball.Blown],
    solids.BouncePad: [ball.Launched],
    solids.StickyWall: [ball.Stuck],
    solids.BreakableWall: [ball.Bounced, ball.Shattered],
    devices.Switch: [ball.Switched, ball.DoorWorked],
    devices.Door: [ball.Bounced, ball.Switched, ball.DoorWorked],
    devices.Teleporter: [ball.Teleported],
    solids.Pinwheel: [ball.Batted],
    devices.Tracker: [ball.Caught],
}


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_every_obstacle_has_a_picture_of_what_it_does(obstacle):
    shown = gravity.BY_OBSTACLE[obstacle]
    assert shown in gravity.DEMONSTRATIONS
    run = Run(shown)
    assert obstacle in map(type, run.first.level.items)
    assert not run.first.level.faults()
    assert run.kinds == HAPPENINGS[obstacle]
    assert all(is_in(shown.view, thing.x, thing.y) for thing in (*run.events, run.first, run.still))


def speed(world):
    return math.hypot(world.vx, world.vy)


def test_steering_shows_every_direction_and_a_diagonal():
    run = Run(gravity.BY_OBSTACLE[devices.Start])
    pulls = {world.gravity for world in run.games}
    assert {(400, 0), (-400, 0), (0, 400), (0, -400)} < pulls
    assert any(across and down for across, down in pulls)


def test_the_soul_drifts_until_it_brakes():
    run = Run(gravity.BRAKING)
    assert speed(run.games[100]) == speed(run.games[260]) > 100
    assert speed(run.last) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("obstacle", [zones.Sludge, solids.StickyWall])
def test_the_soul_is_stopped_and_pulled_free(obstacle):
    run = Run(gravity.BY_OBSTACLE[obstacle])
    assert any(speed(world) == 0 and world.x > 370 for world in run.games)
    assert speed(run.last) > 100
    assert not run.last.zones


def test_the_timed_door_shuts_behind_the_soul():
    world = Run(gravity.BY_OBSTACLE[devices.Door]).last
    assert world.x > 480
    assert devices.ticks_left(world, "a") == 0


# Cache Noisettes


def heads(run, color):
    return list(dict.fromkeys(game.position.squirrel(color).head for game in run.games))


def test_a_squirrel_slides_round_a_square():
    assert heads(Run(noisettes.SLIDING), "red") == [(1, 2), (1, 3), (2, 3), (2, 2)]


def test_a_nut_drops_and_can_be_seen():
    position = Run(noisettes.DROPPING).still.position
    assert position.filled == {(0, 2)}
    assert position.squirrel_at((0, 2)) is None


def test_the_last_nut_wins():
    run = Run(noisettes.WINNING)
    assert run.kinds == [noisettes.Solved]
    assert run.still.status is Status.WON


def test_a_nut_passes_over_a_full_hole():
    run = Run(noisettes.FULL_HOLE)
    assert run.first.position.filled == {(0, 2)}
    assert heads(run, "grey") == [(0, 3), (0, 2), (0, 1)]
    assert run.last.position.squirrel("grey").has_nut


@pytest.mark.parametrize(
    ("shown", "part", "cell"),
    [
        (noisettes.BLOCKING, 0, (1, 3)),
        (noisettes.FLOWER, 0, (2, 1)),
        (noisettes.FLOWER_BEDS, 2, (1, 3)),
    ],
)
def test_a_move_is_blocked_by_what_the_line_says(shown, part, cell):
    run = Run(shown)
    move = run.events[0].move
    position = run.still.position
    assert position.squirrel(move.color).stepped(move.direction).cells[part] == cell
    assert cell == position.flower or position.squirrel_at(cell).color == "grey"


def test_the_wrong_hole_is_a_dead_end():
    run = Run(noisettes.WRONG_HOLE)
    assert solve(run.first.position)
    assert solve(run.last.position) is None
    assert run.still.position.squirrel("grey").head in run.still.position.filled
