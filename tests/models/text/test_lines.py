import pytest

from funfair.models.text.lines import cleaned, scan, split_at_value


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


@pytest.mark.parametrize(
    ("raw", "name", "value"),
    [
        ("x = 10", "x", "10"),
        ("text=a: b = c", "text", "a: b = c"),
        ("text: a = b", "text", "a = b"),
        ("color: #ff0000 # red", "color", "#ff0000"),
        ("x: 3 #left", "x", "3"),
        ("x: # to do", "x", ""),
        ("link: door #2", "link", "door #2"),
        ("Circle # the sun: big", "circle", ""),
        ('color: "red" // quoted', "color", "red"),
        ("color: ‘red’", "color", "red"),
        ("“Circle”", "circle", ""),
        ("== Sunrise ==", "==sunrise==", ""),
    ],
)
def test_lines_as_people_type_them(raw, name, value):
    assert [(line.name, line.value) for line in scan(raw)] == [(name, value)]


@pytest.mark.parametrize(
    ("raw", "parts"),
    [
        ("  X = 10px  # left", ("  X = ", "10px", "  # left")),
        ("color: #f00 // red", ("color: ", "#f00", " // red")),
        ("Circle // a: b", ("Circle", "", " // a: b")),
    ],
)
def test_a_line_splits_round_its_value(raw, parts):
    assert split_at_value(raw) == parts


def test_pasted_words_lose_their_control_codes():
    assert cleaned("a\0b\x1b\nc") == "ab c"
