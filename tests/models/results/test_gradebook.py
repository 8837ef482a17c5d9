"""A table that grows, its orders, and the sorting of files that arrive together."""

import pytest
from classroom import Lesson, no_progress

from funfair.app.documents import open_document, read_unverified
from funfair.models.results.delivery import Delivery, sort_delivery
from funfair.models.results.gradebook import Gradebook
from funfair.models.results.ordering import NAME_COLUMN, TOTAL_COLUMN, Ordering


@pytest.fixture
def lesson():
    return Lesson()


def add(gradebook, lesson, *paths):
    return gradebook.with_files(lesson.replays, lesson.pack, paths, no_progress)


def test_files_added_one_by_one_give_the_table_of_all_at_once(lesson, tmp_path):
    paths = [
        lesson.write_replay(tmp_path, lesson.run(1, "Ann")),
        lesson.write_results(tmp_path, "Ann", [lesson.run(0, wait=9)]),
        lesson.write_results(tmp_path, "Ann", [lesson.run(2)], "beef", "namesake.results"),
        lesson.write_results(tmp_path, "Ann", [lesson.run(0)], file_name="again.results"),
    ]
    gradebooks = [Gradebook()]
    for path in paths:
        gradebooks.append(add(gradebooks[-1], lesson, path))
    for count, gradebook in enumerate(gradebooks):
        assert gradebook.rows == lesson.mark(*paths[:count]).rows
    assert add(gradebooks[2], lesson).rows == gradebooks[2].rows


def test_a_folder_that_is_added_again_counts_as_it_is_now(lesson, tmp_path):
    lesson.write_results(tmp_path, "Anne", file_name="misspelt.results")
    lesson.write_results(tmp_path, "Bo", file_name="replaced.results")
    renamed = lesson.write_replay(tmp_path, lesson.run(0))
    (tmp_path / "removed.results").write_text("oops")
    gradebook = add(Gradebook(), lesson, tmp_path)
    lesson.write_results(tmp_path, "Ann", file_name="misspelt.results")
    lesson.write_results(tmp_path, "Bo", [lesson.run(0, wait=9)], file_name="replaced.results")
    renamed.rename(tmp_path / "cy.replay")
    (tmp_path / "removed.results").unlink()
    gradebook = add(gradebook, lesson, tmp_path)
    assert [row.levels_won for row in gradebook.rows] == [1, 3, 1]
    assert (gradebook.rows, gradebook.remarks) == (lesson.mark(tmp_path).rows, ())


def test_the_order_in_which_files_come_changes_nothing(lesson, tmp_path):
    late = lesson.write_replay(tmp_path, lesson.run(0, "Bo"), "a.replay")
    early = lesson.write_replay(tmp_path, lesson.run(0, "BO"), "b.replay")
    gradebook = add(add(Gradebook(), lesson, early), lesson, late)
    assert gradebook.rows == lesson.mark(tmp_path).rows == lesson.mark(early, late).rows


def test_only_the_late_file_of_a_folder_is_played(lesson, tmp_path, monkeypatch):
    lesson.write_results(tmp_path, "Ann")
    gradebook = add(Gradebook(), lesson, tmp_path)
    lesson.write_results(tmp_path, "Bo", [lesson.run(0)])
    played = []
    play_checked = lesson.replays.play_checked

    def play_and_note(replay, *arguments):
        played.append(replay.player)
        return play_checked(replay, *arguments)

    monkeypatch.setattr(lesson.replays, "play_checked", play_and_note)
    assert [row.name for row in add(gradebook, lesson, tmp_path).rows] == ["Ann", "Bo"]
    assert played == ["Bo"]


def test_a_remark_is_made_once_and_goes_when_its_file_is_mended(lesson, tmp_path):
    inbox = tmp_path / "inbox"
    inbox.mkdir()
    gradebook = add(Gradebook(), lesson, inbox, inbox / "bo.results")
    assert len(gradebook.remarks) == 2
    (inbox / "bo.results").write_text("oops")
    gradebook = add(add(gradebook, lesson, inbox), lesson, inbox)
    assert [remark.path.name for remark in gradebook.remarks] == ["bo.results"]
    lesson.write_results(inbox, "Bo", file_name="bo.results")
    assert add(gradebook, lesson, inbox).remarks == ()


@pytest.mark.parametrize(
    ("column", "best_first", "worst_first"),
    [(NAME_COLUMN, "ABCD", "DCBA"), (TOTAL_COLUMN, "BDCA", "CDBA"), (1, "DCBA", "BCDA")],
)
def test_rows_sort_by_merit_with_blanks_last(lesson, tmp_path, column, best_first, worst_first):
    lesson.write_results(tmp_path, "A", [])
    lesson.write_results(tmp_path, "B", [lesson.run(0, wait=1200), lesson.run(1)])
    lesson.write_results(tmp_path, "C", [lesson.run(0, wait=50)])
    lesson.write_results(tmp_path, "D", [lesson.run(0)])
    rows = lesson.mark(tmp_path).rows
    ordering = Ordering(2).after_choosing(column)
    assert "".join(row.name for row in ordering.sort(rows)) == best_first
    assert "".join(row.name for row in ordering.after_choosing(column).sort(rows)) == worst_first


def test_files_without_runs_or_without_a_pack_open_as_usual(lesson, tmp_path):
    pack = lesson.write_pack(tmp_path / "packs")
    replay = lesson.write_replay(tmp_path / "replays", lesson.run(0))
    results = lesson.write_results(tmp_path, "Ann")
    assert sort_delivery([pack], open_document(pack), read_unverified) == Delivery(None, (pack,))
    for paths in ((replay.parent,), (pack.parent,), (results, replay)):
        assert sort_delivery(paths, None, read_unverified) == Delivery(None, paths)


def test_a_folder_gives_the_pack_that_its_results_answer(lesson, tmp_path):
    Lesson(levels=2).write_pack(tmp_path, "an older edition.pack")
    other = Lesson(levels=1, name="Week 2").write_pack(tmp_path, "another.pack")
    pack = lesson.write_pack(tmp_path)
    lesson.write_results(tmp_path, "Ann")
    for dropped_on in (None, open_document(other)):
        chosen = sort_delivery([tmp_path], dropped_on, read_unverified).for_class
        assert (chosen.path, chosen.handed_in) == (pack, (tmp_path,))


def test_a_pack_takes_damaged_and_foreign_files_but_not_a_level(lesson, tmp_path):
    pack = open_document(lesson.write_pack(tmp_path))
    foreign = Lesson("noisettes", 1).write_results(tmp_path, "Ann")
    essay = tmp_path / "essay.docx"
    essay.write_bytes(b"PK\0\0")
    level = tmp_path / "level.txt"
    level.write_text(lesson.pack.levels[0].to_text())
    missing = tmp_path / "missing.results"
    delivery = sort_delivery([foreign, essay, level, missing], pack, read_unverified)
    assert delivery.for_class.handed_in == (foreign, essay, missing)
    assert delivery.others == (level,)


def test_a_folder_of_results_alone_is_left_to_find_its_pack(lesson, tmp_path):
    lesson.write_results(tmp_path, "Ann")
    chosen = sort_delivery([tmp_path], None, read_unverified).for_class
    assert (chosen.value.pack_name, chosen.handed_in) == ("Week 1", (tmp_path,))
