"""A drawing becomes a film of its own, or one group that fits another."""

import gzip
from pathlib import Path

import pytest
from pictures import svg

from funfair.models.animation.arriving.drawings import film_of_drawing, group_of_drawing
from funfair.models.animation.arriving.svg_markup import is_drawing, is_svg_markup, markup_as_bytes
from funfair.models.animation.editing.line_edits import edited
from funfair.models.animation.editing.script import Script
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.text.problems import ReadError

FULL = '<rect id="face" width="100%" height="100%"/>'


class SquareFonts:
    def ascent(self, text):
        return text.size

    def descent(self, text):
        return 0

    def advance(self, text):
        return text.size * len(text.text)


def elements_of(data, name="logo", canvas=(640, 400)):
    text = group_of_drawing(data, name, SquareFonts(), canvas).text
    loaded = read_animation(f"frames: 1\nspeed: 1\n{text}")
    assert not loaded.warnings
    return loaded.value.elements


@pytest.mark.parametrize(
    ("own", "size"),
    [("24 24", (480, 480)), ("16 8", (400, 200)), ("1 2", (200, 400)), ("200 50", (200, 50))],
)
def test_only_a_tiny_drawing_is_enlarged_to_be_a_film(own, size):
    film = film_of_drawing(svg(FULL, f'viewBox="0 0 {own}"'), "logo", SquareFonts())
    animation = read_animation(film.text).value
    assert (animation.size, animation.seconds, animation.fps) == (size, 4, 30)
    assert animation.elements[0].shape.box() == (0, 0, *size)


@pytest.mark.parametrize("own", ["24 24", "9000 100", "33.3 71.7", "640 400", "0.5 0.1", "3 7"])
def test_a_group_fits_the_canvas_in_its_pixels_and_turns_about_the_middle(own):
    group, face = elements_of(svg(FULL, f'viewBox="0 0 {own}"'))
    left, top = group.shape.placement().map(face.shape.anchor)
    assert (group.shape.name, group.shape.scale, group.clip, face.parent) == ("logo", 1, None, 0)
    assert group.shape.placement().map(group.shape.pivot) == (320, 200)
    assert 0 <= min(left, top) <= 2
    assert left + face.shape.width / 2 == pytest.approx(320, abs=0.5)
    assert top + face.shape.length / 2 == pytest.approx(200, abs=0.5)


@pytest.mark.parametrize(("file", "name"), [("my // logo #", "my logo"), ("--", "drawing")])
def test_the_group_is_named_after_the_file_as_far_as_a_name_can_be(file, name):
    assert elements_of(svg(FULL), file)[0].shape.name == name


def test_a_part_that_has_the_files_name_gives_it_up_and_keeps_its_members():
    group, inner, *members = elements_of(
        svg(f'<g id="Logo">{FULL}<circle cx="9" cy="9" r="5"/></g>')
    )
    assert (group.shape.name, inner.shape.name, inner.parent) == ("logo", "logo2", 0)
    assert [member.parent for member in members] == [1, 1]


def test_a_drawing_that_overflows_is_clipped_by_its_edge():
    group, edge, _ = elements_of(svg('<circle r="20"/>'))
    assert group.clip == 1 and edge.parent == 0 and edge.shape.template
    assert (edge.shape.anchor, edge.shape.box()) == ((0, 0), (0, 0, 400, 400))


def test_a_drawing_with_nothing_in_it_is_refused_with_the_reason():
    with pytest.raises(ReadError, match="another file"):
        elements_of(svg('<image href="a.png" width="9" height="9"/>'))


@pytest.mark.parametrize(
    ("body", "is_clipped"),
    [
        (FULL, False),
        ('<rect width="100" height="100" stroke="red" stroke-width="4"/>', True),
        ('<rect x="2" y="2" width="96" height="96" stroke="red" stroke-width="4"/>', False),
        ('<rect width="100" height="100" transform="rotate(10)"/>', True),
        ('<g transform="translate(90)"><circle cy="50" r="11"/><circle cy="9" r="0.1"/></g>', True),
        ('<defs><circle r="999"/></defs>' + FULL, False),
        (f'<clipPath id="c">{FULL}</clipPath><circle r="999" clip-path="url(#c)"/>', False),
        ('<clipPath id="c"><circle r="9"/></clipPath><circle r="99" clip-path="url(#c)"/>', True),
        ('<text y="20" font-size="20">abcde</text>', False),
        ('<text y="20" font-size="20">abcdef</text>', True),
        ('<text x="10" y="20" font-size="20" text-anchor="middle">ab</text>', True),
    ],
)
def test_only_what_is_painted_beyond_its_edge_has_a_drawing_clipped(body, is_clipped):
    group, *_ = elements_of(svg(body))
    assert (group.clip is not None) == is_clipped


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<svg/>", True),
        ('\ufeff <?xml version="1.0"?><!-- <a> --><!DOCTYPE svg [<!ENTITY a "b">]><s:svg>', True),
        ("<html><svg/></html>", False),
        ("<svgs>", False),
        ("<!-- <svg>", False),
        ("# <svg>", False),
        ("", False),
    ],
)
def test_svg_markup_is_known_by_its_first_element(text, expected):
    assert is_svg_markup(text) == is_drawing(text.encode(), Path("a.txt")) == expected


def test_a_film_is_a_film_whatever_its_extension():
    assert is_drawing(b"<html>", Path("a.SVG")) and not is_drawing(b"frames: 1", Path("a.svg"))


def test_a_drawing_may_be_compressed_or_in_utf_16():
    assert is_drawing(gzip.compress(b"<svg/>"), Path("a.svgz"))
    assert not is_drawing(gzip.compress(b"<svg/>"), Path("a.gz"))
    assert is_drawing("<svg/>".encode("utf-16"), Path("a"))


@pytest.mark.parametrize("height", [50, 60])
def test_a_rectangle_keeps_its_shape_in_a_film_whose_lengths_run_across(height):
    data = svg(f'<rect width="80" height="{height}"/>')
    text = group_of_drawing(data, "a", SquareFonts(), (100, 100)).text
    _, rect = read_animation(f"lengthAxis: x\n{text}").value.elements
    assert rect.shape.box() == (0, 0, 80, height)


def test_pasted_markup_keeps_its_accents_whatever_encoding_it_declares():
    text = '\n<?xml version="1.0" encoding="iso-8859-1"?>' + svg(FULL).decode().replace(
        "face", "été"
    )
    assert elements_of(markup_as_bytes(text))[1].shape.name == "été"


def test_a_group_joins_a_film_with_no_path_measured_and_leaves_its_size(monkeypatch):
    group = group_of_drawing(svg('<path d="M1 1H9V9z"/>'), "a", SquareFonts(), (100, 100))
    monkeypatch.setattr(OutlinedShape, "extent", None)
    film = Script("size: 50, 50\n")
    text = "\n".join(edited(film.lines, group.patch(film, None).edits()))
    assert text.count("size:") == 1 and len(Script(text).elements) == 2
