"""Building with parts: time, groups, copies, repeats, paths and paints, and their faults."""

import math
from contextlib import suppress

import pytest
from PIL import Image

from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.values import pictures
from funfair.models.text.problems import ReadError

pytestmark = pytest.mark.every_version

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">{}</svg>'


def read(lines, folder=None, header="frames: 2000000|speed: 10"):
    """Lines are parted by bars, and a body begins on line 3."""
    return read_animation(f"{header}|{lines}".replace("|", "\n"), folder)


def values(lines, name, *frames):
    loaded = read(lines)
    assert not loaded.warnings
    return [loaded.value.report(frame)["elements"][0][name] for frame in frames]


def only_warning(lines, folder=None):
    (warning,) = read(lines, folder).warnings
    return warning.line, warning.message


@pytest.mark.parametrize(
    ("timing", "frames"),
    [
        ("start: 1.5s|end: 2s", (16, 21)),
        ("start: 0s|duration: 0.35s", (1, 5)),
        ("start: 250ms|duration: 7", (4, 11)),
        ("start: 1,5 s|duration: 1 second", (16, 26)),
    ],
)
def test_seconds_become_the_nearest_frame(timing, frames):
    (effect,) = read(f"Circle|Move|x: 9|{timing}").value.elements[0].effects
    assert (effect.first_frame, effect.last_frame) == frames


@pytest.mark.parametrize("header", ["duration: 4s|speed: 25", "speed: 25|duration: 4s"])
def test_a_duration_stands_for_frames(header):
    loaded = read("Circle", header=header)
    assert (loaded.value.frames, loaded.warnings) == (100, ())


@pytest.mark.parametrize(
    ("repeat", "way"),
    [
        ("repeat: 2", [5, 10, 5, 10, 15, 15, 15]),
        ("repeat: 2|alternate: yes", [5, 10, 15, 10, 5, 5, 5]),
        ("repeat: 3|alternate: yes", [5, 10, 15, 10, 5, 10, 15]),
        ("repeat: forever", [5, 10, 5, 10, 5, 10, 14]),
        ("repeat: forever|alternate: yes", [5, 10, 15, 10, 5, 10, 6]),
    ],
)
def test_each_run_starts_from_what_the_first_found(repeat, way):
    lines = f"Circle|x: 5|Move|start: 1|duration: 10|dx: 10|{repeat}"
    assert values(lines, "x", 1, 6, 11, 16, 21, 26, 1_000_000) == pytest.approx(way)


def test_a_repeat_is_one_change_however_often_it_runs():
    element = read("Circle|Rotate|start: 1|end: 2|by: 9|repeat: 1000000").value.elements[0]
    assert len(element.tracks["angle"].changes) == 1


def test_relative_effects_add_to_what_they_find():
    turns = "Rotate|start: 1|end: 3|by: 20|Rotate|start: 2|end: 4|by: 100"
    assert values(f"Rect|angle: 5|{turns}", "angle", 2, 4) == [15, 115]


def test_a_move_follows_a_path_at_an_even_pace_and_heads_along_it():
    lines = (
        "Rect|Move|start: 1|end: 5|along: way|turn: yes|"
        "Path|name: way|template: yes|x: 10|d: M 0 0 h 100 v 300"
    )
    assert values(lines, "x", 1, 2, 3) == pytest.approx([10, 110, 110])
    assert values(lines, "y", 2, 3, 5) == pytest.approx([0, 100, 300])
    assert values(lines, "angle", 1, 4) == pytest.approx([0, 90])


def test_squash_and_stretch_and_percentages():
    lines = "Rect|scale: 2|opacity: 50%|Scale|start: 1|end: 3|factorX: 400%"
    assert values(lines, "scale", 1, 3) == [2, (4, 2)]
    assert values(lines, "opacity", 1) == [0.5]


def test_a_member_hides_with_its_group_and_a_template_is_never_visible():
    lines = "Circle|in: Big One|Group|name: big_one|Hide: 5|Rect|template: yes"
    states = read(lines).value.state_at
    assert [[it.visible for it in states(frame)] for frame in (4, 5)] == [
        [True, True, False],
        [False, False, False],
    ]


