import measure_gravity_difficulty as tool
import pytest


def test_a_shipped_level_gets_a_row(capsys):
    tool.main(["shipped", "--levels", "1", "--trials", "2"])
    assert capsys.readouterr().out.endswith("| 1 First Light | 100% | 100% | 1.4 | 1 | 1 of 1 |\n")


def test_a_grade_gets_a_row_as_wide_as_the_heading(capsys):
    tool.main(["generated", "--grades", "easy", "--seeds", "1", "--trials", "1"])
    heading, _, row = capsys.readouterr().out.splitlines()
    assert row.startswith("| easy |") and row.count("|") == heading.count("|")


def test_a_level_that_is_never_won_has_no_time():
    lost = tool.Difficulty(wins=0, clumsy_wins=0, seconds=None, keys=4, is_gold=False)
    assert tool.summary([lost]) == ["0%", "0%", "none", "4", "0 of 1"]


@pytest.mark.parametrize("options", [["--trials", "0"], ["--levels", "25"]])
def test_a_wrong_number_is_refused(options, capsys):
    with pytest.raises(SystemExit):
        tool.main(["shipped", *options])
    assert options[0] in capsys.readouterr().err
