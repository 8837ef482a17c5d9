"""Looks over a screen: its controls, and whatever is cut off, overlaps or is too small."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QWindowStateChangeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QTabBar,
    QWidget,
)

from funfair.views.stage.stage import Stage
from funfair.views.style.lettering import Title
from funfair.views.style.theme import FINGER_WIDTH, font
from funfair.views.widgets.tile import TileButton

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
)
MOST_LAYOUT_ROUNDS = 10
TABLET = QSize(1200, 800)


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def is_viewport(widget):
    parent = widget.parentWidget()
    return isinstance(parent, Stage) and widget is parent.viewport()


def controls(top):
    """Return what a user can work, leaving out the inner parts of a control."""
    return [
        each
        for each in top.findChildren(QWidget)
        if each.isVisible()
        and (isinstance(each, CONTROLS) or each.focusPolicy() & Qt.FocusPolicy.TabFocus)
        and not isinstance(each, QHeaderView)
        and not is_viewport(each)
        and not any(isinstance(parent, CONTROLS) for parent in ancestors(each))
    ]


def name(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def describe(widget):
    return f"{type(widget).__name__} {name(widget)!r}"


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


def fill_screen(app, size=TABLET, is_full=True):
    """The offscreen platform's screen is 800 by 800, so the window is only told that it is full."""
    app.monkeypatch.setattr(type(app.window), "isFullScreen", lambda _: is_full)
    QApplication.sendEvent(app.window, QWindowStateChangeEvent(app.window.windowState()))
    app.window.resize(size)
    shown(app.window)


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


def is_squashed(widget):
    """Whether a layout has given it less height than it needs."""
    if isinstance(widget, QAbstractButton | QComboBox | QAbstractSpinBox | QLineEdit | QLabel):
        needed = widget.minimumHeight() or widget.minimumSizeHint().height()
        return widget.height() < min(needed, widget.maximumHeight())
    return False


def sticks_out(widget, screen):
    """Whether it reaches past what holds it. A scroll area's contents may be longer than it."""
    parent = widget.parentWidget()
    if widget.isWindow() or isinstance(widget, QMenu):
        return widget.size().boundedTo(screen) != widget.size()
    area = parent.parentWidget()
    if isinstance(area, QScrollArea):
        return widget.width() > parent.width()
    is_scrolled = isinstance(area, QAbstractScrollArea) and not isinstance(area, Stage)
    return not is_scrolled and not parent.rect().contains(widget.geometry())


def laid_out_by(layout):
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item.widget() is None and item.layout() is not None:
            yield from laid_out_by(item.layout())
        elif item.widget() is not None and item.widget().isVisible():
            yield item.widget()


def overlaps(widgets):
    """Yield the pairs that a layout with too little room has put on top of one another."""
    for widget in widgets:
        if widget.layout() is not None:
            for first, second in combinations(laid_out_by(widget.layout()), 2):
                if first.geometry().intersects(second.geometry()):
                    yield first, second


def words_on(widget):
    text = widget.text() if isinstance(widget, QLabel) else name(widget)
    return text or type(widget).__name__


def clipped(top, screen):
    """Return what can't be seen whole, on a screen of some size."""
    widgets = [widget for widget in shown(top) if not widget.size().isEmpty()]
    with_words = [
        widget
        for widget in widgets
        if not isinstance(widget, QLabel | QAbstractButton)
        or widget.text()
        or isinstance(widget, TileButton)
    ]
    return [
        *(f"cut off: {words_on(widget)}" for widget in with_words if is_cut_off(widget)),
        *(f"squashed: {words_on(widget)}" for widget in widgets if is_squashed(widget)),
        *(f"sticks out: {words_on(widget)}" for widget in widgets if sticks_out(widget, screen)),
        *(f"overlap: {words_on(one)}, {words_on(other)}" for one, other in overlaps(widgets)),
    ]


def targets(top):
    """Yield the name and size of each thing that a finger may have to hit."""
    for control in controls(top):
        if control.isEnabled():
            yield describe(control), control.size()
        if isinstance(control, QAbstractItemView) and control.model().rowCount():
            first = control.model().index(0, 0)
            is_passive = control.selectionMode() == QAbstractItemView.SelectionMode.NoSelection
            if not is_passive and not control.visualRect(first).isEmpty():
                yield f"a row of {describe(control)}", control.visualRect(first).size()
    for bar in filter(QWidget.isVisible, top.findChildren(QMenuBar)):
        yield from ((menu.text(), bar.actionGeometry(menu).size()) for menu in bar.actions())
    for bar in filter(QWidget.isVisible, top.findChildren(QTabBar)):
        for index in filter(bar.isTabVisible, range(bar.count())):
            yield bar.tabText(index), bar.tabRect(index).size()


def too_small_for_a_finger(top):
    finger = QSize(FINGER_WIDTH, FINGER_WIDTH)
    return [
        f"too small: {words}, {size.width()}×{size.height()}"
        for words, size in targets(top)
        if size.expandedTo(finger) != size
    ]
