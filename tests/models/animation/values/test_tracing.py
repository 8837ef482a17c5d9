"""What a pen has inked of an outline."""

import pytest

from funfair.models.animation.shapes.path import Path
from funfair.models.animation.values.pens import DASH, dash_pattern
from funfair.models.animation.values.tracing import Arrowhead, Tracing
from funfair.models.text.values import BadValueError

HEAD = 12  # the length of a head on a border of 2


def tracing(data, **keys):
    path = Path(d=data, border=2, **keys)
    return Tracing(path.outline(), path.pen)


def inked(traced, erased, drawn):
    return [
        (part.subpath.start, part.subpath.end, part.distance)
        for part in traced.stretches(erased, drawn)
    ]


def test_the_ink_lies_between_erased_and_drawn_over_all_subpaths():
    traced = tracing("M 0 0 H 100 M 0 50 H 100")
    assert inked(traced, 0.25, 0.75) == [(50, 100, 50), (50j, 50 + 50j, 0)]
    assert inked(traced, 0.5, 1) == [(50j, 100 + 50j, 0)]


@pytest.mark.parametrize(("erased", "drawn"), [(0, 0), (0.5, 0.5), (0.8, 0.3), (1, 1)])
def test_there_is_no_ink_and_no_head_once_the_eraser_has_caught_up(erased, drawn):
    traced = tracing("M 0 0 H 100", arrow="both")
    assert traced.stretches(erased, drawn) == traced.heads(erased, drawn) == []


def test_a_closed_subpath_is_closed_only_when_it_is_whole():
    traced = tracing("M 0 0 H 0.1 V 0.7 Z M 0 0 H 0.3 V 10.1 Z")
    assert [part.subpath.is_closed for part in traced.stretches(0, 1)] == [True, True]
    assert [part.subpath.is_closed for part in traced.stretches(0, 0.9)] == [True, False]


def test_heads_ride_the_ends_of_the_ink_and_the_line_stops_under_them():
    traced = tracing("M 0 0 H 100 V 100", arrow="both")
    assert traced.start_head(0.1, 0.75) == Arrowhead((20, 0), 180, 1, subpath=0)
    assert traced.end_head(0.1, 0.75) == Arrowhead((100, 50), 90, 1, subpath=0)
    ((start, end, _),) = inked(traced, 0.1, 0.75)
    assert 20 + HEAD / 2 < start.real < 20 + HEAD
    assert 50 - HEAD < end.imag < 50 - HEAD / 2


@pytest.mark.parametrize(("arrow", "scale"), [("end", 0.5), ("both", 0.25)])
def test_a_head_grows_while_the_line_is_short(arrow, scale):
    assert tracing("M 0 0 H 100", arrow=arrow).end_head(0, 0.06).scale == pytest.approx(scale)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [("8, 4", (8, 4)), ("8 4px", (8, 4)), ("5", (5, 5)), ("none", ()), ("0", ()), ("6, 0", ())],
)
def test_dashes_are_read_as_svg_reads_them(text, pattern):
    lengths = DASH.parse(text)
    assert dash_pattern(lengths) == pattern
    assert DASH.parse(DASH.format(lengths)) == lengths


@pytest.mark.parametrize("text", ["8, -4", "dotted", "1 " * 33])
def test_bad_dashes_are_refused(text):
    with pytest.raises(BadValueError):
        DASH.parse(text)
