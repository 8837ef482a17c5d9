import random
from itertools import pairwise

import pytest

from funfair.models.export.fitting import Fit, Ladder, Settings, SizeModel

MODEL = SizeModel(lossless_factor=2.5)
BEST = Settings(scale=1, fps=30, quality=100)
LADDER = Ladder.down_from(BEST, MODEL, long_side=800, film_fps=30)


def test_the_ladder_runs_from_what_was_asked_to_the_smallest_that_is_sensible():
    assert LADDER.rungs[0] == BEST
    assert LADDER.rungs[-1] == Settings(0.25, 7.5, 20)
    sizes = [MODEL.relative_size(rung) for rung in LADDER.rungs]
    assert all(larger > smaller for larger, smaller in pairwise(sizes))
    assert {rung.fps for rung in LADDER.rungs} == {30, 15, 10, 7.5}


def test_the_loss_is_shared_between_the_settings():
    fit = LADDER.choose(10**6, lambda rung: round(MODEL.relative_size(rung) * 60_000))
    assert 0.5 < fit.settings.scale < 0.9
    assert fit.settings.fps == 15
    assert 50 <= fit.settings.quality <= 80


@pytest.mark.parametrize("best", [Settings(0.1, 5, 10), Settings(0.2, None, None)])
def test_nothing_goes_above_what_was_asked(best):
    assert Ladder.down_from(best, MODEL, long_side=800, film_fps=30).rungs == (best,)


def test_a_very_fast_film_is_brought_to_a_usual_rate():
    ladder = Ladder.down_from(Settings(1, 6e6, None), MODEL, long_side=800, film_fps=6e6)
    assert ladder.rungs[1].fps == 60


def test_what_fits_already_is_left_alone():
    assert LADDER.choose(1000, lambda _: 999) == Fit(BEST, 999)


def test_if_nothing_fits_the_smallest_is_returned():
    assert LADDER.choose(1000, lambda _: 5000) == Fit(LADDER.rungs[-1], 5000)
    assert LADDER.after_overshoot(Fit(LADDER.rungs[-1], 5000), 1000) is None


@pytest.mark.parametrize("seed", range(40))
def test_a_few_estimates_nearly_fill_the_limit_even_if_the_model_is_off(seed):
    chance = random.Random(seed)
    power = chance.uniform(0.75, 1.25)
    asked = []

    def estimate(settings):
        asked.append(settings)
        return round((MODEL.relative_size(settings) / MODEL.relative_size(BEST)) ** power * 10**7)

    limit = chance.randint(500_000, 3_000_000)
    assert 0.75 * limit < LADDER.choose(limit, estimate).size < limit
    assert len(set(asked)) == len(asked) <= 5


@pytest.mark.parametrize("size", [1000, 1500, 10**9])
def test_a_file_that_is_too_large_is_tried_smaller(size):
    tried = LADDER.rungs[5]
    assert LADDER.rungs.index(LADDER.after_overshoot(Fit(tried, size), 1000)) > 5
