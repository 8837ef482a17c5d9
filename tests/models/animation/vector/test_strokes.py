"""What Lottie and SVG files hold of pens, drawing, erasing and morphs."""

import json
import math
import re
from bisect import bisect_right
from random import Random
from xml.etree import ElementTree

import pytest
from stroke_films import FILMS

from funfair.models.animation.effects.easing import EASINGS, CubicBezier
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.values.outlines import Outline, Route
from funfair.models.animation.values.path_data import outline_of
from funfair.models.animation.vector import film as vector_film
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.lottie import lottie_of
from funfair.models.animation.vector.ruler import Ruler
from funfair.models.animation.vector.svg import svg_of
from funfair.models.documents.formats import ExportError

RING = "Circle|x: 100|y: 80|r: 50|border: 6"
HOOK = "Path|border: 2|d: M 11 13 H 90 V 90 H 37 V 17"
WEDGE = "Path|name: wedge|template: yes|d: M 0 0 L 177 0 L 0 133 Z"
SQUARE = "Rect|x: 10|y: 10|width: 59|height: 59"


def animation_of(lines):
    text = f"frames: 40|speed: 10|size: 200, 160|background: none|{lines}".replace("|", "\n")
    return read_animation(text).value


def film_of(lines, first=1, last=40):
    return VectorFilm(
        animation=animation_of(lines), artwork=None, first=first, last=last, size=(200, 160)
    )


def items_of(value, item_type):
    """Return the Lottie items of a type, however deep they are."""
    if isinstance(value, list):
        return [item for child in value for item in items_of(child, item_type)]
    if not isinstance(value, dict):
        return []
    return [value] if value.get("ty") == item_type else items_of(list(value.values()), item_type)


def played(animated, frame):
    """Return the two keyframes' values that a player blends in a frame, and the share."""
    if not animated["a"]:
        return animated["k"], animated["k"], 0
    keys = animated["k"]
    index = bisect_right([key["t"] for key in keys], frame - 1) - 1
    key = keys[index]
    if key.get("h"):
        return key["s"][0], key["s"][0], 0
    following = keys[index + 1]
    ease = CubicBezier(key["o"]["x"], key["o"]["y"], key["i"]["x"], key["i"]["y"])
    return (
        key["s"][0],
        following["s"][0],
        ease((frame - 1 - key["t"]) / (following["t"] - key["t"])),
    )


def number_at(animated, frame):
    first, second, share = played(animated, frame)
    return first + (second - first) * share


def vertices_at(path, frame):
    first, second, share = played(path["ks"], frame)
    pairs = zip(first["v"], second["v"], strict=True)
    return [complex(*one) + (complex(*other) - complex(*one)) * share for one, other in pairs]


def numbers_in(lines, first, last):
    """Return the numbers of each format's paths."""
    paths = json.dumps(items_of(lottie_of(film_of(lines, first, last)), "sh"))
    svg = svg_of(film_of(lines, first, last))
    data = " ".join(re.findall(r'(?: d|values)="(M[^"]*)"', svg))
    return [set(map(float, re.findall(r"[\d.]+", text))) for text in (paths, data)]


@pytest.mark.parametrize("name", FILMS)
def test_every_keyframe_of_a_path_has_the_same_curves(name):
    for path in items_of(lottie_of(film_of(FILMS[name])), "sh"):
        shapes = [key["s"][0] for key in path["ks"]["k"]] if path["ks"]["a"] else [path["ks"]["k"]]
        assert len({(shape["c"], len(shape["v"])) for shape in shapes}) == 1
    for element in ElementTree.fromstring(svg_of(film_of(FILMS[name]))).iter():
        if element.get("attributeName") == "d":
            assert len(set(re.sub("[^A-Z;]", "", element.get("values")).split(";"))) == 1