def test_a_canvas_without_a_size_holds_every_copy():
    lines = "Circle|name: dot|x: 20|y: 20|Copy|of: dot|count: 5|stepX: 200|stepY: 100"
    assert read(lines).value.size == (830, 430)


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("Group|name: walker|Circle|in: wakler", 6, "did you mean 'walker'?"),
        ("Copy|of: nobody", 4, "nothing is named 'nobody'"),
        ("Circle|Move|start: 1|end: 5|along: road", 7, "nothing is named 'road'"),
        ("Circle|name: a|Rect|name: A", 6, "used twice"),
        ("Circle|name: a|Rect|in: a", 6, "not a Group"),
        ("Group|name: a|in: a", 5, "hold itself"),
        ("Group|name: a|in: b|Group|name: b|in: a", 8, "hold itself"),
        ("Group|name: a|Copy|in: a|of: a", 7, "hold itself"),
        ("Copy|name: a|of: a", 5, "hold itself"),
        ("Path|d: M 0 0 L 5", 4, "'d'"),
        ("Path|d: M 0 0 X 5 5", 4, "'d'"),
        ("Path|d: M 0 0 L 1e400 0", 4, "'d'"),
        ("Circle|color: linear-gradient(gold)", 4, "'color'"),
        ("Circle|color: linear-gradient(gold, tomatoe)", 4, "tomato"),
        ("Circle|Move|start: 1|end: 5|x: 3|repeat: often", 8, "forever"),
        ("Circle|Move|start: 1|end: 5|x: 3|easing: cubic-bezier(2, 0, 1)", 8, "four numbers"),
        ("Circle|Move|start: 1|end: 5|x: 3|alternate: yes", 8, "'repeat'"),
        ("Circle|Draw|start: 1|end: 5", 4, "border"),
    ],
)
def test_a_fault_warns_at_its_line_and_the_rest_loads(lines, line, words):
    found, message = only_warning(lines)
    assert found == line and words in message
    assert read(f"{lines}|Ellipse").value.state_at(9)[-1].visible


def test_copies_of_copies_are_counted_before_any_is_made():
    copies = "|".join(f"Copy|name: c{n + 1}|of: c{n}|count: 1000" for n in range(6))
    with pytest.raises(ReadError, match="100,000 elements") as refusal:
        read(f"Circle|name: c0|{copies}")
    assert refusal.value.line == 12


@pytest.mark.parametrize("depth", [32, 33, 5000])
def test_groups_nest_32_deep(depth):
    lines = "Group|name: g0|" + "|".join(f"Group|name: g{n + 1}|in: g{n}" for n in range(depth - 1))
    if depth == 32:
        assert not read(lines).warnings
    else:
        with pytest.raises(ReadError, match=r"line \d+: .* 32 deep"):
            read(lines)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "film"
    (folder / "art").mkdir(parents=True)
    for place in (folder / "art" / "a.png", folder / "a.jpg", tmp_path / "secret.png"):
        Image.new("RGB", (30, 20)).save(place)
    Image.new("1", (9000, 1)).save(folder / "wide.png")
    (folder / "cut.png").write_bytes((folder / "art" / "a.png").read_bytes()[:50])
    whole = (folder / "art" / "a.png").read_bytes()
    (folder / "hollow.png").write_bytes(whole[:33] + whole[-12:])
    (folder / "a.svg").write_text(SVG.format(""))
    (folder / "linked.svg").write_text(SVG.format('<image href="../secret.png"/>'))
    with suppress(OSError):  # on Windows it takes a privilege
        (folder / "out.png").symlink_to(tmp_path / "secret.png")
    return folder


@pytest.mark.parametrize("name", ["art/a.png", r"art\a.png", "a.jpg", '"a.svg"'])
def test_an_image_keeps_its_proportions(name, folder):
    loaded = read(f"Image|file: {name}|width: 60", folder)
    assert (loaded.value.elements[0].shape.box(), loaded.warnings) == ((0, 0, 60, 40), ())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gone.png", "is not a file"),
        ("art", "is not a file"),
        ("a.jpeg", "did you mean 'a.jpg'"),
        ("../secret.png", "outside"),
        ("out.png", "outside"),
        ("/secret.png", "full path"),
        ("https://example.org/a.png", "URL"),
        ("wide.png", "over the limit"),
        ("cut.png", "damaged"),
        ("hollow.png", "damaged"),
        ("linked.svg", "links to another file"),
    ],
)
def test_an_unusable_image_warns_at_its_line(name, words, folder):
    if name == "out.png" and not (folder / name).is_symlink():
        pytest.skip("this system made no link")
    line, message = only_warning(f"Image|file: {name}", folder)
    assert line == 4 and words in message


def test_a_huge_file_is_refused_unread(folder, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURE_MEGABYTES", 1e-5)
    assert "over the limit" in only_warning("Image|file: a.jpg", folder)[1]


def test_an_arc_has_its_true_box():
    shape = read("Path|d: M 0 0 A 10 10 0 1 1 0 20 z").value.elements[0].shape
    assert all(
        math.isclose(*pair, abs_tol=0.01) for pair in zip(shape.box(), (0, 0, 10, 20), strict=True)
    )


@pytest.mark.parametrize("title", ["Copy", "Group", "Image", "Path"])
def test_a_title_above_the_header_opens_no_block(title):
    loaded = read("Circle", header=f"{title}|frames: 7|speed: 3")
    assert (loaded.value.frames, len(loaded.value.elements), len(loaded.warnings)) == (7, 1, 1)


def test_a_long_path_grows_the_canvas_by_a_few_of_its_points():
    film = read("Path|y: 400|d: M 0 0" + " q 20 -30 2 0" * 300).value
    assert film.size == (609, 400) and len(film.elements[0].shape.outline().extremes) <= 64
