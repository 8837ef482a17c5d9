"""Text stays `Text`."""

import pytest
from drawings import imported, only, shapes


def runs(contents, attributes=""):
    found = shapes(f'<text x="10" y="50" font-size="10" {attributes}>{contents}</text>')
    return [(text.text, text.x, text.y) for text in found]


def test_a_text_has_its_font_and_stands_on_its_baseline():
    text = only(
        '<text id="word" x="5" y="25" transform="scale(2)" letter-spacing="0.1em" fill="red"'
        " style=\"font: italic 600 10px/1.2 'Open Sans', DejaVu Sans, serif\">a // b | c</text>"
    )
    assert (text.name, text.text, text.anchor, text.size) == ("word", "a // b | c", (10, 34), 20)
    assert (text.font, text.bold, text.italic) == ("Open Sans, DejaVu Sans, serif", True, True)
    assert (text.letter_spacing, text.color) == (2, (255, 0, 0))


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        ("\n  one \n <tspan> two</tspan>\n", [("one two", 10, 42)]),
        ('one<tspan x="10" dy="1.2em">two</tspan>', [("one", 10, 42), ("two", 10, 54)]),
        ('a<tspan fill="red"> b </tspan>c', [("a", 10, 42), ("b", 20, 42), ("c", 30, 42)]),
        ('<tspan x="0 20" dx="1">abc</tspan>', [("a", 1, 42), ("bc", 20, 42)]),
        ('x<tspan baseline-shift="super">2</tspan>', [("x", 10, 42), ("2", 15, 38)]),
        ('<tspan xml:space="preserve">  a  b</tspan>', [("a  b", 20, 42)]),
        ('<tspan text-transform="capitalize">a b</tspan>', [("A B", 10, 42)]),
        ('<tspan dominant-baseline="central">a</tspan>', [("a", 10, 45)]),
    ],
)
def test_spans_are_placed(contents, expected):
    assert runs(contents) == expected


def test_a_line_in_one_style_keeps_its_alignment():
    text = only('<text x="50" text-anchor="middle">word</text>')
    assert (text.x, text.align) == (50, "center")
    assert runs('ab<tspan fill="red">cd</tspan>', 'text-anchor="end"') == [
        ("ab", -10, 42),
        ("cd", 0, 42),
    ]


def test_a_mirrored_text_is_mirrored_about_a_pivot_that_needs_no_font():
    text = only('<text y="8" font-size="10" transform="scale(-1 1)">ab</text>')
    assert (text.anchor, text.scale, text.angle, text.pivot) == ((-10, 0), (-1, 1), 0, (5, 5))


def test_a_text_can_clip():
    clip = '<clipPath id="c"><text y="20">Hi</text></clipPath>'
    text, rect = shapes(clip + '<rect width="50" height="50" clip-path="url(#c)"/>')
    assert (text.text, text.template, rect.clip) == ("Hi", True, text.name)


@pytest.mark.parametrize("hidden", ['display="none"', 'visibility="hidden"'])
def test_a_hidden_span_is_left_out(hidden):
    drawing = imported(f"<text>a<tspan {hidden}>b</tspan></text>")
    assert [text.text for text in drawing.shapes] == ["a"] and len(drawing.warnings) == 1


@pytest.mark.parametrize(
    ("face", "family", "bold", "italic"),
    [
        ("OpenSans-SemiBold", "Open Sans", True, False),
        ("MyriadPro-BoldIt", "Myriad Pro", True, True),
        ("PTSerif-Regular", "PT Serif", False, False),
        ("ArialMT", "Arial", False, False),
        ("TimesNewRomanPS-ItalicMT", "Times New Roman", False, True),
    ],
)
def test_illustrators_name_for_a_face_gives_its_family_and_style(face, family, bold, italic):
    text = only(f'<text font-family="{face}">a</text>')
    assert (text.font, text.bold, text.italic) == (f"{face}, {family}", bold, italic)


@pytest.mark.parametrize("font", ["Arial Black", "Sans-Serif", "Arial-BoldMT, Arial"])
def test_a_font_that_names_a_family_is_kept_as_it_is(font):
    text = only(f'<text font-family="{font}">a</text>')
    assert (text.font, text.bold) == (font, False)
