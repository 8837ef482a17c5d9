"""Menus of commands that belong to one part of a page, and have keys there."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.widgets.controls import menu_text


def add_action(
    menu: QMenu, text: str, act: Callable[[], object], keys: str, key_takers: Sequence[QWidget]
) -> QAction:
    """Add a line to a menu. Its keys work while one of `key_takers` has the focus."""
    action = menu.addAction(menu_text(text))
    action.triggered.connect(lambda: act())
    action.setShortcut(keys)
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.setShortcutVisibleInContextMenu(True)
    for widget in key_takers:
        widget.addAction(action)
    return action


def add_align_menu(
    menu: QMenu,
    add: Callable[[QMenu, str, Callable[[], object]], object],
    align: Callable[[int, float], object],
) -> None:
    """Offer the six ways to line things up: an axis, and a share of the way along it."""
    submenu = menu.addMenu(tr("Align"))
    sides = (
        (tr("Left", "align"), tr("Centre", "align"), tr("Right", "align")),
        (tr("Top", "align"), tr("Middle", "align"), tr("Bottom", "align")),
    )
    for axis, names in enumerate(sides):
        submenu.addSeparator()
        for name, share in zip(names, (0, 1 / 2, 1), strict=True):
            add(submenu, name, partial(align, axis, share))
