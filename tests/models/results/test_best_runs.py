import pytest
from attrs import evolve
from classroom import Lesson

from funfair.models.crab.leaderboard import Leaderboard, level_board
from funfair.models.gravity.campaign import Campaign
from funfair.models.noisettes.records import PuzzleDetails, own_wins
from funfair.models.play.context import HelpTaken
from funfair.models.play.own_wins import PackWins
from funfair.models.players.player import Player
from funfair.models.results.best_runs import BestRuns
from funfair.models.results.results_file import SentResults
from funfair.models.results.wording import marks
from funfair.models.storage.records import Record
from funfair.models.storage.store import Result, Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "progress.sqlite3", lambda *trouble: pytest.fail(str(trouble)))


@pytest.fixture
def lesson():
    return Lesson("gravity")


@pytest.fixture
def campaign(store):
    return Campaign(store)


def best_runs(lesson, wins_of, **options):
    return BestRuns.of(lesson.replays, PackWins.of(lesson.pack, wins_of), "Bo", **options)


def marked(lesson, runs, folder):
    sent = SentResults.of(lesson.pack, Player(number=1, name="Bo"), runs.runs)
    (folder / "bo.results").write_text(sent.to_text(), "utf-8")
    table = lesson.mark(folder / "bo.results")
    assert not table.remarks
    return table.rows[0].wins


def test_the_quickest_win_by_one_player_is_sent_with_the_records_speed(lesson, campaign, tmp_path):
    campaign.add_win(lesson.run(0, wait=40), 0, 1.0)
    campaign.add_win(lesson.run(0, wait=20), 0, 0.5)
    campaign.together = True
    campaign.add_win(lesson.run(0), 0, 1.0)
    campaign.add_win(lesson.run(1), 0, 1.0)
    runs = best_runs(lesson, campaign.own_wins)
    first, second, _ = marked(lesson, runs, tmp_path)
    assert (len(runs.runs), runs.levels_sent, second) == (1, 1, None)
    assert (first.measure.ticks, first.speed) == (lesson.run(0, wait=20).inputs.ticks, 0.5)


def test_of_equal_wins_that_at_full_speed_is_sent(lesson, campaign):
    campaign.add_win(lesson.run(0), 0, 0.5)
    campaign.add_win(lesson.run(0), 0, 1.0)
    assert [run.speed for run in best_runs(lesson, campaign.own_wins).runs] == [None]


def test_a_best_without_a_replay_is_named_and_the_next_best_is_sent(lesson, campaign, store):
    for level in lesson.pack.levels[:2]:
        store.add(Result("gravity", level.identity(), 5))
    campaign.add_win(lesson.run(0), 0, 1.0)
    runs = best_runs(lesson, campaign.own_wins)
    assert (runs.levels_sent, runs.without_replay) == (1, list(lesson.pack.levels[:2]))


def test_a_run_under_another_name_says_so_or_gives_way(lesson, campaign, tmp_path):
    campaign.add_win(lesson.run(0, "Cy"), 0, 1.0)
    campaign.add_win(lesson.run(0, "", wait=20), 0, 1.0)
    campaign.add_win(lesson.run(1, "BO"), 0, 1.0)
    runs = best_runs(lesson, campaign.own_wins)
    assert runs.other_names == ["Cy"]
    first, second, _ = marked(lesson, runs, tmp_path)
    assert (marks(first), marks(second)) == (["played as Cy"], [])
    own = best_runs(lesson, campaign.own_wins, takes_other_names=False)
    assert (own.other_names, own.levels_sent) == ([], 2)


def test_crab_sends_the_best_score_and_the_quickest_win_of_each_difficulty(store):
    lesson = Lesson("crab", 1)
    (level,) = lesson.pack.levels
    level = evolve(level, gold=2.0, silver=None, bronze=None)
    lesson = Lesson("crab", [level])
    wins = [("normal", 900, 9000), ("normal", 500, 60), ("normal", 600, 7000), ("easy", 100, 8000)]
    for difficulty, score, ticks in wins:
        run = lesson.replays.read_proof(evolve(level, proof=f"difficulty={difficulty} N*{ticks}"))
        board = level_board(level, difficulty)
        store.add(Result("crab", board, score, {"ticks": ticks}, run.to_text()))
    wins_of = Leaderboard(store).own_wins
    sent = {run.inputs for run in best_runs(lesson, wins_of).runs}
    assert sent == {"N*9000", "N*60", "difficulty=easy N*8000"}
    (best,) = PackWins.of(lesson.pack, wins_of).bests()
    assert (best.measure.score, best.measure.medal) == (900, "gold")


def test_a_shown_solution_hides_no_win_and_an_old_record_gives_its_hint():
    lesson = Lesson("noisettes", 2)
    shown = PuzzleDetails(stars=3, help=int(HelpTaken.SOLUTION))
    hinted = PuzzleDetails(stars=1, help=int(HelpTaken.HINT))
    records = {
        lesson.pack.levels[0].name: [
            Record("", 3, shown, lesson.run(0).to_text()),
            Record("", 9, hinted, lesson.run(0, wait=6).to_text()),
        ],
        lesson.pack.levels[1].name: [Record("", 3, shown, lesson.run(1).to_text())],
    }
    (run,) = best_runs(lesson, lambda level: own_wins(records[level.name])).runs
    assert (run.helped, run.inputs) == ("hints", lesson.run(0, wait=6).as_proof())


@pytest.mark.parametrize(
    ("won", "played", "following"),
    [
        ([], 0, 1),
        ([1], 0, 2),
        ([0], 2, 1),
        ([0, 1], 2, None),
        ([1, 2], 0, None),
        ([0, 1], 0, 1),
        ([2], 2, 0),
        ([0, 1, 2], 2, None),
    ],
)
def test_a_win_leads_on_to_what_is_left(lesson, campaign, won, played, following):
    for index in won:
        campaign.add_win(lesson.run(index), 0, 1.0)
    wins = PackWins.of(lesson.pack, campaign.own_wins)
    assert wins.level_after(played) == following
    assert (wins.levels_won, wins.is_complete) == (len(won), len(won) == 3)
