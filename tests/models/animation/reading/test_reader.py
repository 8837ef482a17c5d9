"""In these texts a bar stands for a line end."""

import pytest

from funfair.models.animation.effects.instant import ChangeColor, Hide, Jump, Show
from funfair.models.animation.elements import Element
from funfair.models.animation.reading import reader
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.rect import Rect
from funfair.models.text.problems import ReadError

HEADER = "frames: 50|speed: 5|"
HEADER_LINES = 2
BLUE = (0, 0, 255)


def read(text):
    return reader.read_animation(text.replace("|", "\n"))


def body(text):
    """Return the elements of a text under a good header, and its lines that warn."""
    loaded = read(HEADER + text)
    return list(loaded.value.elements), [each.line - HEADER_LINES for each in loaded.warnings]


def test_defaults():
    grey, black = (200, 200, 200), (0, 0, 0)
    filled = {"x": 0, "y": 0, "color": grey, "border": 0, "borderColor": black}
    line = {"startX": 0, "startY": 0, "endX": 0, "endY": 0, "color": black, "border": 1}
    report = read(HEADER + "Circle|Rect|Line").value.report()
    assert (report["size"], report["background"]) == ((400, 300), (255, 255, 255))
    for element, expected in zip(
        report["elements"],
        [
            {"shape": "circle", "visible": True, "r": 10, **filled},
            {"shape": "rect", "visible": True, "length": 50, "width": 50, **filled},
            {"shape": "line", "visible": True, **line},
        ],
        strict=True,
    ):
        assert element == {**expected, "opacity": 1, "angle": 0, "scale": 1}


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("CIRCLE:|Radius : 4,5 px|Border Colour: blue", Circle(r=4.5, border_color=BLUE)),
        ("Rectangle|height: 7||width: 8", Rect(length=7, width=8)),
        *[
            (
                "Line|{}: 1|{}: 2|{}: 3|{}: 4".format(*names.split()),
                Line(start_x=1, start_y=2, end_x=3, end_y=4),
            )
            for names in ("x y x2 y2", "x1 y1 x2 y2", "x y endx endy", "Sx Sy Ex Ey")
        ],
    ],
)
def test_spellings_of_shapes(text, shape):
    assert body(text) == ([Element(shape)], [])


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        *[
            (text, [Hide(start=7)])
            for text in (
                "effect|Hide|start: 7",
                "||Effect:||hide||start: 7",
                "Hide:|frame: 7",
                "effect: Hide|start: 7",
                "Hide: 7",
                "effect|Hide|Hide: 7",
            )
        ],
        *[
            (text, [ChangeColor(start=7, color=BLUE)])
            for text in (
                "Change|start: 7|colour: blue",
                "effect|change colour|color: 0 0 255|start: 7",
                "ChangeColour: 0,0,255|start: 7",
                "Changecolor|Changecolor: #0000ff|start: 7",
                "ChangeColor: 7|color: blue",
            )
        ],
        ("Hide: 7|Hide: 9|Show: 8", [Hide(start=7), Hide(start=9), Show(start=8)]),
        ("Jump: 7|y: 3", [Jump(start=7, y=3)]),
    ],
)
def test_spellings_of_effects(text, effects):
    assert body("Circle|" + text) == ([Element(Circle(), tuple(effects))], [])


def test_a_late_key_goes_to_the_shape_unless_the_effect_has_it():
    elements, _ = body("Circle|Jump: 3|x: 1|r: 2|y: 4|Hide: 5|x: 6")
    assert elements == [Element(Circle(r=2, x=6), (Jump(start=3, x=1, y=4), Hide(start=5)))]


