"""What a real hand-in folder holds: each thing that can't count is named, and the rest is shown."""

import os
import sys
import zipfile
from pathlib import Path

import pytest
from attrs import evolve
from classroom import GAMES, Lesson

from funfair.models.realtime.inputs import MAX_TICKS, Inputs
from funfair.models.results.handed_in import MOST_REMARKS, MOST_RUNS_A_LEVEL
from funfair.models.results.results_file import MOST_RUNS, SentRun, read_results
from funfair.models.results.wording import cell_text, remark_text

FIXTURES = Path(__file__).parents[2] / "fixtures"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


@pytest.fixture
def lesson():
    return Lesson()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "inbox").mkdir()
    return tmp_path / "inbox" / "file"


def cells(table):
    return [cell_text(win) for row in table.rows for win in row.wins if win]


def messages(table):
    return [remark_text(remark, remark.path.name) for remark in table.remarks]


def mark_text(lesson, path, text):
    path.write_text(text, "utf-8")
    return lesson.mark(path)


@pytest.mark.parametrize("game", GAMES)
def test_a_results_file_reads_back_as_it_was_written(game):
    lesson = Lesson(game, 1, name="Été // #1", author="<b>")
    sent = lesson.results("Zoë # 2", [lesson.run(0, speed=0.75, helped="hints")])
    loaded = read_results(game, sent.to_text())
    assert (loaded.value, loaded.warnings) == (sent, ())


def test_a_player_who_has_won_nothing_is_listed(lesson, path):
    table = mark_text(lesson, path, lesson.results("Bo", [lesson.run(0).as_shown()]).to_text())
    assert [(row.name, row.levels_won, row.total) for row in table.rows] == [("Bo", 0, None)]
    assert table.remarks == ()


def test_a_messy_folder(lesson, path):
    inbox = path.parent
    ann = lesson.write_results(inbox / "week" / "Ann_assignsubmission", "Ann", file_name="ATT1.bin")
    (inbox / "copy (2).results.txt").write_bytes(ann.read_bytes())
    (inbox / "._ann.results").write_bytes(b"\0\5\26\7")
    lesson.write_pack(inbox)
    Lesson(levels=2).write_pack(inbox, "other.pack")
    Lesson("noisettes").write_results(inbox, "Bo", file_name="puzzle")
    (inbox / "level.txt").write_text(lesson.pack.levels[0].to_text(), "utf-8")
    (inbox / "note.txt").write_text("Dear Ms Reed,\nhere: my results\n")
    (inbox / "progress.json").write_bytes((FIXTURES / "progress-1.json").read_bytes())
    for name in ("all.zip", "essay.docx"):
        with zipfile.ZipFile(inbox / name, "w") as archive:
            archive.write(ann, "ann.results")
    with (inbox / "video.mp4").open("wb") as video:
        video.truncate(51 * 1024 * 1024)
    table = lesson.mark(inbox, inbox / "week" / ".." / "note.txt", inbox / "gone")
    assert [(row.label, row.levels_won) for row in table.rows] == [("Ann", 3)]
    assert messages(table) == [
        "all.zip: this is an archive: extract its files first",
        "essay.docx: this seems to be a Word document or other zip archive; save it as plain text",
        "gone: there is no such file",
        "level.txt: this is a level, and holds no run",
        "note.txt: it is neither a replay nor a file of results",
        "other.pack: this is a pack, and holds no run",
        "progress.json: this is an export of progress: ask for Send my results instead",
        "puzzle: it is for another game, 'noisettes'",
        "video.mp4: the file is larger than the limit of 50 MB",
    ]


