import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.models.gravity.obstacles.zones import ACCELERATION
from funfair.models.text.values import (
    COLOR,
    COORDINATE,
    LENGTH,
    TEXT,
    BadValueError,
    Number,
    OneOf,
    OverLimitError,
    PointsValue,
    SizeValue,
)

WHOLE = Number(whole=True)
SIZE = SizeValue()


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        *[(COORDINATE, text, 7.5) for text in ("7.5", "7,5", "+7.50", "7,5px", "7.5 PX", "75e-1")],
        (COORDINATE, "\u22123", -3),
        (COORDINATE, ".5", 0.5),
        (COORDINATE, "0,125", 0.125),
        (COORDINATE, "-1000000", -1_000_000),
        (WHOLE, "1,000", 1000),
        (WHOLE, "1.000", 1000),
        (WHOLE, "1.000.000", 1_000_000),
        (COORDINATE, "1.500", 1.5),
        (COORDINATE, "1.500,5", 1500.5),
        (COORDINATE, "\uff11\uff12", 12),
        (COLOR, "255.000, 0.000, 1.000", (255, 0, 1)),
        *[(ACCELERATION, f"900 px/s{square}", 900) for square in ("²", "2", "^2")],
        (WHOLE, "12.0", 12),
        *[
            (COLOR, text, (0, 128, 128))
            for text in ("0,128,128", "0; 128; 128", "0 128 128", "(0 , 128 , 128)", "[0,128,128]")
        ],
        *[(COLOR, text, (0, 128, 128)) for text in ("RGB(0, 128, 128)", "#008080", "Teal")],
        (COLOR, "#F80", (255, 136, 0)),
        (COLOR, "light grey", (211, 211, 211)),
        *[(SIZE, text, (640, 480)) for text in ("640,480", "640x480", "640 px × 480 px")],
        (SIZE, "8192, 1", (8192, 1)),
        (PointsValue(), "0,0, 10,100, 2.5,4", ((0, 0), (10, 100), (2.5, 4))),
        (OneOf(("inOut", "center")), "IN-OUT", "inOut"),
        (OneOf(("inOut", "center")), "Centre", "center"),
    ],
)
def test_good_values(kind, text, value):
    assert kind.parse(text) == value
    assert kind.parse(kind.format(value)) == value


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        *[(COORDINATE, text, "not a number") for text in ("nan", "inf", "-inf", "1.2.3", "1 2")],
        *[(COORDINATE, text, "not a number") for text in ("10²", "1½", "①", "10^2")],
        (COORDINATE, "1e999", "finite"),
        (COORDINATE, "1,000", "ambiguous: write 1000 or 1.000"),
        (COORDINATE, "1000001", "more than 1,000,000"),
        (COORDINATE, "3cm", "the unit here is 'px'"),
        pytest.param(COORDINATE, "9" * 5000, "not a number", id="thousands of digits"),
        (LENGTH, "-1", "at least 0"),
        (WHOLE, "2,5", "whole"),
        (COLOR, "0, 0, 256", "more than 255"),
        (COLOR, "-1, 0, 0", "at least 0"),
        *[(COLOR, text, "not a colour") for text in ("1, 2", "1, 2, 3, 4", "#12345", "#gggggg")],
        (COLOR, "purpel", "did you mean 'purple'"),
        (SIZE, "640", "not a size"),
        (SIZE, "0, 480", "at least 1"),
        (PointsValue(), "0, 0, 1, 1, 2", "3 corners"),
        (OneOf(("left", "right")), "rigth", "did you mean 'right'"),
    ],
)
def test_bad_values_give_their_cause(kind, text, cause):
    with pytest.raises(BadValueError, match=cause):
        kind.parse(text)


def test_a_canvas_side_is_a_limit():
    with pytest.raises(OverLimitError, match="8,192"):
        SIZE.parse("100, 8193")


@given(st.floats(-1e6, 1e6))
def test_any_coordinate_is_written_exactly(value):
    assert COORDINATE.parse(COORDINATE.format(value)) == value


def test_free_text_is_written_on_one_line():
    assert TEXT.format("one\nx: 2\u2028three") == "one x: 2 three"
