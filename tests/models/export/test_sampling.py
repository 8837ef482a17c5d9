from itertools import pairwise

import pytest

from funfair.models.export.file_size import limit_in_words, size_in_words
from funfair.models.export.quality import sound_bits_a_second
from funfair.models.export.sampling import SamplePlan, extrapolated_size
from funfair.models.i18n.translation import use_language


@pytest.mark.parametrize("pictures", [49, 50, 61, 720, 10**9])
def test_the_runs_are_in_order_and_inside_the_film(pictures):
    plan = SamplePlan(pictures, runs=12, run_length=3)
    assert plan.is_worthwhile
    assert len(plan.sampled) == 36
    assert all(a < b for a, b in pairwise([-1, *plan.sampled, pictures]))


def test_a_short_film_is_not_sampled():
    assert not SamplePlan(48, runs=12, run_length=3).is_worthwhile


def test_the_runs_do_not_fall_in_step_with_a_loop():
    assert len({start % 60 for start in SamplePlan(720, 12, 3).starts}) == 12


def test_the_cuts_between_runs_are_not_counted():
    plan = SamplePlan(200, runs=4, run_length=3)
    size = plan.whole_size(runs=4 * 500 + 8 * 10, starts=4 * 500, one=500, fresh_pictures=2)
    assert size == 2 * 500 + 198 * 10


def test_a_slide_show_counts_each_slide_that_was_seen():
    plan = SamplePlan(200, runs=4, run_length=3)
    assert plan.whole_size(runs=1500, starts=1500, one=500, fresh_pictures=1) == 1500


def test_a_size_goes_on_growing_as_it_did():
    assert extrapolated_size(100, 400, enlargement=3) == 3600
    assert extrapolated_size(100, 90, enlargement=3) == 90


@pytest.mark.parametrize(
    ("size", "words"),
    [(123, "0.12 kB"), (344_000, "340 kB"), (999_000, "1 MB"), (4_649_000, "4.6 MB")],
)
def test_a_size_is_rounded(size, words):
    assert size_in_words(size) == words


def test_a_limit_is_not_rounded():
    use_language("fr")
    assert limit_in_words(12_250_000).split() == ["12,25", "Mo"]


def test_a_low_quality_spends_less_on_sound():
    rates = [sound_bits_a_second(quality) for quality in (1, 39, 40, 59, 60, 100)]
    assert rates == [64_000, 64_000, 96_000, 96_000, 160_000, 160_000]
