import pytest

from funfair.models.text.problems import ReadError
from funfair.models.text.versions import refuse_newer


@pytest.mark.parametrize("text", ["game: crab", "game: crab\nVersion: 2"])
def test_a_missing_or_known_version_passes(text):
    assert refuse_newer(text, "version", 2) is None


@pytest.mark.parametrize(("value", "cause"), [("3", "newer Funfair"), ("3b", "not a version")])
def test_any_other_version_is_refused_at_its_line(value, cause):
    with pytest.raises(ReadError, match=f"line 2: .*{cause}"):
        refuse_newer(f"game: crab\nversion: {value}", "version", 2)