def test_an_empty_or_unlisted_folder_is_named(lesson, path, monkeypatch):
    assert messages(lesson.mark(path.parent)) == ["inbox: this folder has no files"]

    def refuse(folder):
        raise PermissionError(13, "Permission denied", folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        table = lesson.mark(path.parent)
    assert messages(table) == ["inbox: can't be listed: Permission denied"]


@posix_only
def test_a_pipe_is_not_waited_for_and_a_link_is_not_followed_round(lesson, path):
    os.mkfifo(path)
    path.with_name("loop").symlink_to(path.parent)
    assert messages(lesson.mark(path.parent)) == [
        "file: it is not an ordinary file",
        "loop: this is a folder, not a file",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_editor_may_have_saved_it(lesson, path, encoding):
    path.write_text(lesson.results("Zoë").to_text(), encoding, newline="\r\n")
    table = lesson.mark(path)
    assert [(row.name, row.levels_won) for row in table.rows] == [("Zoë", 3)]
    warned = ["not Unicode" in message for message in messages(table)]
    assert warned == ([True] if encoding == "cp1252" else [])


@pytest.mark.parametrize("game", ["gravity", "noisettes"])
@pytest.mark.parametrize("kind", ["results", "replay"])
def test_a_file_that_is_cut_anywhere_is_whole_or_named_and_never_wrong(game, kind, path):
    lesson = Lesson(game, 2)
    if game == "gravity":  # a small level, since it is read once for each byte
        text = "game: gravity\nStart\nx: 99\ny: 99\nOrb\nx: 99\ny: 199"
        small = evolve(lesson.replays.LEVEL.read(text).value, proof="D*600")
        lesson = Lesson(game, [small, evolve(small, gravity=900)])
    runs = [lesson.run(index, "Zoë", speed=0.75, helped="hints") for index in range(2)]
    data = (lesson.results("Zoë", runs) if kind == "results" else runs[0]).to_text().encode()
    path.write_bytes(data)
    whole = lesson.mark(path)
    assert cells(whole)
    assert whole.remarks == ()
    for size in range(len(data)):
        path.write_bytes(data[:size])
        table = lesson.mark(path)
        assert set(cells(table)) <= set(cells(whole)), size
        assert table.remarks or table.rows == whole.rows, size


@pytest.mark.parametrize("kind", ["results", "replay"])
@pytest.mark.parametrize(
    "damaged", ["helped: hin", "helped:", "helped", "speed: 0.", "speed: half", "speed: 2"]
)
def test_a_run_with_a_damaged_mark_is_left_out(lesson, path, kind, damaged):
    run = lesson.run(0, "Bo")
    text = (lesson.results("Bo", [run]) if kind == "results" else run).to_text()
    table = mark_text(lesson, path, text.replace("inputs:", f"{damaged}\ninputs:"))
    assert cells(table) == []
    assert any("is left out" in message for message in messages(table))


@pytest.mark.parametrize("kind", ["results", "replay"])
@pytest.mark.parametrize("line", ["helpd: hints", "ticks: 1", "medal: gold"])
def test_an_unknown_key_is_named_and_changes_no_figure(lesson, path, kind, line):
    run = lesson.run(0, "Bo", wait=120)
    text = (lesson.results("Bo", [run]) if kind == "results" else run).to_text()
    table = mark_text(lesson, path, text.replace("inputs:", f"{line}\ninputs:"))
    assert cells(table) == ["0:02.39 · Silver"]
    (remark,) = table.remarks
    assert path.read_text().splitlines()[remark.line - 1] == line


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("D*167", "D*100", "doesn't end as recorded"),
        ("gravity: 400", "gravity: 900", "played on another edition of 'Drop 1'"),
        ("name: Drop 1\n", "drag: 1\n", "its level, 'Untitled', is not in this pack"),
        ("player: Bo", "player: Bo\nhelped: shown", "nobody's result"),
        ("rules: 1", "rules: 9", "needs a newer Funfair"),
    ],
)
def test_an_edited_replay_gives_no_win(lesson, path, old, new, said):
    table = mark_text(lesson, path, lesson.run(0, "Bo").to_text().replace(old, new))
    assert cells(table) == []
    (message,) = messages(table)
    assert said in message


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("D*167", "D*100", "the run doesn't win 'Drop 1'"),
        ("D*167", "down!", "its inputs are damaged"),
        ("D*167", f"N*{MAX_TICKS} D*167", "its inputs are damaged"),
        ("rules: 1", "rules: 9", "it was played in a newer Funfair"),
        ("rules: 1", "rules: 1\nhelped: shown", "it is Funfair's own run, and nobody's result"),
    ],
)
def test_one_bad_run_is_named_by_its_line_and_the_others_count(lesson, path, old, new, said):
    table = mark_text(lesson, path, lesson.results("Bo").to_text().replace(old, new, 1))
    assert [win is not None for win in table.rows[0].wins] == [False, True, True]
    assert messages(table) == [f"file:10: {said}"]


