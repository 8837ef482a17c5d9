import make_noisettes_levels as tool
import pytest
from plain_noisettes import plain_fewest


@pytest.mark.parametrize("family", [("L", "U", None, None), ("R", None, "U", "D")])
def test_rating_a_family_together_agrees_with_a_plain_search(family):
    starts = tool.starts_of(family)

    assert starts
    assert all(start.fault() is None for start in starts)
    assert tool.fewest_moves(starts)[::5] == [plain_fewest(start) for start in starts[::5]]


def test_wrong_totals_are_reported_and_nothing_is_written(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(tool, "families", lambda: [("L", "U", None, None)])
    monkeypatch.setattr(tool, "OUTPUT", tmp_path / "levels")

    assert tool.main() == 1
    assert "differ from the known" in capsys.readouterr().err
    assert not tool.OUTPUT.exists()
