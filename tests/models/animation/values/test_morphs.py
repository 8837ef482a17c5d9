"""Blending one outline into another."""

import math
import random

import pytest

from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.values.morphs import OutlineMixer, matched
from funfair.models.animation.values.path_data import outline_of, path_data_of

SQUARE = ((-9, -9), (9, -9), (9, 9), (-9, 9))


def mix_outlines(origin, target, share):
    return OutlineMixer(origin, target).at(share)


def half_way(origin, target):
    return path_data_of(mix_outlines(outline_of(origin), outline_of(target), 0.5).subpaths, 2)


def areas(outline):
    return [
        sum(
            x * next_y - next_x * y
            for (x, y), (next_x, next_y) in zip(line, [*line[1:], line[0]], strict=True)
        )
        / 2
        for line in outline.polylines
    ]


def random_outline(chance):
    def numbers(count):
        return " ".join(str(chance.randint(-50, 50)) for _ in range(count))

    commands = []
    for _ in range(chance.randint(1, 3)):
        commands.append(f"M {numbers(2)}")
        for _ in range(chance.randint(1, 6)):
            commands.append(
                chance.choice(
                    [f"L {numbers(2)}", f"C {numbers(6)}", f"A 30 20 0 1 0 {numbers(2)}", "h 0"]
                )
            )
        commands.append(chance.choice(["Z", ""]))
    return outline_of(" ".join(commands))


def test_paths_with_the_same_commands_go_point_for_point_even_if_they_twist():
    assert half_way("M 0 0 L 10 0 L 10 10 Z", "m 10 10 h -10 v -10 z") == "M 5 5 L 5 5 L 5 5 Z"


def test_arcs_of_different_sweeps_are_the_same_command():
    origin = outline_of("M 0 0 A 10 10 0 0 1 10 10 L 50 50")
    target = outline_of("M 0 0 A 10 10 0 1 1 -10 10 L 70 50")
    (subpath,) = mix_outlines(origin, target, 0.5).subpaths
    assert subpath.curves[-1] == pytest.approx((10j, 10j, 60 + 50j, 60 + 50j))


@pytest.mark.parametrize("first", range(4))
@pytest.mark.parametrize("way", [1, -1])
def test_a_polygon_does_not_twist_into_itself_from_another_corner(first, way):
    turned = (SQUARE[first:] + SQUARE[:first])[::way]
    outline = mix_outlines(Polygon(points=SQUARE).outline(), Polygon(points=turned).outline(), 0.5)
    assert set(outline.polylines[0]) == set(SQUARE)


def test_each_point_of_a_circle_goes_about_straight_out_to_a_star():
    circle, star = matched(Circle(r=20).outline(), Star(r=60).outline())
    for one, other in zip(circle.subpaths[0].curves, star.subpaths[0].curves, strict=True):
        turn = other[0] / one[0]
        assert abs(math.degrees(math.atan2(turn.imag, turn.real))) < 20


def test_a_hole_stays_a_hole_and_pairs_with_a_hole():
    ring = outline_of("M 0 0 H 90 V 90 H 0 Z M 30 30 V 60 H 60 V 30 Z")
    other = outline_of("M 45 30 L 60 60 L 30 60 Z M 45 -20 L -20 90 L 110 90 Z")
    outer, hole = areas(mix_outlines(ring, other, 0.5))
    assert outer > 5000
    assert -900 < hole < -300


def test_a_part_with_no_partner_grows_from_a_point_of_the_other_outline():
    one = outline_of("M 0 0 H 20 V 20 H 0 Z")
    two = outline_of("M 0 0 H 20 V 20 H 0 Z M 40 0 H 50 V 5 H 40 Z")
    assert set(matched(one, two)[0].polylines[1]) == {(20, 0)}
    assert set(matched(two, one)[1].polylines[1]) == {(20, 0)}


def test_the_ends_are_the_outlines_as_written():
    origin = Circle().outline()
    target = Star().outline()
    assert (mix_outlines(origin, target, 0), mix_outlines(origin, target, 1)) == (origin, target)


@pytest.mark.parametrize("seed", range(60))
def test_matching_changes_neither_outline_and_adds_no_more_curves_than_needed(seed):
    chance = random.Random(seed)
    origin = random_outline(chance)
    target = random_outline(chance)
    first, second = matched(origin, target)
    assert [len(part.curves) for part in first.subpaths] == [
        len(part.curves) for part in second.subpaths
    ]
    assert first.curve_count <= origin.curve_count + target.curve_count
    for written, cut in ((origin, first), (target, second)):
        assert sum(cut.lengths) == pytest.approx(sum(written.lengths), rel=0.01, abs=1e-6)
        assert abs(sum(areas(cut))) == pytest.approx(abs(sum(areas(written))), rel=0.01, abs=10)
