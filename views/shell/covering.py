"""Finds whether something that floats over a page would hide a control or a score."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractItemView, QWidget

_TALLEST_DETAIL = 100  # a stage or a text is taller, and can spare a strip


def details_of(page: QWidget) -> list[QWidget]:
    """Return a page's lists and small widgets, such as buttons, but not what holds them."""
    children = page.findChildren(QWidget)
    return [child for child in children if child.isVisible() and _is_detail(child)]


def _is_detail(widget: QWidget) -> bool:
    is_small = widget.height() <= _TALLEST_DETAIL and widget.layout() is None
    return is_small or isinstance(widget, QAbstractItemView)


def seen_areas(widgets: Sequence[QWidget]) -> list[QRect]:
    """Return where in its window each widget can be seen."""
    return [
        widget.visibleRegion().boundingRect().translated(widget.mapTo(widget.window(), QPoint()))
        for widget in widgets
    ]


def hides_any(cover: QRect, areas: Sequence[QRect]) -> bool:
    """Return whether any of some areas lies under a cover."""
    return any(map(cover.intersects, areas))
