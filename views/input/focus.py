"""Moves the focus by direction, for the arrows and a gamepad."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

_SIDEWAYS_PENALTY = 3


def focus_toward(current: QWidget, others: Iterable[QWidget], across: int, down: int) -> bool:
    """Give the focus to the nearest of some widgets in a direction; return whether there is one."""
    here = _place(current)
    distances = {}
    for other in others:
        there = _place(other)
        # From edge to edge, or a wide button would be passed over for a narrow one beyond it.
        gap_x = max(there.left() - here.right(), here.left() - there.right())
        gap_y = max(there.top() - here.bottom(), here.top() - there.bottom())
        ahead = gap_x if across else gap_y
        aside = gap_y if across else gap_x
        offset = there.center() - here.center()
        is_that_way = ahead > 0 and offset.x() * across + offset.y() * down > 0
        if is_that_way and other.isVisible() and other.isEnabled():
            distance = ahead + _SIDEWAYS_PENALTY * max(aside, 0)
            distances[other] = (distance, offset.manhattanLength())  # the centres settle a tie
    if not distances:
        return False
    show_focus(min(distances, key=lambda widget: distances[widget]))
    return True


def show_focus(widget: QWidget) -> None:
    """Give a widget the focus, with its ring, and scroll it into view."""
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    for area in widget.window().findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget)


def _place(widget: QWidget) -> QRect:
    return QRect(widget.mapToGlobal(QPoint()), widget.size())
