import pytest

from funfair.models.crab.scores import Scores
from funfair.models.storage.store import Result, Store


@pytest.mark.parametrize("step", [10, 100])
def test_ten_are_kept_and_a_tie_goes_to_the_earlier(tmp_path, step):
    store = Store(tmp_path / "progress.sqlite3", lambda *_: None)
    store.add(*(Result("crab", "normal", step * n) for n in range(1, 13)))
    scores = Scores(store)
    assert [each.score for each in scores.top_ten("normal")] == [step * n for n in range(12, 2, -1)]
    tries = 12 * step + 1, 12 * step, 3 * step + 1, 3 * step
    assert [scores.place_of(score, "normal") for score in tries] == [1, 2, 10, None]
    assert scores.place_of(0, "easy") is None
