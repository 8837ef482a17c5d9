"""Origins, contexts, and what makes a daily win count."""

from datetime import date, timedelta

import pytest
from attrs import evolve

from funfair.models.crab import generator as crab_generator
from funfair.models.gravity.catalogue import shipped_levels, shipped_replay
from funfair.models.gravity.generator import generator as gravity_generator
from funfair.models.gravity.replay import GravityReplay
from funfair.models.play.context import HelpTaken, PlayContext
from funfair.models.play.origins import (
    AnotherLevel,
    FromCampaign,
    FromDaily,
    FromEditor,
    FromEndless,
    FromMyLevels,
    FromOutside,
    NewGame,
)
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.today.challenge import Challenge
from funfair.models.today.daily_win import at_first_move, counts_as_daily_win, counts_for_streak
from funfair.models.today.generated import DAYS_BACK, day_of_generated

MONDAY = date(2026, 3, 2)
DAY = timedelta(days=1)
LEVELS = shipped_levels()
DAILY = PlayContext(LEVELS[0], FromDaily(MONDAY, begun_on=MONDAY))
RUN = evolve(shipped_replay(0), helped=None)
OTHERS = [NewGame(), FromMyLevels(), FromEditor(), FromOutside(), FromEndless("easy")]


def test_what_comes_next():
    step = FromCampaign(LEVELS, 0, tells_story=False).next_step()
    assert (step.level, step.origin) == (LEVELS[1], FromCampaign(LEVELS, 1, tells_story=True))
    assert FromCampaign(LEVELS, len(LEVELS) - 1).next_step() is None
    assert [origin.next_step() for origin in OTHERS] == [None] * 4 + [AnotherLevel("easy")]


def test_a_daily_win_is_the_days_level_with_no_rival_and_no_shown_solution():
    assert counts_as_daily_win(DAILY)
    assert counts_as_daily_win(evolve(DAILY, help_taken=HelpTaken.HINT))
    assert not counts_as_daily_win(evolve(DAILY, help_taken=HelpTaken.SOLUTION))
    assert not counts_as_daily_win(evolve(DAILY, rival=RUN))
    assert not any(counts_as_daily_win(evolve(DAILY, origin=origin)) for origin in OTHERS)


@pytest.mark.parametrize(
    ("begun", "won", "counts"),
    [(0, 0, True), (0, 1, True), (-1, 0, True), (1, 1, False), (-1, -1, False)],
)
def test_a_streak_counts_a_challenge_that_was_played_on_its_day(begun, won, counts):
    origin = FromDaily(MONDAY, begun_on=MONDAY + begun * DAY)
    assert counts_for_streak(origin, won_on=MONDAY + won * DAY) is counts


@pytest.mark.parametrize(
    ("help_taken", "player", "helped"),
    [
        (HelpTaken.NONE, "Bo", None),
        (HelpTaken.HINT, "Bo", "hints"),
        (HelpTaken.SOLUTION, "", "shown"),
    ],
)
def test_a_run_is_stamped_with_its_player_and_help(help_taken, player, helped):
    stamped = evolve(DAILY, player="Bo", help_taken=help_taken).stamp(RUN)
    read_back = GravityReplay.read(stamped.to_text())
    assert (read_back.value.player, read_back.value.helped) == (player, helped)
    assert not read_back.warnings
    assert stamped.rewound().helped is None and "helped" not in stamped.as_proof()


def test_a_shown_run_has_no_player_whatever_its_file_says():
    text = evolve(RUN, player="Bo", helped="shown").to_text()
    assert "player: Bo" in text and GravityReplay.read(text).value.player == ""


def test_the_apps_own_runs_are_shown():
    assert all(shipped_replay(index).is_shown for index in range(len(LEVELS)))
    assert GravityReplay.run_proof(evolve(LEVELS[0], proof=RUN.as_proof()), lambda _: None).is_shown


@pytest.mark.parametrize("origin", [DAILY.origin, *OTHERS])
def test_a_stored_origin_is_read_back(origin):
    stored = StoredOrigin.of(origin)
    assert StoredOrigin.from_json(stored.to_json()) == stored


@pytest.mark.parametrize(("waited", "begun"), [(0, 0), (1, 0), (2, 2)])
def test_a_challenge_that_waited_longer_than_overnight_is_begun_by_its_first_move(waited, begun):
    assert at_first_move(DAILY.origin, MONDAY + waited * DAY).begun_on == MONDAY + begun * DAY


@pytest.mark.parametrize("saved", [None, 5, [], {"day": 1}, {"day": "2026-03-02"}, {"day": "soon"}])
def test_a_damaged_stored_origin_is_none(saved):
    assert StoredOrigin.from_json(saved) is None


def test_a_continued_challenge_keeps_the_day_it_was_begun_and_no_other_origin_changes():
    stored = StoredOrigin.of(DAILY.origin)
    assert stored.continued_as(FromDaily(MONDAY, begun_on=MONDAY + DAY)) == DAILY.origin
    for origin in (FromDaily(MONDAY + DAY, begun_on=MONDAY + DAY), FromMyLevels()):
        assert stored.continued_as(origin) == origin


@pytest.mark.slow
@pytest.mark.parametrize("generator", [crab_generator, gravity_generator])
def test_a_days_generated_level_is_recognised_in_a_replay(generator):
    challenge = Challenge("any", MONDAY)
    win = generator.generate(challenge.seed, challenge.grade)
    (level,) = type(win).read(win.to_text()).value.levels
    for today in (MONDAY - DAY, MONDAY, MONDAY + DAYS_BACK * DAY):
        assert day_of_generated(level, generator.drafts, today) == MONDAY
    assert day_of_generated(level, generator.drafts, MONDAY - 2 * DAY) is None
    easier = evolve(level, items=level.items[:-1])
    assert day_of_generated(easier, generator.drafts, MONDAY) is None
