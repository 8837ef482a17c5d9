"""Whose runs are in the table, and which of them each cell shows."""

import unicodedata
from pathlib import Path

import pytest
from attrs import evolve
from classroom import GAMES, Lesson

from funfair.models.crab.leaderboard import Leaderboard
from funfair.models.crab.level import CrabLevel
from funfair.models.level.measure import Measure
from funfair.models.noisettes import replay as noisettes_replay
from funfair.models.realtime.inputs import Inputs
from funfair.models.results.marking import run_of
from funfair.models.results.senders import Senders, name_order
from funfair.models.results.table import Win
from funfair.models.results.wording import cell_text, marks
from funfair.models.storage.store import Store
from funfair.models.text.problems import ReadError

FIXTURES = Path(__file__).parents[2] / "fixtures"
BEACH = "game: crab\nStart\nx: 200\ny: 600\nOtter\nx: 1100\ny: 300\nBurrow\nx: 400\ny: 600\n"


@pytest.fixture
def inbox(tmp_path):
    return tmp_path / "inbox"


@pytest.fixture
def lesson():
    return Lesson()


@pytest.fixture
def beach():
    return Lesson("crab", [evolve(CrabLevel.read(BEACH).value, proof="T400X600*600")])


def ticks_of(table):
    return {row.label: [win and win.measure.ticks for win in row.wins] for row in table.rows}


@pytest.mark.parametrize("game", GAMES)
def test_results_and_replays_give_the_figures_of_playing_them(game, inbox):
    lesson = Lesson(game, 2)
    runs = [lesson.run(0), lesson.run(1, "Bo")]
    lesson.write_results(inbox, "Ann", runs)
    lesson.write_replay(inbox, runs[1])
    table = lesson.mark(inbox)
    first, second = (run.play().tick for run in runs)
    assert ticks_of(table) == {"Ann": [first, second], "Bo": [None, second]}
    assert [row.levels_won for row in table.rows] == [2, 1]
    assert table.rows[0].total.ticks == first + second
    assert table.remarks == ()


@pytest.mark.parametrize("waits", [(0, 30, 9), (30, 9, 0), (9, 0, 30)])
def test_the_best_run_counts_in_whatever_order_they_come(lesson, inbox, waits):
    for number, wait in enumerate(waits):
        lesson.write_replay(inbox, lesson.run(0, "Bo", wait), f"{number}.replay")
    assert ticks_of(lesson.mark(inbox)) == {"Bo": [167, None, None]}


def test_marks_belong_to_the_run_that_is_shown(lesson, inbox):
    helped = {"speed": 0.5, "helped": "hints"}
    runs = [lesson.run(0, **helped), lesson.run(0, wait=9), lesson.run(1, **helped), lesson.run(1)]
    lesson.write_results(inbox, "Bo", runs)
    quicker_with_help, as_quick_without, _ = lesson.mark(inbox).rows[0].wins
    assert marks(quicker_with_help) == ["hints", "50% speed"]
    assert marks(as_quick_without) == []


def test_a_replay_joins_the_results_of_its_player_however_the_name_is_spelled(lesson, inbox):
    lesson.write_results(inbox, "Zoë", [lesson.run(0)])
    lesson.write_replay(inbox, lesson.run(1, unicodedata.normalize("NFD", "ZOË")))
    assert ticks_of(lesson.mark(inbox)) == {"Zoë": [167, 165, None]}


def test_namesakes_stay_apart_and_are_told_by_their_files(lesson, inbox):
    lesson.write_results(inbox / "4A", "Sam", [lesson.run(0)], token="a", file_name="sam")
    lesson.write_results(inbox / "4B", "Sam", [lesson.run(1)], token="b", file_name="sam")
    lesson.write_replay(inbox, lesson.run(2, "Sam"), "whose")
    assert ticks_of(lesson.mark(inbox)) == {
        f"Sam ({Path('4A/sam')})": [167, None, None],
        f"Sam ({Path('4B/sam')})": [None, 165, None],
        "Sam (whose)": [None, None, 163],
    }


def test_a_player_with_no_name_is_still_one_row(lesson, inbox):
    lesson.write_results(inbox, "", [lesson.run(0)], token="a", file_name="monday")
    lesson.write_results(inbox, "", [lesson.run(1)], token="a", file_name="tuesday")
    lesson.write_results(inbox, "", [lesson.run(2)], token="b", file_name="other")
    assert ticks_of(lesson.mark(inbox)) == {
        "No name (monday)": [167, 165, None],
        "No name (other)": [None, None, 163],
    }


def test_unsigned_replays_share_a_row_only_in_a_folder_that_may_be_one_players(lesson, inbox):
    for name, level in {"a": 0, "b": 1, "ann/c": 0, "ann/d": 1, "4B/e": 0, "4B/f": 0}.items():
        lesson.write_replay(inbox, lesson.run(level), name)
    lesson.write_replay(inbox, lesson.losing_run(0), "lost")
    table = ticks_of(lesson.mark(inbox))
    assert list(table) == [f"No name ({name})" for name in ("a", "ann", "b", "e", "f")]
    assert table["No name (ann)"] == [167, 165, None]


def test_names_sort_as_in_a_register():
    register = ["adam", "Éa", "Eb", "Émile", "Eve", "Łucja", "Øyvind", "P 2", "P 10", "Zoe", "Zoë"]
    assert sorted(set(register), key=name_order) == register


def test_a_level_that_is_in_the_pack_twice_has_each_places_medal_times(lesson, inbox):
    level = lesson.pack.levels[0]
    twice = Lesson("gravity", [level, evolve(level, name="Faster", gold=1)])
    twice.write_replay(inbox, twice.run(0, "Bo"))
    assert [win.measure.medal for win in twice.mark(inbox).rows[0].wins] == ["gold", "silver"]


