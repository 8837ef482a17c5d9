from funfair.models.gravity.level import GravityLevel
from funfair.models.storage.own_levels import file_stem, free_path, own_levels


def test_a_name_is_never_a_path():
    assert file_stem(GravityLevel(name="../Café Noir")) == "gravity-cafe-noir"
    assert file_stem(GravityLevel(name="?")) == "gravity-level"


def test_unfinished_and_unreadable_levels_are_listed_and_never_overwritten(tmp_path):
    level = GravityLevel(name="Draft")
    first = free_path(tmp_path, level)
    first.parent.mkdir(parents=True)
    first.write_text(level.to_text())
    second = free_path(tmp_path, level)
    second.write_text("")
    assert second.name == "gravity-draft-2.txt"
    assert dict(own_levels(tmp_path, GravityLevel)) == {first: level, second: None}
