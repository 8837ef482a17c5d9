"""Solving the shipped levels, against a plain breadth-first search over sets of cells."""

from measuring import report, side_by_side
from plain_noisettes import plain_fewest

from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.solver import solve


def test_solving_every_level():
    starts = [level.start for level in shipped_levels()]
    assert [len(solve(start)) for start in starts] == [level.fewest for level in shipped_levels()]
    times = side_by_side(
        lambda: [solve(start) for start in starts],
        lambda: [plain_fewest(start) for start in starts],
        rounds=2,
    )
    report("Solving the 60 levels", *times, at_least=20)