def test_medal_times_are_the_packs_and_not_the_replays(lesson, inbox):
    slow = lesson.run(0, "Bo", wait=1200)
    lesson.write_replay(inbox, evolve(slow, levels=(evolve(slow.levels[0], gold=99),)))
    assert cell_text(lesson.mark(inbox).rows[0].wins[0]) == "0:11.39"


def test_an_illegal_or_idle_move_counts_and_a_hint_costs_a_star(inbox):
    lesson = Lesson("noisettes", 1)
    run = lesson.run(0)
    wasteful = Inputs((("N", 2), ("KU", 1), *run.inputs.runs))
    lesson.write_results(inbox, "Ann", [run])
    lesson.write_results(inbox, "Bo", [evolve(run, inputs=wasteful)])
    lesson.write_results(inbox, "Cy", [evolve(run, helped="hints")])
    assert [cell_text(row.wins[0]) for row in lesson.mark(inbox).rows] == [
        "3 moves · 3 stars",
        "6 moves · 1 star",
        "3 moves · 2 stars · hints",
    ]


def test_a_puzzle_is_not_solved_again_for_each_run(inbox, monkeypatch):
    lesson = Lesson("noisettes", 2)
    for name in "ABCDE":
        lesson.write_results(inbox, name)
    solved = []
    solve = noisettes_replay.solve
    monkeypatch.setattr(noisettes_replay, "solve", lambda start: solved.append(1) or solve(start))
    assert len(lesson.mark(inbox).rows) == 5
    assert len(solved) <= 2


def test_a_crab_cell_agrees_with_the_levels_tile(beach, inbox, tmp_path):
    runs = [beach.run(0, wait=wait) for wait in (20, 0, 40)]
    beach.write_results(inbox, "Bo", runs)
    store = Store(tmp_path / "progress.sqlite3", pytest.fail)
    leaderboard = Leaderboard(store)
    for run in runs:
        leaderboard.add_level_win(run.play(), run)
    best, medal = leaderboard.level_best(beach.pack.levels[0], "normal")
    measure = beach.mark(inbox).rows[0].wins[0].measure
    assert (measure.score, measure.medal) == (best.score, medal)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("speed", "medal"), [(1, "gold"), (0.5, "bronze")])
def test_the_quickest_win_lends_its_medal_unless_it_had_other_marks(step, speed, medal):
    def win(score, medal, speed):
        measure = Measure(ticks=1, score=score, medal=medal)
        return Win(
            measure=measure, merit=(score,), has_hints=False, speed=speed, path=Path(), digest=""
        )

    senders = Senders(1)
    wins = [(0, win(900, "bronze", 1)), (0, win(800, "gold", speed))]
    senders.add(Path("bo"), "Bo", "", wins[::step])
    assert senders.rows([])[0].wins == (win(900, medal, 1),)


def test_crabs_difficulty_and_seed_are_marked_and_the_usual_seed_comes_first(beach, inbox):
    beach.write_results(inbox, "Ann", [beach.run(0, difficulty="easy")])
    beach.write_results(inbox, "Bo", [beach.run(0, difficulty="hard", seed=7)])
    beach.write_results(inbox, "Cy", [beach.run(0, seed=7), beach.run(0, wait=60)])
    found = [marks(row.wins[0]) for row in beach.mark(inbox).rows]
    assert found == [["Easy"], ["Hard", "seed 7"], []]


def test_a_run_is_played_by_its_own_rules(beach, inbox):
    beach.write_results(inbox, "Bo", [beach.run(0, rules=1)])
    win = beach.mark(inbox).rows[0].wins[0]
    assert run_of(beach.replays, beach.pack, win).rules == 1


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("gravity", "v1/gravity.replay"),
        ("gravity", "rules-1/gravity-8-won.replay"),
        ("noisettes", "v1-later/noisettes.replay"),
        ("crab", "rules-2/crab-beach-won-after-a-penalty.replay"),
    ],
)
def test_a_released_replay_counts(game, name):
    replay = Lesson(game, 1).replays.read((FIXTURES / name).read_text("utf-8")).value
    table = Lesson(game, list(replay.levels)).mark(FIXTURES / name)
    assert table.rows[0].wins[0].measure.ticks == replay.inputs.ticks
    assert table.remarks == ()


def test_a_win_is_watched_from_its_file_for_as_long_as_that_has_it(lesson, inbox):
    runs = [lesson.run(0, speed=0.5), lesson.run(0), lesson.run(1)]
    path = lesson.write_results(inbox, "Bo", runs)
    win = lesson.mark(inbox).rows[0].wins[0]
    run = run_of(lesson.replays, lesson.pack, win)
    assert (run.player, run.speed, run.play().tick) == ("Bo", None, 167)
    assert lesson.write_results(inbox, "Bo", [lesson.run(0, wait=1)]) == path
    with pytest.raises(ReadError, match="changed or moved"):
        run_of(lesson.replays, lesson.pack, win)


def test_progress_rises_to_the_end_and_can_cancel_within_a_run(lesson, inbox):
    for name in "AB":
        lesson.write_results(inbox, name)
    shares = []
    lesson.mark(inbox, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert 12 < len(shares) < 100

    def cancel(share):
        if share > 0:
            raise InterruptedError(share)

    with pytest.raises(InterruptedError) as stopped:
        lesson.mark(inbox, progress=cancel)
    assert stopped.value.args[0] < 1 / 6