def test_a_pen_and_a_fill_rule_are_the_formats_own():
    lines = f"{HOOK}|color: red|fillRule: evenodd|cap: square|join: miter|miterLimit: 9"
    lines += "|dash: 8, 4|dashOffset: -1"
    lottie = lottie_of(film_of(lines))
    (stroke,) = items_of(lottie, "st")
    assert (stroke["lc"], stroke["lj"], stroke["ml"]) == (3, 1, 9)
    assert [length["v"]["k"] for length in stroke["d"]] == [8, 4, 11]
    assert items_of(lottie, "fl")[0]["r"] == 2
    svg = svg_of(film_of(lines))
    for words in ('rule="evenodd"', 'cap="square"', 'limit="9"', 'array="8 4"', 'offset="11"'):
        assert words in svg


@pytest.mark.parametrize(
    ("lines", "paths"),
    [
        ("Line|x: 9|y: 9|x2: 109|y2: 9|dash: 6, 4", 1),
        ("Line|x: 9|y: 9|x2: 69|y2: 89|dash: 6, 4", 10),
        ("Group|name: g|angle: 9|Line|in: g|x: 9|y: 9|x2: 109|y2: 9|dash: 6, 4", 10),
        ("Line|name: a|x: 9|y: 9|x2: 109|y2: 9|dash: 6, 4|template: yes|Copy|of: a|angle: 9", 10),
        ("Line|x: 9|y: 9|x2: 69|y2: 89|dash: 0.01", 1),
    ],
)
def test_lottie_cuts_out_slanting_dashes_unless_there_are_too_many(lines, paths):
    assert len(items_of(lottie_of(film_of(lines)), "sh")) == paths


@pytest.mark.parametrize("easing", ["linear", "in", "out", "ease"])
def test_a_simple_easing_takes_two_keyframes(easing):
    timing = f"start: 1|end: 30|easing: {easing}"
    (trim,) = items_of(lottie_of(film_of(f"{RING}|Draw|{timing}|Erase|start: 9|end: 40")), "tm")
    assert [key["s"] for key in trim["e"]["k"]] == [[0], [100]]
    (path,) = items_of(lottie_of(film_of(f"{RING}|Morph|{timing}|to: wedge|{WEDGE}")), "sh")
    assert len(path["ks"]["k"]) == 2


def test_each_subpath_has_no_ink_at_all_until_its_turn():
    chance = Random(3)
    for easing in EASINGS:
        lengths = [chance.randint(5, 150) for _ in range(4)]
        data = " ".join(f"M 9 {9 * row + 9} h {length}" for row, length in enumerate(lengths))
        lines = f"Path|border: 4|d: {data}|Draw|start: 3|end: 37|easing: {easing}"
        drawn = animation_of(lines).elements[0].tracks["drawn"]
        trims = items_of(lottie_of(film_of(lines)), "tm")
        for frame in range(1, 41):
            left = drawn.at(frame) * sum(lengths)
            for trim, length in zip(trims, lengths, strict=True):
                shown = number_at(trim["e"], frame) * length / 100
                assert shown == (pytest.approx(min(left, length), abs=0.15) if left > 0 else 0)
                left -= length


def test_a_line_is_hidden_while_its_erase_is_ahead():
    lines = f"{RING}|Draw|start: 1|end: 21|Erase|start: 6|end: 16|to: 80%"
    tracks = animation_of(lines).elements[0].tracks
    (opacity,) = [item["o"] for item in items_of(lottie_of(film_of(lines)), "tr") if item["o"]["a"]]
    for frame in range(1, 41):
        has_ink = tracks["erased"].at(frame) < tracks["drawn"].at(frame)
        assert number_at(opacity, frame) == (100 if has_ink else 0)


