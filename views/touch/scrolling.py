"""Makes any scroll area follow a finger, and glide on after it."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QScrollEvent, QScrollPrepareEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QGraphicsView,
    QHeaderView,
    QScrollBar,
    QScroller,
    QScrollerProperties,
    QWidget,
)

from funfair.views.input.gestures import Stepped

_Metric = QScrollerProperties.ScrollMetric
_NO_OVERSHOOT = QScrollerProperties.OvershootPolicy.OvershootAlwaysOff
_REST_MILLISECONDS = 100


class AreaScroller(QObject):
    """Joins Qt's `QScroller`, which counts in pixels, to scroll bars that may count in lines."""

    def __init__(self, area: QAbstractScrollArea) -> None:
        super().__init__(area)
        self._area = area
        self._clock = QElapsedTimer()
        self._clock.start()
        self._moved_at: int | None = None
        self._scroller = QScroller.scroller(self)
        properties = self._scroller.scrollerProperties()
        properties.setScrollMetric(_Metric.DragStartDistance, 0.0)  # the swipe has begun already
        properties.setScrollMetric(_Metric.HorizontalOvershootPolicy, _NO_OVERSHOOT)
        properties.setScrollMetric(_Metric.VerticalOvershootPolicy, _NO_OVERSHOOT)
        self._scroller.setScrollerProperties(properties)

    @property
    def is_gliding(self) -> bool:
        """Whether the area is still moving after a flick."""
        return self._scroller.state() == QScroller.State.Scrolling

    @property
    def is_held(self) -> bool:
        """Whether a finger is moving the area."""
        return self._scroller.state() in (QScroller.State.Pressed, QScroller.State.Dragging)

    def follow(self, step: QScroller.Input, on_screen: QPointF) -> None:
        """Take a press, a move or a release of the finger. Only a moving finger flicks."""
        now = self._clock.elapsed()
        self._scroller.handleInput(step, on_screen, now)
        is_at_rest = self._moved_at is None or now - self._moved_at > _REST_MILLISECONDS
        if step == QScroller.Input.InputRelease and is_at_rest:
            self.stop()  # Qt 6.8 would glide on at the last speed that it saw
        self._moved_at = now if step == QScroller.Input.InputMove else None

    def stop(self) -> None:
        """Stop where the area is."""
        self._scroller.stop()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QScrollPrepareEvent):
            self._describe_area(event)
            return True
        if isinstance(event, QScrollEvent):
            across, down = self._bars()
            across.setValue(across.minimum() + round(event.contentPos().x() / self._step(across)))
            down.setValue(down.minimum() + round(event.contentPos().y() / self._step(down)))
            return True
        return super().event(event)

    def _describe_area(self, event: QScrollPrepareEvent) -> None:
        across, down = self._bars()
        width = self._pixels_to(across, across.maximum())
        height = self._pixels_to(down, down.maximum())
        x = self._pixels_to(across, across.value())
        y = self._pixels_to(down, down.value())
        event.setViewportSize(QSizeF(self._area.viewport().size()))
        event.setContentPosRange(QRectF(0, 0, width, height))
        event.setContentPos(QPointF(x, y))
        event.accept()

    def _bars(self) -> tuple[QScrollBar, QScrollBar]:
        return self._area.horizontalScrollBar(), self._area.verticalScrollBar()

    def _pixels_to(self, bar: QScrollBar, value: int) -> float:
        return (value - bar.minimum()) * self._step(bar)

    def _step(self, bar: QScrollBar) -> float:
        """Return how many pixels one of a bar's units is. As a rule a page fills the viewport."""
        if isinstance(self._area, Stepped):
            return self._area.pixels_per_step(bar)
        viewport = self._area.viewport()
        is_vertical = bar is self._area.verticalScrollBar()
        length = viewport.height() if is_vertical else viewport.width()
        return max(length, 1) / max(bar.pageStep(), 1)


def scroller_of(area: QAbstractScrollArea) -> AreaScroller:
    """Return an area's scroller, making it at the first touch."""
    for child in area.children():
        if isinstance(child, AreaScroller):
            return child
    return AreaScroller(area)


def areas_round(widget: QWidget) -> list[QAbstractScrollArea]:
    """Return the scroll areas that a swipe on a widget could move, the innermost first."""
    areas = []
    holder: QWidget | None = widget
    while holder is not None and not holder.isWindow():
        holder = holder.parentWidget()
        if isinstance(holder, QGraphicsView) and widget is not holder.viewport():
            break  # what lies over a stage doesn't scroll with it
        if isinstance(holder, QAbstractScrollArea) and not isinstance(holder, QHeaderView):
            areas.append(holder)
    return areas


def can_scroll(area: QAbstractScrollArea, is_sideways: bool) -> bool:
    """Return whether an area has more to show in a direction."""
    bar = area.horizontalScrollBar() if is_sideways else area.verticalScrollBar()
    return bar.maximum() > bar.minimum()