def test_a_whole_game_of_crab_is_no_level_of_a_pack():
    table = Lesson("crab", 1).mark(FIXTURES / "v1" / "crab.replay")
    assert "a game of several levels" in messages(table)[0]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"name": "Week 2"}, "file: it is for another pack, 'Week 2'"),
        ({"author": "Mr Oak"}, "file: it is for another pack of this name, by 'Mr Oak'"),
    ],
)
def test_another_packs_results_are_left_out_unless_its_levels_are_these(lesson, path, keys, said):
    table = mark_text(lesson, path, Lesson(levels=2, **keys).results("Bo").to_text())
    assert (table.rows, messages(table)) == ((), [said])
    renamed = Lesson(levels=list(reversed(lesson.pack.levels)), **keys)
    assert len(cells(mark_text(lesson, path, renamed.results("Bo").to_text()))) == 3


def test_of_another_edition_only_the_unchanged_levels_count(lesson, path):
    first, second, _ = lesson.pack.levels
    earlier = Lesson(levels=[evolve(first, gravity=900), evolve(second, name="Old name")])
    table = mark_text(lesson, path, earlier.results("Bo").to_text())
    assert [win is not None for win in table.rows[0].wins] == [False, True, False]
    assert messages(table) == [
        "file: it is for another edition of this pack, so only unchanged levels count",
        "file:10: it was played on another edition of 'Drop 1'",
    ]


@pytest.mark.parametrize(
    ("count", "ticks", "said"),
    [
        (MOST_RUNS + 1, 1, "more than the limit of 10,000 runs"),
        (MOST_RUNS_A_LEVEL + 1, 1, "more than the limit of 10 runs of one level"),
        (2, MAX_TICKS, "longer than the limit of 1,216,000 ticks"),
    ],
)
def test_past_a_limit_nothing_is_played(lesson, path, count, ticks, said):
    run = evolve(lesson.run(0), inputs=Inputs((("N", ticks),)))
    sent = evolve(lesson.results("Bo"), runs=(SentRun.of(run.levels[0], run),) * count)
    path.write_text(sent.to_text())
    shares = []
    table = lesson.mark(path, progress=shares.append)
    (message,) = messages(table)
    assert said in message
    assert (table.rows, shares) == ((), [0, 1])


def test_endless_inputs_are_refused_before_they_are_read(lesson, path):
    endless = "N*0 " * 2 * MAX_TICKS
    table = mark_text(lesson, path, lesson.results("Bo").to_text().replace("D*167", endless))
    assert table.rows == ()
    assert "longer than the limit" in messages(table)[0]


def test_the_remarks_on_one_file_are_bounded(lesson, path):
    table = mark_text(lesson, path, lesson.results("Bo").to_text() + "junk: 1\n" * 100)
    assert len(table.remarks) == MOST_REMARKS + 1
    assert messages(table)[-1] == "file: 80 more warnings are not listed"
    assert len(cells(table)) == 3


@pytest.mark.parametrize("cut_after", ["token: ", "Run\nlevel", "inputs: D*1"])
def test_a_cut_file_of_results_first_says_whom_to_ask(lesson, path, cut_after):
    text = lesson.results("Cleo", [lesson.run(0)]).to_text()
    first = mark_text(lesson, path, text[: text.index(cut_after) + len(cut_after)]).remarks[0]
    assert first.message.startswith("this file is damaged: ask 'Cleo' to send it again")
    assert first.line


def test_half_a_name_is_not_given_as_the_sender(lesson, path):
    text = lesson.results("Cleo").to_text()
    table = mark_text(lesson, path, text[: text.index("eo")])
    assert "damaged: ask for it again" in messages(table)[0]


def test_a_whole_file_without_a_last_line_break_is_not_called_damaged(lesson, path):
    text = lesson.results("Cleo").to_text().replace("token:", "tokn:").rstrip()
    (message,) = messages(mark_text(lesson, path, text))
    assert "damaged" not in message
