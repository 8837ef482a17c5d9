"""Every screen, in every language: nothing is left in English, and nothing is cut off."""

import re
from functools import cache

import pseudo_language
import pytest
from inspection import clipped, shown, too_small_for_a_finger
from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
)
from screens import NETBOOK, SCREENS, first_tab_for, go_to, open_in

from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.i18n.catalogs import languages, read_catalog
from funfair.views.animation.properties.chosen_fields import FontField, ReferenceField
from funfair.views.animation.properties.panel import PropertiesPanel
from funfair.views.input.key_names import key_name
from funfair.views.shell.window import SMALLEST_SIZE
from funfair.views.style.theme import LARGE
from funfair.views.widgets.controls import ARROW_KEYS, label
from funfair.views.widgets.tile import TileButton

BLOCK_WORDS = {block.word() for block in (*ELEMENTS, *EFFECTS)}
SMALL_LAPTOP = QSize(1366, 720)  # less its panel and the title bar
# Names of formats and languages, the words of a file's blocks, and what Qt translates itself.
SAME_IN_ANY_LANGUAGE = {
    *("Funfair", "GIF", "PNG", "SVG", "WebM", "WebP", "Lottie", "dotLottie", "English"),
    "Show Details...",
    *(pseudo_language.CODE.capitalize(), *map(key_name, ARROW_KEYS)),
}


# No test here changes a language's file, and reading one takes as long as building a window.
read_catalog_once = cache(read_catalog)


@pytest.fixture(autouse=True)
def catalogs_read_once(monkeypatch):
    monkeypatch.setattr("funfair.models.i18n.translation.read_catalog", read_catalog_once)


def is_in_properties_panel(widget):
    while widget is not None and not isinstance(widget, PropertiesPanel):
        widget = widget.parent()
    return widget is not None


def words_of(widget):
    yield from (widget.accessibleName(), widget.toolTip().removeprefix("<qt>"))
    if isinstance(widget, QLabel) and is_in_properties_panel(widget):
        # A block has the file's own word there, as in the text beside it: "Move", or "X · Move".
        yield from (part for part in widget.text().split(" · ") if part not in BLOCK_WORDS)
    elif isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget.parent(), FontField | ReferenceField) and isinstance(widget, QComboBox):
        if not widget.currentData():  # a font's name, or an element's, is the film's own word
            yield widget.currentText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QListWidget):
        yield from (widget.item(row).text() for row in range(widget.count()))
    if isinstance(widget, TileButton):
        yield from (widget.tile.title, widget.tile.caption)
        yield from (option.text for option in widget.tile.options)


def outside_marks(text):
    count = 1
    while count:
        text, count = re.subn("‹[^‹›]*›", "", text)
    return text


def untranslated(app, top):
    widgets = [it for it in shown(top) if not it.objectName().startswith("qt_calendar")]
    texts = {text for widget in widgets for text in words_of(widget)}
    texts |= {action.text() for menu in app.window.menus.values() for action in menu.actions()}
    return sorted(
        text
        for text in texts - SAME_IN_ANY_LANGUAGE - {str(app.services.files.folder)}
        if re.search("[A-Za-z]{3}", outside_marks(text.removesuffix("</qt>")))
        and outside_marks(text).strip(" ():") not in SAME_IN_ANY_LANGUAGE
        and not text.endswith(".txt")
        and not re.match(r"Funfair .* \d{4}-", text)  # a friend may paste it in any language
    )


@pytest.fixture
def long_words(tmp_path, monkeypatch):
    """The code of a language that has been installed for this test."""
    pseudo_language.install(tmp_path, monkeypatch)
    return pseudo_language.CODE


@pytest.mark.parametrize("screen", SCREENS)
def test_long_words_are_everywhere_and_fit_a_small_laptop(launch, long_words, screen):
    app = open_in(long_words, SMALL_LAPTOP, launch, first_tab_for(screen))
    top = go_to(app, screen)
    faults = [f"not translated: {text}" for text in untranslated(app, top)]
    faults += clipped(top, SMALL_LAPTOP)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("screen", SCREENS)
def test_a_language_fits_the_smallest_window(launch, language, screen):
    app = open_in(language, SMALLEST_SIZE, launch, first_tab_for(screen))
    faults = clipped(go_to(app, screen), NETBOOK)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("screen", SCREENS)
def test_controls_for_a_finger_fit_a_netbook_in_french(launch, screen):
    app = open_in("fr", NETBOOK, launch, first_tab_for(screen), LARGE)
    top = go_to(app, screen)
    faults = clipped(top, NETBOOK) + too_small_for_a_finger(top)
    assert not faults, "\n".join(faults)


def test_the_checks_can_fail(launch, long_words):
    app = open_in(long_words, SMALL_LAPTOP, launch)
    stray = label("Forgotten words")
    stray.setParent(app.window)
    stray.setGeometry(-5, 0, 30, 20)
    stray.show()
    assert untranslated(app, app.window) == ["Forgotten words"]
    assert clipped(app.window, SMALL_LAPTOP) == [
        "cut off: Forgotten words",
        "sticks out: Forgotten words",
    ]
