"""Dragging, adding and deleting points, tried on path data that is written every which way."""

import math
from random import Random

import pytest
from patching import patched
from svg.path import Move, parse_path

from funfair.models.animation.editing.points.commands import read_commands, write_commands
from funfair.models.animation.editing.points.dragging import with_control_at, with_node_at
from funfair.models.animation.editing.points.editable_path import Control, EditablePath
from funfair.models.animation.editing.points.finding import EdgeSpot, PlacedPath
from funfair.models.animation.editing.points.pen_path import PenPath, path_in_group
from funfair.models.animation.editing.points.reshaping import (
    editable_path_of,
    has_points,
    outline_owner,
    reshape,
)
from funfair.models.animation.editing.points.splicing import place_on, with_node_added, without_node
from funfair.models.animation.editing.script import Script
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.path_data import NUMBERS_TAKEN, outline_of
from funfair.models.text.values import BadValueError

SEEDS = range(150)
HEADER = "frames: 60\nspeed: 10\n"


def random_data(chance):
    """Path data with every letter, implied letters, and no more spaces than it needs."""
    gaps = chance.choice([[" "], [",", " ", ", "], [""]])
    text = ""
    last = ""
    letters = "M" + chance.choice("LCQ") + "".join(chance.choices("LLHVCCSSQTTAZM", k=8))
    for letter in letters:
        letter = chance.choice([letter, letter.lower()])
        numbers = [
            str(round(chance.uniform(-9, 9), 2) or 1).replace("0.", ".")
            for _ in range(NUMBERS_TAKEN[letter.upper()])
        ]
        if letter in "Aa":
            numbers[:5] = ["5", "3.5", "20", chance.choice("01"), chance.choice("01")]
        if letter != last or letter in "MmZz":
            text += chance.choice(["", " "]) * bool(text) + letter
        for place, number in enumerate(numbers):
            gap = "" if text[-1].isalpha() else chance.choice(gaps)
            may_touch = number[0] == "-" or (letter in "Aa" and place in (4, 5))
            text += (gap or ("" if may_touch or text[-1].isalpha() else " ")) + number
        last = letter
    return text


def path_of(data):
    return EditablePath(read_commands(data))


def data_of(path):
    return write_commands(path.commands)


def places(outline):
    return [place for subpath in outline.subpaths for curve in subpath.curves for place in curve]


def letters(data):
    return [[letter for letter, _ in part.commands] for part in outline_of(data).subpaths]


def assert_is_written_truly(path):
    """The library's parser, which the film is read with, finds the same ends and controls."""
    names = ("control", "control1", "control2", "end")
    segments = [it for it in parse_path(data_of(path)) if not isinstance(it, Move)]
    read = [getattr(it, name) for it in segments for name in names if hasattr(it, name)]
    drawing = [it for it in path.commands if it.kind != "M"]
    assert read == pytest.approx([place for it in drawing for place in (*it.controls, it.end)])


def node(path, number):
    return list(path.nodes.values())[number]


def test_data_that_is_not_edited_is_read_as_the_film_reads_it_and_keeps_every_character():
    for seed in SEEDS:
        data = random_data(Random(seed))
        path = path_of(data)
        assert data_of(path) == data
        assert places(path.outline) == pytest.approx(places(outline_of(data)))


def test_a_dragged_point_arrives_and_the_path_still_morphs_point_for_point():
    for seed in SEEDS:
        chance = Random(seed)
        data = random_data(chance)
        path = path_of(data)
        dragged = chance.choice(list(path.nodes.values()))
        after = with_node_at(path, dragged, 31.234 - 17.5j, 2)
        assert_is_written_truly(after)
        assert after.place_of(dragged) == pytest.approx(31.23 - 17.5j)
        assert letters(data_of(after)) == letters(data)
        for other in path.nodes.values():
            kinds = {path.commands[arm.edge].kind for arm in path.arms_of(other)}
            may_slide = "Q" in kinds and path.is_smooth(other)
            assert other == dragged or may_slide or after.place_of(other) == path.place_of(other)