@pytest.mark.parametrize(
    ("text", "effects", "warned"),
    [
        ("Circle||Blob|x: 9|effect|Hide|start: 2", [], [3]),
        ("Circle||Blob|x: 9||Splat|x: 8|Hide: 2", [], [3, 6]),
        ("Circle||Rcet|effect|Hide|start: 2", [], [3]),
        ("Circle|Elipse|x: 9|Hide: 2", [], [2]),
        ("Circel|r: 5|effect|Hide|start: 2||Circle", [], [1]),
        ("Circle|Circle 1|next|End Circle|Hide: 2", [Hide(start=2)], [2, 3, 4]),
        ("Circle|Lime|Hide: 2", [Hide(start=2)], [2]),
        ("Circle||[Line]|x: 9|Hide: 2", [], [3]),
        ("Circle||2. Line|x: 9|Hide: 2", [], [3]),
        ("Circle||30 px||(1, 2, 3)|oops|Hide: 2", [Hide(start=2)], [3, 5, 6]),
        ("Circle|Show: 4||Blob|start: 9", [Show(start=4)], [4]),
        ("Circle||now it goes|effect|Hide|start: 2", [Hide(start=2)], [3]),
        ("Circle||efect|Hide|start: 2", [Hide(start=2)], [3]),
        ("Circle|effect|Spin|start: 1|x: 9|Hide: 2", [Hide(start=2)], [3]),
        ("Circle|effect||Spin|x: 9|effect|Hide: 2", [Hide(start=2)], [4]),
        ("Circle|Show: 4|effect: Spin|start: 1|r: 9", [Show(start=4)], [3]),
        ("Circle|effect|Spin|start: 1||Blob|x: 9|effect|Hide: 2", [], [3, 6]),
        ("Circle|effect|effect|Hide: 2|effect", [Hide(start=2)], [2, 5]),
        ("Circle|Show", [], [2]),
        ("Circle|Show|start: soon", [], [2, 3]),
        ("Circle|Show|start: -1", [], [2, 3]),
        ("Circle|ChangeColor|start: 3", [], [2]),
        (
            "Circle|Change: 100,200,300|start: 3|color: blue",
            [ChangeColor(start=3, color=BLUE)],
            [2],
        ),
        ("Circle|Hide|start: 51", [Hide(start=51)], [3]),
        ("Circle|30|1, 2, 3", [], [2, 3]),
        ("Circle|r: -3|x: 2000000|color: 300, 0, 0", [], [2, 3, 4]),
        ("Hide: 2|Circle", [], [1]),
        ("|Blob|x: 9||Circle", [], [2, 3]),
    ],
)
def test_a_fault_warns_and_harms_no_neighbour(text, effects, warned):
    expected = [Element(Circle(), tuple(effects)), Element(Rect(x=1))]
    assert body(text + "|Rect|x: 1") == (expected, warned)


@pytest.mark.parametrize(("count", "warned"), [("", []), ("2", []), ("0", [1]), ("9", [1])])
def test_the_count_is_only_advice(count, warned):
    assert body(count + "|Circle|Line") == ([Element(Circle()), Element(Line())], warned)


@pytest.mark.parametrize(
    ("text", "frames", "fps", "warned"),
    [
        ("Speed: 2,5 FPS|Frames: 1,200|Circle", 1200, 2.5, []),
        ("frames: 10000000|speed: 1000", 10_000_000, 1000, []),
        ("Sunset||by me|frames: 8|speed: 4|Circle", 8, 4, [1, 3]),
        ("Test|by me|FPS = 30|frames: 1.000|Circle", 1000, 30, [1, 2]),
        ("Circle", 100, 10, [1, 1]),
        ("speed: 24|Circle|Hide: 300", 324, 24, [1]),
        ("frames: ?|speed: ? fps", 100, 10, [1, 2]),
        ("frames: 0|speed: 0|Circle", 100, 10, [1, 2]),
        ("frames: 8|speed: 1001", 8, 10, [2]),
    ],
)
def test_headers(text, frames, fps, warned):
    loaded = read(text)
    assert (loaded.value.frames, loaded.value.fps) == (frames, fps)
    assert [each.line for each in loaded.warnings] == warned


