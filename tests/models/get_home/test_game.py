import pytest

from funfair.models.geometry import Box
from funfair.models.get_home.figures import (
    HERO_SIZE,
    HOME_BACK,
    HOME_DOOR,
    HOME_FRONT,
    HOME_ROOF,
    HOME_SIZE,
    STRIDE,
    hero_parts,
)
from funfair.models.get_home.game import Bumped, GetHome, GotHome, WallStuck
from funfair.models.get_home.layout import Layout, MovableWall
from funfair.models.get_home.parts import DiscPart, LinePart, PolygonPart
from funfair.models.realtime.game import Status


def wall(left, top, bottom, **link):
    return MovableWall((Box(left, top, left + 32, bottom),), **link)


def game_with(*walls):
    return GetHome(Layout(hero_top=300, speed=2, walls=walls))


def bounds(part):
    match part:
        case DiscPart():
            points = [(part.x, part.y)]
        case LinePart():
            points = [part.start, part.end]
        case PolygonPart():
            points = part.corners
    (xs, ys), rim = zip(*points, strict=True), part.radius
    return Box(min(xs) - rim, min(ys) - rim, max(xs) + rim, max(ys) + rim)


def tops(game):
    return [block.top for block in game.blocks()]


def play(game, controls):
    return [event for control in controls for event in game.step(control)]


def test_the_figures_are_about_70_pixels_and_of_several_shapes():
    assert 60 <= HERO_SIZE < 70 < HOME_SIZE <= 80
    home = HOME_BACK + HOME_DOOR + HOME_FRONT + HOME_ROOF
    for parts in (hero_parts(0), home):
        assert len(parts) >= 3 and len({type(part) for part in parts}) >= 2
    assert all(Box(0, 0, HOME_SIZE, HOME_SIZE).holds(bounds(part)) for part in home)


@pytest.mark.parametrize("dazed", [False, True])
def test_the_body_stays_in_its_square_all_through_its_walk(dazed):
    poses = {hero_parts(step * STRIDE / 1000, dazed) for step in range(1000)}
    assert len(poses) > 100
    square = Box(0, 0, HERO_SIZE, HERO_SIZE)
    assert all(square.holds(bounds(part)) for pose in poses for part in pose)


@pytest.mark.parametrize(
    ("part", "hit", "missed"),
    [
        (DiscPart("red", 0, 0, 5), Box(3, 4, 9, 9), Box(4, 4, 9, 9)),
        (LinePart("red", (0, 0), (20, 20), 2), Box(11, 0, 20, 9), Box(12, 0, 20, 8)),
        (LinePart("red", (0, 0), (20, 0), 1), Box(9, -50, 11, 50), Box(20.8, 0.8, 30, 9)),
        (PolygonPart("red", ((0, 0), (30, 0), (0, 30))), Box(5, 5, 6, 6), Box(17, 17, 30, 30)),
    ],
)
def test_a_shape_collides_by_its_outline(part, hit, missed):
    assert part.touches(hit)
    assert bounds(part).meets(missed) and not part.touches(missed)


def test_a_wall_may_enter_an_empty_corner_of_the_heros_square():
    game = game_with(wall(400, 358, 500))
    while game.hero.right < 410:
        game.step()
    assert game.status is Status.PLAYING
    assert [type(event) for event in play(game, "N" * 20)] == [Bumped]


def test_the_tip_of_the_beak_is_enough_to_lose():
    game = game_with(wall(401, 200, 500))
    play(game, "N" * 400)
    assert game.status is Status.LOST
    assert 401 <= game.hero.right <= 403


def test_a_wall_dropped_on_the_hero_loses():
    game = game_with(wall(400, 150, 290))
    play(game, "N" * 190 + "D")
    assert game.status is Status.LOST


def test_the_game_is_won_only_once_the_whole_hero_is_inside_and_then_stays():
    game = game_with(wall(400, 0, 100))
    while not game.layout.home.holds(game.hero):
        assert game.status is Status.PLAYING
        events = game.step()
    assert [type(event) for event in events] == [GotHome]
    ended = game.report()
    assert play(game, "DDN") == [] and game.report() == ended and ended["status"] == "won"


@pytest.mark.parametrize(
    ("press", "expected"), [("U", [140, 70, 0, 0]), ("D", [280, 350, 420, 420])]
)
def test_a_press_moves_70_pixels_unless_the_wall_would_leave_the_canvas(press, expected):
    game = game_with(wall(400, 210, 421))
    for top in expected:
        (event,) = game.step(press)
        assert tops(game) == [top]
    assert isinstance(event, WallStuck)


def test_choosing_stops_at_the_ends():
    game = game_with(*(wall(300 + 90 * group, 280, 400, group=group) for group in range(3)))
    play(game, "LURRRD2UU9D")
    assert tops(game) == [210, 140, 420]


def test_linked_walls_move_and_stick_together():
    game = game_with(wall(300, 280, 400), wall(400, 280, 600, sign=-1))
    play(game, "UU")
    assert tops(game) == [210, 350]
