import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.models.geometry import (
    Box,
    clamp,
    nearest_on_segment,
    points_in_discs,
    segment_distance_squared,
)

BOX = Box(0, 0, 10, 6)
points = st.tuples(st.integers(-15, 15), st.integers(-15, 15))


def test_clamp():
    assert [clamp(value, 1, 3) for value in (0, 2, 4)] == [1, 2, 3]


@pytest.mark.parametrize(("x", "nearest", "squared"), [(-4, 0, 25), (5, 5, 9), (14, 10, 25)])
def test_the_nearest_point_stays_on_the_segment(x, nearest, squared):
    assert nearest_on_segment(x, 3, (0, 0), (10, 0)) == (nearest, 0)
    assert segment_distance_squared(x, 3, (0, 0), (10, 0)) == squared


def test_a_segment_may_be_a_point():
    assert segment_distance_squared(3, 4, (0, 0), (0, 0)) == 25


def test_edges_count_as_meeting_and_holding():
    assert BOX.meets(BOX.moved(10, 6)) and BOX.holds(BOX)
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        assert not BOX.meets(BOX.moved(10.5 * across, 6.5 * down))
        assert not BOX.holds(BOX.moved(across, down))


def test_distance_to_a_box():
    assert [BOX.distance_squared(*point) for point in ((5, 5), (5, -2), (13, 10))] == [0, 4, 25]


@given(points, points)
def test_a_segment_cuts_a_box_unless_some_line_parts_them(start, end):
    (x1, y1), (x2, y2) = start, end
    sides = [(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in BOX.corners]
    near = BOX.meets(Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)))
    assert BOX.is_cut_by(start, end) == (near and min(sides) <= 0 <= max(sides))


@given(st.lists(points, max_size=40), st.lists(st.tuples(points, st.integers(0, 9)), max_size=9))
def test_points_in_discs_agrees_with_trying_every_pair(places, discs):
    def is_inside(x, y):
        return any((x - at[0]) ** 2 + (y - at[1]) ** 2 < r * r for at, r in discs)

    assert points_in_discs(places, discs) == {place for place in places if is_inside(*place)}


def test_points_in_discs_does_not_try_every_pair(monkeypatch):
    tries, measure = [], Box.distance_squared
    monkeypatch.setattr(Box, "distance_squared", lambda *it: tries.append(1) or measure(*it))
    lattice = [(x, y) for x in range(40) for y in range(50)]
    assert not points_in_discs(lattice, [((x + 0.5, y + 0.5), 0.6) for x, y in lattice])
    assert len(tries) < 50 * len(lattice)
