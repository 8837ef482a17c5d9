import pytest

from funfair.models.crab.leaderboard import Leaderboard
from funfair.models.crab.replay import CrabReplay
from funfair.models.realtime.replay import Recording
from funfair.models.storage.shipped import shipped_text
from funfair.models.storage.store import Result, Store


@pytest.mark.parametrize("step", [10, 100])
def test_ten_are_kept_and_a_tie_goes_to_the_earlier(tmp_path, step):
    store = Store(tmp_path / "progress.sqlite3", lambda *_: None)
    store.add(*(Result("crab", "normal", step * n) for n in range(1, 13)))
    scores = Leaderboard(store)
    assert [each.score for each in scores.top_ten("normal")] == [step * n for n in range(12, 2, -1)]
    tries = 12 * step + 1, 12 * step, 3 * step + 1, 3 * step
    assert [scores.place_of(score, "normal") for score in tries] == [1, 2, 10, None]
    assert scores.place_of(0, "easy") is None


def test_an_entry_waits_for_its_name_and_a_level_has_the_medal_of_its_quickest_win(tmp_path):
    store = Store(tmp_path / "progress.sqlite3", lambda *_: None)
    scores = Leaderboard(store)
    won = Recording(CrabReplay.read(shipped_text("crab", "whole-game.replay")).value)
    game = won.game
    assert (scores.end_game(game, won.replay()), scores.top_ten(game.difficulty)) == (1, [])
    scores.name_entry("Ann")
    scores.name_entry("Twice")
    assert [each.details for each in store.results("crab")] == [{"won": True, "name": "Ann"}]

    level = game.level.with_medals((1, 2, 10_000))
    assert scores.level_best(level, game.difficulty) == (None, None)
    scores.add_level_win(game, won.replay().at_speed(0.5))
    best, medal = scores.level_best(level, game.difficulty)
    assert (best.score, best.details.speed, medal) == (game.score, 0.5, "bronze")
