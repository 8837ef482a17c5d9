import pytest

from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.text.problems import ReadError

CODE = "R11L-G22U-F21"


def read(text, **options):
    return NoisettesLevel.read("game: noisettes\n" + text, **options)


def test_a_level_reads_back_as_written():
    level = NoisettesLevel(name="Café: nuts // bolts", position=CODE, fewest=3)
    loaded = NoisettesLevel.read(level.to_text())
    assert level.to_text().startswith("game: noisettes\nversion: 1\n")
    assert (loaded.value, loaded.warnings) == (level, ())


def test_a_name_cannot_pass_for_a_key():
    level = NoisettesLevel(name="Two\nposition: R00U", position=CODE)
    assert NoisettesLevel.read(level.to_text()).value.position == CODE


def test_identity_follows_the_position_and_not_its_spelling_or_labels():
    level = read("name: Mine\nfewest: 3 moves\nCODE : f21-g22u-r11l\n").value
    assert level.identity() == NoisettesLevel(position=CODE).identity()
    assert level.identity() != NoisettesLevel(position="R11L-G22U").identity()
    assert level.without_labels() == NoisettesLevel(position="F21-G22U-R11L")


def test_a_fatal_fault_is_put_on_its_line_unless_the_level_need_not_be_playable():
    text = "name: Crowded\nposition: R11L-G12U\n"
    with pytest.raises(ReadError, match=r"line 3: 'G12U'.*overlaps"):
        read(text)
    assert read(text, playable=False).value.position == "R11L-G12U"


def test_a_missing_position_comes_with_the_warning_that_explains_it():
    with pytest.raises(ReadError, match="no position") as caught:
        read(f"postion: {CODE}\n")
    assert any("did you mean 'position'" in each.message for each in caught.value.warnings)


def test_a_newer_version_is_refused():
    with pytest.raises(ReadError, match="line 2: this file needs a newer Funfair"):
        read(f"version: 2\nposition: {CODE}\n")
