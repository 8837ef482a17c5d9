import math
from random import Random

import pytest

from funfair.models.crab import rules
from funfair.models.crab.events import CrabEaten
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, Rock, shipped_levels
from funfair.models.crab.otter import Mood
from funfair.models.crab.score import PENALTY
from funfair.models.crab.sight import can_see
from funfair.models.crab.worms import WormPhase
from funfair.models.realtime.game import Status
from funfair.models.text.problems import ReadError

CONTROLS = ["N", "U", "D", "L", "R", "UL", "UR", "DL", "DR", "T600X400", "T0X0", "T1200X800"]


def beach(*items, crab=(100, 400), otter=(1150, 400), worm=(100, 700)):
    places = ((CrabStart, crab), (Otter, otter), (Burrow, worm))
    return CrabLevel(items=(*(kind(x=x, y=y) for kind, (x, y) in places), *items))


def pen(x, y):
    """Rocks that shut a place in."""
    return [Rock(x=x + 90 * math.cos(a / 2), y=y + 90 * math.sin(a / 2)) for a in range(13)]


def until(game, condition, control="N", limit=20_000):
    events = []
    while not condition():
        assert game.tick < limit
        events += game.step(control)
    return events


def test_sight_agrees_with_walking_the_line():
    random, verdicts = Random(1), []
    for _ in range(400):
        start, end, *centres = ((random.uniform(0, 900), random.uniform(0, 600)) for _ in range(8))
        line = [
            [a + (b - a) * n / 300 for a, b in zip(start, end, strict=True)] for n in range(301)
        ]
        nearest = min(math.dist(point, centre) for point in line for centre in centres)
        if abs(nearest - 30) > 0.1:  # finer than the walk can tell
            verdicts.append(nearest > 30 and math.dist(start, end) <= 720)
            assert can_see(start, end, [Rock(x=x, y=y) for x, y in centres], 720) is verdicts[-1]
    assert 100 < sum(verdicts) < 300


@pytest.mark.parametrize(
    ("end", "rock_y", "seen"),
    [(720, 99, True), (720.001, 99, False), (600, 30, True), (600, 29.999, False)],
)
def test_sight_at_its_range_and_grazing_a_rock(end, rock_y, seen):
    assert can_see((0, 0), (end, 0), [Rock(x=300, y=rock_y)], rules.SIGHT) is seen


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(9))
def test_everything_stays_in_range_and_out_of_rocks(seed):
    random = Random(seed)
    game = CrabGame(shipped_levels()[seed % 3 :], list(rules.DIFFICULTIES)[seed // 3], seed)
    for _ in range(60):
        control = random.choice(CONTROLS)
        for _ in range(40):
            game.step(control)
            assert 0 <= game.energy <= 100
            assert 0 <= game.lives <= 3
            assert 0 <= game.score <= 20_000
            for body, r in ((game.crab, rules.CRAB_RADIUS), (game.otters[0], rules.OTTER_RADIUS)):
                assert r <= body.x <= 1200 - r
                assert 70 + r <= body.y <= 800 - r
                gaps = (math.dist(body.place, (k.x, k.y)) - k.r for k in game.level.rocks)
                assert min(gaps) > r - 1e-3


def test_a_spent_crab_slows_but_still_crawls():
    game = CrabGame([beach(*pen(1050, 400), otter=(1050, 400))])
    strides = {}
    while game.energy or not strides.get(0):
        energy = game.energy
        game.step("R" if game.tick // 100 % 2 == 0 else "L")
        strides[math.ceil(energy)] = abs(game.crab.x - game.crab.last_x)
    assert strides[90] == pytest.approx(strides[30])
    assert strides[30] > strides[12] > strides[0] > 0


def test_a_worm_gives_a_tell_is_eaten_only_when_up_and_comes_back():
    game = CrabGame([beach(*pen(1050, 400), otter=(1050, 400))])
    (worm,) = game.worms
    for phase in (WormPhase.TELL, WormPhase.UP, WormPhase.DOWN):
        until(game, lambda phase=phase: worm.phase is phase)
    until(game, lambda: worm.phase is WormPhase.TELL, "T100X700")
    assert (game.crab.place, game.worms_left) == ((100, 700), 1)
    until(game, lambda: worm.phase is not WormPhase.TELL)
    assert game.status is Status.WON
    assert 18_000 < game.score <= 20_000


def test_being_eaten_costs_the_levels_points_and_the_fourth_time_the_game():
    game = CrabGame([beach(Burrow(x=100, y=400), otter=(900, 400))])
    game.worms[1].phase = WormPhase.UP
    game.step()
    assert game.score > PENALTY
    events = until(game, lambda: game.interlude, "T900X400")
    game.step()
    assert (game.score, game.lives, game.energy, game.worms_left) == (0, 2, 100, 2)
    events += until(game, lambda: game.status is Status.LOST, "T900X400")
    assert sum(isinstance(event, CrabEaten) for event in events) == 4


def test_the_otter_goes_round_a_gap_that_is_too_narrow():
    wall = [Rock(x=600, y=y) for y in (290, 350, 450, 510)]
    game = CrabGame([beach(*wall, crab=(520, 400), otter=(680, 400))])
    game.otters[0].step(game.crab.place, [])
    for _ in range(600):
        game.otters[0].step(game.crab.place, [])
    assert math.dist(game.otters[0].place, game.crab.place) < rules.CATCH_DISTANCE


def test_the_otter_searches_for_a_while_then_wanders_along_the_compass():
    otter = CrabGame([beach()]).otters[0]
    otter.step((600, 400), [])
    moods = [otter.mood]
    for _ in range(600):
        otter.step(None, [])
        moods += [otter.mood] if otter.mood is not moods[-1] else []
        if otter.mood is Mood.WANDERING:
            assert (otter.x == otter.last_x) != (otter.y == otter.last_y)
    assert moods == [Mood.CHASING, Mood.SEARCHING, Mood.WANDERING]


@pytest.mark.parametrize(
    ("level", "word", "cause"),
    [
        (beach(*pen(500, 500), worm=(500, 500)), "Burrow", "can't be reached"),
        (beach(Rock(x=110, y=400)), "Start", "inside a rock"),
        (beach(otter=(500, 400)), "Start", "in the otter's sight"),
    ],
)
def test_a_spoiled_level_is_an_error_with_its_line(level, word, cause):
    text = level.to_text()
    with pytest.raises(ReadError, match=cause) as refusal:
        CrabLevel.read(text)
    assert text.splitlines()[refusal.value.line - 1] == word