def test_a_dragged_handle_leaves_smooth_points_smooth_unless_it_is_freed():
    for seed in SEEDS:
        chance = Random(seed)
        data = random_data(chance)
        path = path_of(data)
        controls = [control for point in path.nodes.values() for control in path.controls_of(point)]
        if not controls:
            continue
        control = chance.choice(controls)
        place = path.place_of(control) * 1.1 + 0.3j
        after = with_control_at(path, control, place, 3)
        freed = with_control_at(path, control, place, 3, is_free=True)
        assert_is_written_truly(after)
        assert_is_written_truly(freed)
        assert letters(data_of(after)) == letters(data_of(freed)) == letters(data)
        assert all(after.is_smooth(point) for point in path.nodes.values() if path.is_smooth(point))
        changed = [old != new for old, new in zip(path.commands, freed.commands, strict=True)]
        assert changed.count(True) == 1


def test_an_added_point_changes_nothing_that_is_seen_and_any_point_can_be_deleted():
    for seed in SEEDS:
        chance = Random(seed)
        path = path_of(random_data(chance))
        edge = chance.choice(path.edges)
        added = with_node_added(path, edge, 0.25, 5)
        assert_is_written_truly(added)
        halves = added.commands[edge : edge + 2]
        assert sum(added.outline.lengths) == pytest.approx(sum(path.outline.lengths), rel=0.01)
        if not halves[0].is_straight:
            assert halves[0].end == pytest.approx(place_on(path.commands[edge], 0.25), abs=0.05)
        for point in path.nodes.values():
            rest = without_node(path, point, 3)
            if rest is not None:
                assert_is_written_truly(rest)
                kept = {rest.place_of(other) for other in rest.nodes.values()}
                assert kept <= {path.place_of(other) for other in path.nodes.values()}
                assert 1 <= len(path.nodes) - len(rest.nodes) <= 2


@pytest.mark.parametrize(
    ("data", "number", "place", "expected"),
    [
        ("M0,0 L10,0  L 10.50 10", 1, 12 + 3j, "M0,0 L12,3  L 10.50 10"),
        ("m1 1 9 0 0 9-9 0z", 1, 12 + 1j, "m1 1 11 0 -2 9-9 0z"),
        ("M0 0H9V9H0Z", 1, 9 - 2j, "M0 0L 9 -2V9H0Z"),
        ("M0 0h5 5 5", 1, 5 + 1j, "M0 0l 5 1 l 5 -1 h5"),
        ("M0 0l.5.5.5.5", 1, 2 + 2j, "M0 0l2 2-1-1"),
        ("M0 0a5 5 0 0110 0", 1, 8 + 0j, "M0 0a5 5 0 018 0"),
        ("M0 0C0 5 5 5 9 5S9 9 20 9", 1, 10 + 6j, "M0 0C0 5 6 6 10 6S9 9 20 9"),
        ("M 0 0 L 9 0 L 9 9 L 0 0 Z", 0, 1 + 2j, "M 1 2 L 9 0 L 9 9 L 1 2 Z"),
        ("M0 0l9 0 0 9-9-9.001z", 0, 1 + 0j, "M1 0l8 0 0 9-8-9.001z"),
        ("m0 0h9v9zm20 0h5", 0, -1 + 0j, "m-1 0h10v9zm21 0h5"),
        ("M0 0H9V9ZL-9 0", 0, 1 + 0j, "M1 0H9V9Z M 0 0L-9 0"),
        ("M 0 0 Q 5 9 10 0 T 20 0", 2, 22 + 0j, "M 0 0 Q 5 9 10 0 T 22 0"),
        ("M 0 0 L 10 0 C 15 0 20 5 20 10", 0, 10 - 10j, "M 10 -10 L 10 0 C 10 5 20 5 20 10"),
        ("M 0 0.25 H 9", 1, 12 + 0.25j, "M 0 0.25 H 12"),
    ],
)
def test_only_what_must_change_is_rewritten(data, number, place, expected):
    path = path_of(data)
    assert data_of(with_node_at(path, node(path, number), place, 0)) == expected


