import pytest

from funfair.models.gravity import catalogue
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.player_model import MOST_SLIP_TICKS, run_trials


def trials_at(number, **options):
    replay = catalogue.shipped_replay(number - 1)
    return run_trials(replay.levels[0], replay.inputs, **options)


def test_with_no_slip_every_trial_is_the_same():
    first, second = trials_at(5, trials=2, slip_ticks=0).wins
    assert first == second


def test_wins_with_the_largest_slips_differ_and_are_real():
    wins = trials_at(5, trials=2, slip_ticks=MOST_SLIP_TICKS).wins
    assert len(set(wins)) == 2
    assert all(recorded(catalogue.shipped_levels()[4], win).result == "won" for win in wins)


@pytest.mark.parametrize("slip_ticks", [-1, MOST_SLIP_TICKS + 1])
def test_a_slip_that_could_reorder_keys_is_refused(slip_ticks):
    with pytest.raises(ValueError, match="a slip is from 0"):
        trials_at(1, slip_ticks=slip_ticks)


def test_the_run_up_into_the_gale_can_be_followed():
    assert len(trials_at(21).wins) >= 7
