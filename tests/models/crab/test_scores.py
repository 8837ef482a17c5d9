from funfair.models.crab.scores import place_of, top_ten
from funfair.models.storage.store import Result


def test_ten_are_kept_and_a_tie_goes_to_the_earlier():
    results = [Result("crab", "normal", score) for score in range(10, 130, 10)]
    assert [each.score for each in top_ten(results)] == list(range(120, 20, -10))
    assert [place_of(score, results) for score in (121, 120, 31, 30)] == [1, 2, 10, None]
    assert place_of(0, []) is None
