"""The shapes and the effects over time that go beyond the classic format."""

import pytest

from funfair.models.animation.effects.easing import EASINGS
from funfair.models.animation.reading.reader import read_animation


def read(lines):
    return read_animation(f"frames: 100|speed: 10|{lines}".replace("|", "\n"))


def values(lines, name, *frames):
    loaded = read(lines)
    assert not loaded.warnings
    return [loaded.value.report(frame)["elements"][0][name] for frame in frames]


@pytest.mark.parametrize(
    ("lines", "name", "value"),
    [
        ("Ellipse|rx: 7|ry: 3", "ry", 3),
        ("Polygon|points: 0, 0, 10, 0, 5, -8", "points", ((0, 0), (10, 0), (5, -8))),
        ("Text|text: <b>& // kept", "text", "<b>& // kept"),
        ("Text|text: Hi|size: 30", "size", 30),
        ("Text|align: center", "align", "center"),
        ("Line|opacity: 0.5", "opacity", 0.5),
        ("Rect|angle: 30", "angle", 30),
    ],
)
def test_keys(lines, name, value):
    assert values(lines, name, 1) == [value]


@pytest.mark.parametrize(
    ("effect", "name", "way"),
    [
        ("Move|x: 100", "x", [0, 50, 100]),
        ("Fade|opacity: 0", "opacity", [1, 0.5, 0]),
        ("Scale|factor: 3", "scale", [1, 2, 3]),
        ("Rotate|angle: 720", "angle", [0, 360, 720]),
        ("Tint|color: 0, 0, 0", "color", [(200,) * 3, (100,) * 3, (0,) * 3]),
    ],
)
def test_a_motion_leaves_at_start_and_arrives_at_end(effect, name, way):
    lines = f"Circle|effect|{effect}|start: 10|end: 20"
    assert values(lines, name, 1, 10, 15, 20, 100) == [way[0], *way, way[-1]]


OVERSHOOTING = ("back", "elastic")


@pytest.mark.parametrize("easing", OVERSHOOTING)
def test_an_overshooting_easing_passes_its_end_and_still_arrives_exactly(easing):
    way = values(f"Circle|Move|start: 1|end: 100|x: 0.3|easing: {easing}", "x", *range(1, 101))
    assert (way[0], way[-1]) == (0, 0.3)
    assert 0.32 < max(way) < 0.45


@pytest.mark.parametrize(
    ("easing", "share"),
    [
        ("ease", 0.8024),
        ("ease-in", 0.3154),
        ("ease-out", 0.6846),
        ("ease-in-out", 0.5),
        ("cubic-bezier(0, 0, 1, 1)", 0.5),
    ],
)
def test_css_easings_half_way(easing, share):
    (x,) = values(f"Circle|Move|start: 1|end: 3|x: 1|easing: {easing}", "x", 2)
    assert x == pytest.approx(share, abs=1e-4)


@pytest.mark.parametrize("easing", [it for it in EASINGS if it not in OVERSHOOTING])
def test_every_other_easing_stays_between_its_ends_and_arrives_exactly(easing):
    way = values(f"Circle|Move|start: 1|end: 100|x: 0.3|easing: {easing}", "x", *range(1, 101))
    assert (way[0], way[-1]) == (0, 0.3)
    assert all(0 <= x <= 0.3 for x in way)
    assert (way == sorted(way)) == (easing != "bounce")


@pytest.mark.parametrize(("easing", "x"), [("in", 1), ("out", 7), ("inOut", 2)])
def test_easings_a_quarter_of_the_way(easing, x):
    assert values(f"Circle|Move|start: 1|end: 5|x: 16|easing: {easing}", "x", 2) == [x]


def test_a_later_effect_takes_over_only_its_own_property():
    lines = "Circle|Move|start: 20|end: 30|x: 0|Move|start: 10|end: 50|x: 80|y: 40"
    assert values(lines, "x", 20, 25, 30, 50) == [20, 10, 0, 0]
    assert values(lines, "y", 30, 50) == [20, 40]


@pytest.mark.parametrize(
    "lines", ["Move|start: 9|end: 3|x: 5", "Move|start: 9|x: 5", "Fade|start: 1|end: 5|opacity: 2"]
)
def test_a_faulty_motion_is_dropped_with_a_warning(lines):
    loaded = read(f"Circle|{lines}")
    assert loaded.warnings and loaded.value.elements[0].effects == ()


@pytest.mark.parametrize(
    ("lines", "size"),
    [
        ("Ellipse|x: 500|y: 400|rx: 40|ry: 10|angle: 90", (510, 440)),
        ("Polygon|x: 500|points: 0, 0, 30, 0, 0, 350", (530, 350)),
        ("Circle|Move|start: 1|end: 9|x: 600|Scale|start: 1|end: 9|factor: 3", (630, 300)),
        ("Rect|x: 400|width: 100|length: 100|Rotate|start: 1|end: 91|angle: 90", (521, 300)),
    ],
)
def test_the_canvas_holds_every_place_taken(lines, size):
    assert read(lines).value.size == size
