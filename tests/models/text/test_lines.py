import pytest

from funfair.models.text.lines import scan


@pytest.mark.parametrize(
    "raw",
    [
        "borderColor: red",
        "  BORDER_COLOUR :red  ",
        "\tborder-color\t:\tred",
        "Border\u00a0Colour\u00a0:\u00a0red",
        "\ufeffborderColor\uff1ared",
        "borderColor: red // note: not blue",
    ],
)
def test_the_spelling_of_a_line_does_not_matter(raw):
    assert [(line.name, line.value) for line in scan(raw)] == [("bordercolor", "red")]


def test_comments_keep_line_numbers_and_the_blank_before_them():
    lines = scan("# one\nRect // a: b\n\n  // four\nLine\rx: 1")
    assert [(line.number, line.name, line.after_blank) for line in lines] == [
        (2, "rect", False),
        (5, "line", True),
        (6, "x", False),
    ]
