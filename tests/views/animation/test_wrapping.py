"""How a text with a width is broken into rows, and what spacing does to its box."""

import pytest
from PySide6.QtCore import QPointF

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.text import Text
from funfair.views.animation.drawing.text_painter import TextPainter

pytestmark = pytest.mark.usefixtures("qapp")


def painter(words, **keys):
    return TextPainter(Element(Text(text=words, size=20, **keys)))


def rows(words, **keys):
    return [row.words for row, _, _ in painter(words, **keys).baselines()]


def width_of(words):
    return painter(words).width


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("spacing", [0, 5])
@pytest.mark.parametrize(
    "words", ["one two   three " * 5, "a\tb\tcd\t" * 9, "unbroken" * 9, "日本語のテキスト" * 5]
)
def test_every_row_stays_within_the_width_and_no_letter_is_lost(words, spacing, align):
    text = painter(words, width=120, align=align, letter_spacing=spacing)
    assert 60 < text.width <= 120
    kept = "".join(row.words for row, _, _ in text.baselines())
    assert "".join(kept.split()) == "".join(words.split())


def test_a_row_is_aligned_without_the_spaces_that_it_broke_at():
    text = painter("one\u3000 two", width=width_of("two") + 4, align="right")
    assert [row.words for row, _, _ in text.baselines()] == ["one", "two"]
    assert [start.x() + width for _, start, width in text.baselines()] == pytest.approx([0, 0])


def test_a_tiny_width_gives_each_letter_a_row_and_keeps_its_accent():
    assert rows("ab e\u0301🎉", width=0.01) == ["a", "b", "e\u0301", "🎉"]


def test_a_row_runs_the_way_that_its_whole_line_does():
    assert rows("שלום Funfair!", width=width_of("Funfair!") + 4) == ["שלום", "\u200fFunfair!"]
    assert rows("Funfair שלום!", width=width_of("Funfair") + 4) == ["Funfair", "\u200eשלום!"]


@pytest.mark.parametrize("spacing", [-12, -60])
def test_letters_that_overlap_or_run_backwards_stay_inside_the_bounds(spacing):
    text = painter("WWW", letter_spacing=spacing, x=200)
    letters = text.letters().boundingRect()
    assert text.width >= 0
    assert text.bounds().contains(QPointF(letters.left(), letters.center().y()))
    assert text.bounds().contains(QPointF(letters.right(), letters.center().y()))
