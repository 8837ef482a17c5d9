"""The table as CSV and in a terminal."""

import csv
import io
import re

import pytest
from attrs import evolve
from classroom import Lesson
from hypothesis import given
from hypothesis import strategies as st

from funfair.models.i18n.translation import use_language
from funfair.models.results.reports import csv_bytes, is_own_csv
from funfair.models.results.spreadsheet_text import as_text
from funfair.models.results.text_table import table_text, width_of
from funfair.models.results.wording import marks


def rows_of(table, separator=","):
    data = csv_bytes(table)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


@pytest.fixture
def table(tmp_path):
    lesson = Lesson(levels=2)
    lesson.write_results(tmp_path / "in", "Zoë")
    lesson.write_results(tmp_path / "in", "=1+1", [lesson.run(1, speed=0.5, helped="hints")])
    return lesson.mark(tmp_path / "in")


def test_figures_medals_and_marks_have_their_own_columns(table):
    headings, *rows = rows_of(table)
    assert headings[:3] == ["Player", "Levels won", "Total seconds"]
    assert headings[6:] == ["Drop 2", "Drop 2 (medal)", "Drop 2 (marks)"]
    assert rows == [
        ["'=1+1", "1", "1.37", "", "", "", "1.37", "Gold", "hints, 50% speed"],
        ["Zoë", "2", "2.76", "1.39", "Gold", "", "1.37", "Gold", ""],
    ]


@pytest.mark.parametrize(
    ("game", "total", "award", "cells"),
    [
        ("noisettes", "Total moves", "stars", ["3", "3", "3", ""]),
        ("crab", "Total points", "medal", ["19904", "19904", "Gold", ""]),
    ],
)
def test_each_game_has_its_own_measure(tmp_path, game, total, award, cells):
    lesson = Lesson(game, [evolve(Lesson(game, 1).pack.levels[0], name="")])
    headings, row = rows_of(lesson.mark(lesson.write_results(tmp_path, "Bo")))
    assert headings[2:5] == [total, "Level 1", f"Level 1 ({award})"]
    assert row[2:] == cells


def test_french_has_semicolons_and_decimal_commas(table, tmp_path):
    use_language("fr")
    assert rows_of(table, ";")[2][:5] == ["Zoë", "2", "2,76", "1,39", "Or"]
    (tmp_path / "saved").write_bytes(csv_bytes(table))
    use_language("en")
    assert is_own_csv(tmp_path / "saved")


@pytest.mark.parametrize("text", ['"Player","Mark"\n', "Player,Levels won,Comment\n", ""])
def test_a_teachers_own_spreadsheet_is_not_taken_for_ours(tmp_path, text):
    (tmp_path / "marks.csv").write_text(text, "utf-8-sig")
    assert not is_own_csv(tmp_path / "marks.csv")


def test_a_levels_name_stays_text(tmp_path):
    level = Lesson().pack.levels[0]
    lesson = Lesson(levels=[evolve(level, name="@SUM(A1)"), evolve(level, name="1-2")])
    headings, _ = rows_of(lesson.mark(lesson.write_results(tmp_path, "Bo")))
    assert headings[3:7] == ["'@SUM(A1)", "'@SUM(A1) (medal)", "'@SUM(A1) (marks)", "'1-2"]


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+A1", "-A1", "@SUM(A1)", "  =A1", "\u3000=A1", "\uff1dA1", "\uff20A1", '"=A1"'),
        *("007", "1/2", "1e5", "50%", "$5", "(5)", "12:30", "9 PM", "\uff11\uff12", "1,5"),
        *("TRUE", "faux", "#N/A", "#DIV/0!", "March 3", "SEPT2", "3 août", "2027-01-01T09:00"),
    ],
)
def test_a_name_that_would_be_misread_gets_an_apostrophe(name):
    assert as_text(name) == "'" + name


@pytest.mark.parametrize(
    "name",
    ["Zoë", "May", "Anne-Marie", "O'Neil", "Lee, Sam", "Level 1", "4B", "R2-D2", "山田", "a=b", ""],
)
def test_an_ordinary_name_stays_as_it_is(name):
    assert as_text(name) == name


@given(st.text('=+-@;," \t\r\na1', max_size=8))
def test_no_separator_leads_to_a_formula(name):
    for piece in re.split("[,;\t\r\n]", as_text(name)):
        assert not piece.lstrip(' "').startswith(("=", "+", "-", "@"))


@pytest.mark.parametrize(("speed", "mark"), [(0.999, "99% speed"), (0.0001, "1% speed")])
def test_a_slow_speed_never_reads_as_full_or_none(table, speed, mark):
    assert marks(evolve(table.rows[1].wins[0], speed=speed)) == [mark]


def test_fifty_levels_and_wide_letters_fit_a_terminal(tmp_path):
    lesson = Lesson("noisettes", 50, name="Week\x1b[2J" + "W" * 500)
    for name in ("山田太郎", "Zoe\u0308", "Bo\u202e\x9b"):
        lesson.write_results(tmp_path / "in", name)
    text = table_text(lesson.mark(tmp_path / "in"), 80)
    title, *blocks, note = text.split("\n\n")
    assert re.fullmatch(r"Week\?\[2JW+…", title)
    assert max(map(width_of, text.splitlines())) <= 80
    assert all(f"{number}. " in text for number in range(1, 51))
    for block in blocks:
        starts = [line[: line.index("  ") + 2] for line in block.splitlines()[1::3]]
        assert starts == ["--------  ", "山田太郎  "]
        assert block.splitlines()[2].startswith("Bo??      ")
        assert block.splitlines()[3].startswith("Zoe\u0308       ")
    assert "not who played it" in note
