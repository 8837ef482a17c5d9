import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox

from funfair.views.style.theme import GOLD, THEMES

# Disabled text is left out, as in WCAG.
SURFACES = ("window", "panel", "field", "hover")
INKS = ("text", "muted", "accent", "focus", "good", "warning")
PAIRS = [
    *((ink, surface) for ink in INKS for surface in SURFACES),
    ("text", "line"),  # a pressed button
    ("text", "warning_panel"),
    ("warning", "warning_panel"),
    ("on_accent", "accent"),
    ("on_accent", "accent_hover"),
    ("on_accent", "focus"),  # the timeline's pointer during a drag
    ("panel", "good"),  # a checked button
    ("field", "focus"),  # selected text
    ("on_header", "header"),
    ("on_header", "header_hover"),
]


def luminance(color):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(color).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_as_in_wcag():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#777", "#fff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_all_text_stands_out_from_its_background(theme):
    ratios = {pair: contrast(*(getattr(theme, name) for name in pair)) for pair in PAIRS}
    ratios["logo"] = contrast(GOLD, theme.header)
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_the_chosen_row_of_a_drop_down_stands_out(app):
    box = next(it for it in app.window.findChildren(QComboBox) if it.isVisible())
    box.showPopup()
    view = box.view()
    place = view.visualRect(view.currentIndex()) & view.viewport().rect()
    row = view.viewport().grab(place).toImage()
    box.hidePopup()
    middle = row.height() // 2
    fill = row.pixelColor(row.width() - 6, middle)
    pixels = (row.pixelColor(x, middle) for x in range(3, row.width() - 6))
    assert max(contrast(pixel, fill) for pixel in pixels) > 4