@pytest.mark.parametrize(
    ("data", "control", "place", "is_free", "expected"),
    [
        ("M0 0C0 5 5 0 9 0S9 9 20 9", (1, 1), 9 + 4j, False, "M0 0C0 5 9 4 9 0S9 9 20 9"),
        ("M0 0C0 5 5 0 9 0S9 9 20 9", (1, 1), 9 + 4j, True, "M0 0C0 5 9 4 9 0C 13 0 9 9 20 9"),
        ("M0 0C0 5 5 0 9 0C11 0 9 9 5 9", (1, 1), 9 + 4j, False, "M0 0C0 5 9 4 9 0C9 -2 9 9 5 9"),
        ("M0 0H9C12 0 20 5 20 9", (2, 0), 15 + 4j, False, "M0 0H9C15 0 20 5 20 9"),
        ("M0 0Q5 9 10 0T20 0", (1, 0), 5 + 5j, False, "M0 0Q5 5 10 0T20 0"),
        ("M0 0Q4 8 8 0T16 0T24 0", (1, 0), 4 + 4j, False, "M0 0Q4 4 8 -2T16 0T24 0"),
    ],
)
def test_a_handle_takes_its_opposite_along(data, control, place, is_free, expected):
    assert data_of(with_control_at(path_of(data), Control(*control), place, 0, is_free)) == expected


def test_a_pencil_stroke_stays_smooth_wherever_a_point_is_dragged():
    path = path_of("M 0 0 Q 14 3 21 8 Q 27 12 34 12 Q 41 11 47 6 Q 53 1 60 0 Q 67 0 80 9")
    after = with_node_at(path, node(path, 2), 30 + 50j, 0)
    assert [after.is_smooth(point) for point in after.nodes.values()] == [False, *[True] * 4, False]


@pytest.mark.parametrize(
    ("data", "edge", "added"),
    [
        ("M0 0h10v10z", 1, "M0 0h5 h 5v10z"),
        ("M0 0h10v10z", 3, "M0 0h10v10 l -5 -5z"),
        ("M 0 0 C 0 8 16 8 16 0", 1, "M 0 0 C 0 4 4 6 8 6 C 12 6 16 4 16 0"),
        ("M 0 0 A 5 5 0 0 1 10 0", 1, "M 0 0 A 5 5 0 0 1 5 -5 A 5 5 0 0 1 10 0"),
    ],
)
def test_deleting_a_point_that_was_just_added_gives_the_path_back(data, edge, added):
    path = with_node_added(path_of(data), edge, 0.5, 0)
    assert data_of(path) == added
    assert data_of(without_node(path, path.nodes[edge], 0)) == data


@pytest.mark.parametrize(
    ("data", "number", "expected"),
    [
        ("M 0 0 L 9 0 L 9 9", 0, "M 9 0 L 9 9"),
        ("M 0 0 L 9 0 L 9 9", 2, "M 0 0 L 9 0"),
        ("M 0 0 H 9 V 9 H 0 Z", 0, "M 9 0 V 9 H 0 Z"),
        ("M 0 0 H 9 V 9 H 0 V 0 Z", 0, "M 9 0 V 9 H 0 L 9 0 Z"),
        ("M 0 0 H 9 V 9 m 5 5 h 3", 3, "M 0 0 H 9 V 9"),
        ("M 0 0 H 9 m 5 5 h 3", 0, "m 14 5 h 3"),
        ("M 0 0 H 9", 0, None),
    ],
)
def test_deleting_an_end_a_first_point_or_a_whole_subpath(data, number, expected):
    path = path_of(data)
    rest = without_node(path, node(path, number), 0)
    assert (rest and data_of(rest)) == expected


def reshaped(block, change):
    script = Script(HEADER + block.replace("|", "\n"))
    path = change(editable_path_of(script.elements[0].shape))
    return script, Script(patched(script.text, reshape, 0, path, 0))


def drag_second(path):
    return with_node_at(path, node(path, 1), 70 + 0j, 0)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (drag_second, "(0,0) (70,0) (40.0,30) (0,30)"),
        (lambda path: with_node_added(path, 1, 0.5, 0), "(0,0) (20,0) (40,0) (40.0,30) (0,30)"),
        (lambda path: with_node_added(path, 4, 0.5, 0), "(0,0) (40,0) (40.0,30) (0,30) (0,15)"),
        (lambda path: without_node(path, node(path, 0), 0), "(40,0) (40.0,30) (0,30)"),
        (lambda path: without_node(path, node(path, 3), 0), "(0,0) (40,0) (40.0,30)"),
    ],
)
def test_a_polygons_corners_keep_their_brackets_and_their_comment(change, expected):
    _, after = reshaped("Polygon|points: (0,0) (40,0) (40.0,30) (0,30) // roof", change)
    assert after.text == f"{HEADER}Polygon\npoints: {expected} // roof"


