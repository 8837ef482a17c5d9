"""Every screen, in every language: nothing is left in English, and nothing is cut off."""

import re
from functools import cache

import pseudo_language
import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QScrollArea,
    QWidget,
)
from screens import SCREENS, first_tab_for, go_to

from funfair.controllers.services.preferences import Preferences
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.i18n.catalogs import languages, read_catalog
from funfair.views.animation.properties.chosen_fields import FontField, ReferenceField
from funfair.views.animation.properties.panel import PropertiesPanel
from funfair.views.input.key_names import key_name
from funfair.views.shell.window import SMALLEST_SIZE
from funfair.views.style.lettering import Title
from funfair.views.style.theme import font
from funfair.views.widgets.controls import ARROW_KEYS, label
from funfair.views.widgets.tile import TileButton

BLOCK_WORDS = {block.word() for block in (*ELEMENTS, *EFFECTS)}
MOST_LAYOUT_ROUNDS = 10
SMALL_LAPTOP = QSize(1366, 720)  # less its panel and the title bar
# Names of formats and languages, the words of a file's blocks, and what Qt translates itself.
SAME_IN_ANY_LANGUAGE = {
    *("Funfair", "GIF", "PNG", "SVG", "WebM", "WebP", "Lottie", "dotLottie", "English"),
    *(pseudo_language.CODE.capitalize(), *map(key_name, ARROW_KEYS)),
}


# No test here changes a language's file, and reading one takes as long as building a window.
read_catalog_once = cache(read_catalog)


@pytest.fixture(autouse=True)
def catalogs_read_once(monkeypatch):
    monkeypatch.setattr("funfair.models.i18n.translation.read_catalog", read_catalog_once)


def open_in(language, size, launch, first_tab=""):
    preferences = Preferences()
    preferences.language = language
    preferences.settings.sync()
    app = launch(first_tab, size)
    # The offscreen platform's screen is narrower than any real one.
    app.monkeypatch.setattr("PySide6.QtGui.QScreen.availableSize", lambda _: SMALL_LAPTOP)
    return app


def shown(top):
    """Return the visible widgets once they are in place: nested layouts take a few rounds."""
    last_places = None
    for _ in range(MOST_LAYOUT_ROUNDS):
        QApplication.processEvents()
        widgets = [each for each in (top, *top.findChildren(QWidget)) if each.isVisible()]
        places = [widget.geometry() for widget in widgets]
        if places == last_places:
            return widgets
        last_places = places
    pytest.fail("the layout never comes to rest")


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


def is_cut_off(widget):
    metrics = widget.fontMetrics()
    if isinstance(widget, Title):
        return False  # it shrinks
    if isinstance(widget, TileButton):
        room = widget.width() - 16 - 17 * len(widget.tile.awards)
        return QFontMetrics(font(12, bold=False)).horizontalAdvance(widget.tile.caption) > room
    if isinstance(widget, QLabel) and widget.wordWrap():
        words = (word for word in widget.text().split(" ") if "/" not in word and "\\" not in word)
        longest = max((metrics.size(0, word).width() for word in words), default=0)
        return longest > widget.width() or widget.heightForWidth(widget.width()) > widget.height()
    if isinstance(widget, QLabel):
        return widget.sizeHint().width() > widget.width()
    if isinstance(widget, QListWidget):
        is_fixed = widget.horizontalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        is_whole = widget.wordWrap() or widget.sizeHintForColumn(0) <= widget.viewport().width()
        return is_fixed and not is_whole
    return isinstance(widget, QAbstractButton) and widget.sizeHint().width() > widget.width()


def sticks_out(widget):
    """Whether it reaches past what holds it. A scroll area's contents may be longer than it."""
    parent = widget.parentWidget()
    if widget.isWindow() or isinstance(widget, QMenu):
        return widget.size().boundedTo(SMALL_LAPTOP) != widget.size()
    if isinstance(parent.parentWidget(), QScrollArea):
        return widget.width() > parent.width()
    is_scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
    return not is_scrolled and not parent.rect().contains(widget.geometry())


def clipped(top):
    def name(widget):
        return next(filter(None, words_of(widget)), type(widget).__name__)

    widgets = [it for it in shown(top) if not it.size().isEmpty()]
    with_words = (it for it in widgets if not isinstance(it, QLabel | QAbstractButton) or it.text())
    tiles = (it for it in widgets if isinstance(it, TileButton))
    return [
        *(f"cut off: {name(it)}" for it in (*with_words, *tiles) if is_cut_off(it)),
        *(f"sticks out: {name(it)}" for it in widgets if sticks_out(it)),
    ]


@pytest.fixture
def long_words(tmp_path, monkeypatch):
    """The code of a language that has been installed for this test."""
    pseudo_language.install(tmp_path, monkeypatch)
    return pseudo_language.CODE


@pytest.mark.parametrize("screen", SCREENS)
def test_long_words_are_everywhere_and_fit_a_small_laptop(launch, long_words, screen):
    app = open_in(long_words, SMALL_LAPTOP, launch, first_tab_for(screen))
    top = go_to(app, screen)
    faults = [f"not translated: {text}" for text in untranslated(app, top)] + clipped(top)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("screen", SCREENS)
def test_a_language_fits_the_smallest_window(launch, language, screen):
    app = open_in(language, SMALLEST_SIZE, launch, first_tab_for(screen))
    faults = clipped(go_to(app, screen))
    assert not faults, "\n".join(faults)


def test_the_checks_can_fail(launch, long_words):
    app = open_in(long_words, SMALL_LAPTOP, launch)
    stray = label("Forgotten words")
    stray.setParent(app.window)
    stray.setGeometry(-5, 0, 30, 20)
    stray.show()
    assert untranslated(app, app.window) == ["Forgotten words"]
    assert clipped(app.window) == [
        "cut off: Forgotten words",
        "sticks out: Forgotten words",
    ]