def test_length_axis_swaps_only_rectangles_without_a_height():
    elements, _ = body("lengthAxis: X|Rect|length: 1|width: 2|Rect|height: 1|width: 2")
    assert [each.shape for each in elements] == [Rect(length=2, width=1), Rect(length=1, width=2)]


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("size: 20, 30|Circle|x: 900", (20, 30)),
        ("Circle|x: 500|y: -900|border: 5", (513, 300)),
        ("Rect|Jump: 9|y: 400|Jump: 10|y: 0", (400, 450)),
        ("Rect|Jump: 51|y: 400", (400, 300)),
        ("Line|endX: 100|border: 2|Jump: 2|x: 400", (501, 300)),
        ("Rect|x: 99999", (4096, 300)),
    ],
)
def test_the_canvas_holds_every_place_that_is_taken(text, size):
    assert read(HEADER + text).value.size == size


@pytest.mark.parametrize(
    ("text", "seems"),
    [
        ("Dear Sam,|see you soon", "some other text"),
        ("Background|I grew up by the sea|Size: quite tall", "some other text"),
        ("<html>|<body>", "HTML"),
        ('{"frames": 3}', "JSON"),
    ],
)
def test_a_text_with_no_header_and_no_shape_is_an_error(text, seems):
    with pytest.raises(ReadError, match=seems):
        read(text)


@pytest.mark.parametrize(
    ("text", "times", "limit"),
    [
        ("frames: 10000001", 1, "10,000,000 frames"),
        ("Circle|Hide: 10000000", 1, "10,000,000 frames"),
        ("size: 8193, 10", 1, "8,192"),
        ("Rect|", 100_001, "100,000 elements"),
        ("Rect:|", 100_001, "100,000 elements"),
    ],
)
def test_limits_are_refused_by_name(text, times, limit):
    with pytest.raises(ReadError, match=limit):
        read(text * times)


@pytest.mark.parametrize("effect", ["Hide|", "Hide: 3|", "Show:|", "effect: Show|"])
def test_too_many_effects_are_refused_before_any_is_read(effect):
    with pytest.raises(ReadError, match="1,000,000 effects") as refusal:
        read("Circle|" + effect * 1_000_001)
    assert refusal.value.line is None


@pytest.mark.parametrize("effect", ["Hide|Hide: 3|", "Hide:|Hide: 3|", "effect: Hide|start: 3|"])
def test_the_limit_on_effects_is_exact(monkeypatch, effect):
    monkeypatch.setattr(reader, "MAX_EFFECTS", 4)
    assert len(read("Circle|" + effect * 4).value.elements[0].effects) == 4
    with pytest.raises(ReadError, match="4 effects"):
        read("Circle|" + effect * 5)


@pytest.mark.parametrize(
    ("text", "line", "jump"),
    [
        ("startX: 1|startY: 2|Jump: 3|startX: 8|startY: 9", Line(start_x=1, start_y=2), (8, 9)),
        ("Jump: 3|x1: 8|y1: 9", Line(), (8, 9)),
        ("Jump: 3|x: 8|startX: 1|startY: 2", Line(start_x=1, start_y=2), (8, None)),
    ],
)
def test_a_line_jumps_to_where_its_start_is_said_to_go(text, line, jump):
    assert body("Line|" + text) == ([Element(line, (Jump(start=3, x=jump[0], y=jump[1]),))], [])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("240|12 fps|1||Circle", {1: "'frames: 240'", 2: "'speed: 12 fps'"}),
        ("speed: 5|240||Circle", {2: "'frames: 240', or 1 if it is the count"}),
        (HEADER + "Circle|8|30|9, 9, 9", {4: "'r: 8'", 5: "'x: 30'", 6: "'color: 9, 9, 9'"}),
        (HEADER + "Circle|teal|Jump|7|start: 7", {4: "'color: teal'", 6: "'start: 7'"}),
        (HEADER + "Circle|r: big|color: 7", {4: "(10 is used)", 5: "(200, 200, 200 is used)"}),
        ("speed: 24|frames: many|size: big|Circle|Hide: 300", {2: "(324 is", 3: "(400, 300 is"}),
    ],
)
def test_advice_fits_the_line(text, advice):
    warnings = [each for each in read(text).warnings if "the header has no" not in each.message]
    assert [each.line for each in warnings] == list(advice)
    assert all(advice[each.line] in each.message for each in warnings), warnings