def test_a_polygon_that_gave_no_points_is_given_them_and_keeps_three():
    assert "points: 0, -20, 70, 0, -20, 20" in reshaped("Polygon", drag_second)[1].text
    with pytest.raises(BadValueError, match="at least 3"):
        reshaped("Polygon", lambda path: without_node(path, node(path, 0), 0))


@pytest.mark.parametrize("shape", ["Polygon|points: 0 0 40 0 9 31", "Path|d: M0 0H40Q9 31 3 7"])
@pytest.mark.parametrize(
    "turn", ["angle: 30", "scale: -3, 2", "Rotate|start: 9|end: 30|by: 90", "pivot: 2, 3|angle: 9"]
)
def test_the_other_points_of_a_turned_shape_stay_put_in_every_frame(shape, turn):
    before, after = reshaped(f"{shape}|{turn}", drag_second)
    assert after.elements[0].shape.box()[2] == 70
    for frame in (1, 20, 60):
        old, new = [it.elements[0].shape_at(frame).placement() for it in (before, after)]
        assert new == pytest.approx(old, abs=0.02)


MORPHS = (
    "Polygon|name: a|Morph|to: b|start: 10|end: 20|Morph|to: c|start: 30|end: 35|repeat: 2"
    "|alternate: yes|Morph|to: ring|start: 50|end: 55|Polygon|name: b|Path|name: c|d: M0 0H9"
    "|Circle|name: ring"
)


def test_a_morphed_shape_shows_the_points_of_the_shape_that_it_has_become():
    elements = Script(HEADER + MORPHS.replace("|", "\n")).elements
    owners = {1: 0, 10: 0, 15: None, 20: 1, 30: 1, 32: None, 35: 2, 38: None, 45: 1, 60: 3}
    assert {frame: outline_owner(elements, 0, frame) for frame in owners} == owners
    assert [has_points(elements, 0, frame) for frame in (1, 15, 60)] == [True, False, False]
    assert editable_path_of(elements[3].shape) is None


def test_the_nearest_point_handle_or_edge_is_found_where_the_path_is_placed():
    path = path_of("M 0 0 C 0 8 16 8 16 0 L 16 -10")
    placed = PlacedPath(path, Affine.placing((100, 0), scale=(-10, 10)))
    assert placed.part_at(-58 + 3j, 5, None) == node(path, 1)
    assert placed.part_at(100 + 78j, 5, None) == Control(1, 0)
    assert placed.part_at(20 + 62j, 5, None) == pytest.approx(EdgeSpot(1, 0.5), abs=0.01)
    assert placed.part_at(-62 - 25j, 5, None) == pytest.approx(EdgeSpot(2, 0.25))
    assert placed.part_at(20 + 20j, 5, None) is None


def test_a_long_path_shows_only_the_handles_near_its_current_point():
    path = path_of("M 0 0" + " c 1 1 2 1 3 0" * 100)
    placed = PlacedPath(path, Affine())
    assert placed.handles(None) == []
    assert {point.command for point, _ in placed.handles(node(path, 50))} == {49, 50, 51}


def test_the_pen_writes_corners_as_lines_and_curves_as_curves():
    pen = PenPath().with_point(10 + 10j).with_point(50 + 10j)
    assert not pen.can_close
    pen = pen.with_point(50 + 40j).pulled(-10 + 0j).with_point(0j).without_last()
    assert pen.shape((0, 0, 0)).d == "M 0 0 L 40 0 C 40 0 50 30 40 30"
    assert pen.closed().shape((0, 0, 0)).d.endswith("40 30 C 30 30 0 0 0 0 Z")
    triangle = pen.pulled(0j).closed().shape((0, 0, 0))
    assert (triangle.anchor, triangle.d) == ((10, 10), "M 0 0 L 40 0 L 40 30 Z")


def test_a_path_looks_the_same_in_a_turned_and_mirrored_group():
    drawn = PenPath().with_point(10 + 10j).pulled(5j).with_point(53 + 17j).shape((0, 0, 0))
    to_canvas = Affine.placing((7, 9), 30, (-12, 12))
    member = path_in_group(drawn, to_canvas.inverse(), 2)
    assert member.border == 0.5
    for old, new in zip(places(drawn.outline()), places(member.outline()), strict=True):
        on_canvas = to_canvas.map((member.x + new.real, member.y + new.imag))
        assert math.dist(on_canvas, (drawn.x + old.real, drawn.y + old.imag)) < 0.1