def test_the_corners_of_random_morphs_are_where_the_stage_has_them():
    chance = Random(5)
    shapes = f"{WEDGE}|Star|name: star|template: yes|r: 60|Circle|name: disc|template: yes|r: 40"
    for _ in range(12):
        lines = SQUARE
        for _ in range(3):
            lines += f"|Morph|to: {chance.choice(['wedge', 'star', 'disc'])}"
            lines += f"|start: {chance.randint(1, 30)}|duration: {chance.choice([0, 3, 14])}"
            lines += f"|easing: {chance.choice(list(EASINGS))}"
            lines += chance.choice(["", "|repeat: 3|alternate: yes"])
        lines += f"|{shapes}"
        first = chance.randint(1, 20)
        track = animation_of(lines).elements[0].tracks["morphed"]
        (path,) = items_of(lottie_of(film_of(lines, first)), "sh")
        for frame in range(first, 41):
            vertices = vertices_at(path, frame - first + 1)
            for corner, *_ in track.at(frame).subpaths[0].curves:
                assert min(abs(corner - vertex) for vertex in vertices) < 0.3


def test_a_head_rides_the_tip_of_a_draw():
    data = "M 20 20 C 200 0 200 150 30 140"
    lines = f"Path|border: 4|arrow: end|d: {data}|Draw|start: 1|end: 40|easing: inOut"
    drawn = animation_of(lines).elements[0].tracks["drawn"]
    route = Route(outline_of(data).polylines)
    _, head = items_of(lottie_of(film_of(lines)), "sh")
    for frame in range(2, 41):
        assert abs(vertices_at(head, frame)[0] - complex(*route.place(drawn.at(frame)))) < 0.4


@pytest.mark.parametrize(("color", "has_matte"), [("red", False), ("#ff000080", True)])
def test_only_a_see_through_arrow_needs_a_matte(color, has_matte):
    lines = f"{HOOK}|arrow: both|borderColor: {color}"
    assert ('"tt"' in json.dumps(lottie_of(film_of(lines)))) == has_matte
    assert ("<mask" in svg_of(film_of(lines))) == has_matte


@pytest.mark.parametrize(
    ("lines", "frames", "kept", "left_out"),
    [
        (f"{HOOK}|Draw|start: 1|end: 40", (1, 15), 13, 37),
        (f"{HOOK}|Draw|start: 1|end: 9|to: 40%|easing: back", (1, 40), 13, 37),
        (f"{HOOK}|Erase|start: 1|end: 40", (25, 40), 37, 11),
        (f"{HOOK}|Draw|start: 1|end: 40", (5, 5), 13, 90),
        (f"{HOOK} M 3 149 h 1|arrow: end|Draw|start: 1|end: 40", (1, 30), 13, 149),
        (f"{SQUARE}|Morph|start: 20|end: 21|to: wedge|{WEDGE}", (1, 20), 59, 177),
        (f"{SQUARE}|Morph|start: 1|end: 9|to: wedge|{WEDGE}", (9, 40), 177, 59),
        (
            f"{HOOK} M 3 149 h 5|Draw|start: 1|end: 9|to: 50%|Morph|start: 1|end: 9|to: other"
            "|Path|name: other|template: yes|d: M 0 0 H 90 V 90 H 37 V 17 M 3 149 h 5",
            (1, 40),
            13,
            149,
        ),
    ],
)
def test_a_file_holds_only_the_points_that_its_frames_reach(lines, frames, kept, left_out):
    for numbers in numbers_in(lines, *frames):
        assert kept in numbers and left_out not in numbers


def test_a_morph_that_starts_in_the_only_frame_shows_what_it_takes_over():
    lines = f"{SQUARE}|Morph|start: 1|end: 21|to: big|Morph|start: 11|end: 30|to: wedge|{WEDGE}"
    lines += "|Rect|name: big|template: yes|width: 101|height: 101"
    for numbers in numbers_in(lines, 11, 11):
        assert 80 in numbers and numbers.isdisjoint({59, 101, 177})


@pytest.mark.parametrize(
    "member",
    [
        "Path|d: M 0 0 L 300 0 L 0 10|border: 8|join: miter|miterLimit: 99",
        "Line|x: 200|x2: 200|y2: 9|border: 100|arrow: end",
        f"Rect|Morph|start: 1|end: 9|to: wedge|easing: cubic-bezier(0.5, 3, 0.5, 3)|{WEDGE}",
    ],
)
def test_a_groups_box_holds_its_miters_heads_and_morphs(member):
    shape, _, rest = member.partition("|")
    group = film_of(f"Group|name: g|{shape}|in: g|{rest}").roots[-1]
    _, _, right, _ = group.painted_box
    assert right > 330


