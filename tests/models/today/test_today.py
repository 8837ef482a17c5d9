from datetime import date, timedelta

import pytest

from funfair.models.storage.store import Store
from funfair.models.today.challenge import Challenge, challenge_in
from funfair.models.today.diary import DayDetails, Diary

DAY = date(2026, 3, 2)
GAMES = [("gravity", "Gravity Ball"), ("crab", "Crab")]


@pytest.mark.parametrize(
    "text",
    [
        Challenge("gravity", DAY).line("Gravity Ball", "0:07.21"),
        "Beat this!\n> *funfair gravity ball 2026\u201303\u201302*: 0:07.21",
        "Funfair Darts 2026-03-01, and Funfair Gravity Ball 2026-03-02",
    ],
)
def test_a_line_is_found_as_people_send_it(text):
    assert challenge_in(text, GAMES) == Challenge("gravity", DAY)


@pytest.mark.parametrize("text", ["", "Funfair Crab 2026-02-30", "Crab 2026-03-02"])
def test_other_text_is_no_challenge(text):
    assert challenge_in(text, GAMES) is None


def test_the_week_grows_harder():
    grades = [Challenge("crab", DAY + timedelta(days)).grade for days in (0, 2, 6)]
    assert grades == ["easy", "medium", "hard"]


def test_a_streak_counts_days_won_on_the_day_and_waits_for_today(tmp_path):
    diary = Diary(Store(tmp_path / "progress.sqlite3", lambda *_: None))
    for days, on_the_day in ((0, True), (1, False), (2, True), (3, True)):
        diary.add(Challenge("crab", DAY + timedelta(days)), 1, DayDetails(on_the_day=on_the_day))
    assert [diary.streak("crab", DAY + timedelta(days)) for days in (3, 4, 5)] == [2, 2, 0]
    assert diary.streak("gravity", DAY) == 0
    assert diary.streaks(["crab", "gravity"], DAY + timedelta(3)) == {"crab": 2, "gravity": 0}
    assert diary.has_won(Challenge("crab", DAY + timedelta(3)))
    assert not diary.has_won(Challenge("gravity", DAY + timedelta(3)))


@pytest.mark.parametrize(("lower_wins", "best"), [(True, 5), (False, 9)])
def test_the_best_of_a_day_is_kept(tmp_path, lower_wins, best):
    diary = Diary(Store(tmp_path / "progress.sqlite3", lambda *_: None))
    for score in (7, 5, 9):
        diary.add(Challenge("crab", DAY), score, DayDetails(lower_wins=lower_wins))
    assert diary.bests()["crab/2026-03-02"].score == best


@pytest.mark.parametrize("before", ["Have you tried Funfair? ", "Funfair\n" + "=" * 100_000])
def test_a_line_is_found_whatever_comes_before_it(before):
    found = challenge_in(before + "Funfair Crab 2026-03-02: 5 points", [("crab", "Crab")])
    assert found == Challenge("crab", date(2026, 3, 2))