def test_a_keyframe_of_a_morph_counts_once_for_each_curve(monkeypatch):
    monkeypatch.setattr(vector_film, "MOST_KEYFRAMES", 50)
    lines = f"{SQUARE}|Morph|start: 1|end: 9|to: star|Star|name: star|template: yes|tips: 30"
    for write in (lottie_of, svg_of):
        with pytest.raises(ExportError):
            write(film_of(lines))


def test_a_ruler_cuts_a_subpath_at_distances():
    outline = outline_of("M 0 0 H 40 Q 90 0 90 50 C 90 200 0 0 0 90 Z")
    route = Route(outline.polylines)
    ruler = Ruler(outline.subpaths[0])
    chance = Random(1)
    for _ in range(50):
        begin, end = sorted(chance.uniform(0, ruler.length) for _ in range(2))
        cut = ruler.between(begin, end)
        assert Outline((cut,)).lengths[0] == pytest.approx(end - begin, abs=0.2)
        assert math.dist((cut.end.real, cut.end.imag), route.place(end / ruler.length)) < 0.2


def svg_value_at(element, name, frame):
    """Return an attribute that only leaps, as a player has it in one of 40 frames."""
    (animation,) = (child for child in element if child.get("attributeName") == name)
    times = [float(time) for time in animation.get("keyTimes").split(";")]
    return animation.get("values").split(";")[bisect_right(times, (frame - 1) / 40) - 1]


def test_a_dotted_morph_is_hidden_in_an_svg_until_its_draw_reaches_a_dot():
    lines = f"{WEDGE}|{HOOK}|dash: 0, 40|dashOffset: 10|Draw|start: 1|end: 40"
    svg = ElementTree.fromstring(svg_of(film_of(f"{lines}|Morph|start: 30|end: 40|to: wedge")))
    dotted = next(element for element in svg.iter() if element.get("mask"))
    assert [svg_value_at(dotted, "opacity", frame) for frame in (3, 6)] == ["0", "1"]


@pytest.mark.parametrize(
    "hidden_from_9",
    [
        "{}|Hide: 9",
        "Group|name: g|Hide: 9|{}|in: g",
        "{}|name: s|template: yes|Copy|of: s|Hide: 9",
        "{}|Fade|start: 5|end: 9|opacity: 0",
        "Group|name: g|Scale|start: 5|end: 9|factor: 0|{}|in: g",
    ],
)
@pytest.mark.parametrize(
    ("lines", "seen", "secret"),
    [
        (f"{WEDGE}|{SQUARE}|Morph|start: 20|end: 30|to: wedge", 59, 177),
        (f"{HOOK}|Draw|start: 1|end: 40", 13, 37),
    ],
)
def test_an_outline_that_comes_only_after_a_hide_is_left_out(hidden_from_9, lines, seen, secret):
    for numbers in numbers_in(hidden_from_9.format(lines), 1, 40):
        assert seen in numbers
        assert secret not in numbers


def test_an_outline_that_is_left_behind_before_a_show_is_left_out():
    morphs = "Morph|start: 1|end: 5|to: wedge|Morph|start: 20|end: 30|to: dot"
    lines = f"{WEDGE}|{HOOK}|{morphs}|Show: 9|Circle|name: dot|template: yes"
    for numbers in numbers_in(lines, 1, 40):
        assert 177 in numbers
        assert not {13, 37} & numbers


def test_a_straight_line_that_is_drawn_as_it_morphs_has_its_controls_at_thirds():
    """With them at its ends, Chromium draws spikes from the corners of the trim's dash."""
    lines = "Path|border: 2|d: M 0 0 H 90|Draw|start: 1|end: 9|Morph|start: 1|end: 9|to: long"
    _, in_svg = numbers_in(f"{lines}|Path|name: long|template: yes|d: M 0 0 H 150", 1, 40)
    assert {30, 60, 50, 100} <= in_svg
