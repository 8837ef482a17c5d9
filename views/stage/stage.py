"""The stage: one view for every tab, with a fixed logical size, a prompt and cards."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from funfair.views.input.announcements import announce
from funfair.views.input.keyboard import COMMAND_MODIFIERS, keyboard
from funfair.views.stage.card_layer import CardLayer
from funfair.views.stage.cards import Card
from funfair.views.stage.fade_overlay import FadeOverlay
from funfair.views.style.theme import SMOOTH, look
from funfair.views.widgets.controls import draw_ring, label

CORNER_RADIUS = 16

_PROMPT_MARGIN = 18
_PROMPT_ROWS = 3
_CORNER_CONTROL = 0.45  # places a curve's control points so that it is nearly a quarter circle


class Layer(QGraphicsItem):
    """An item that a function paints. A `still` layer is painted once for each size."""

    def __init__(
        self, area: QRectF, paint: Callable[[QPainter], None], still: bool = False
    ) -> None:
        super().__init__()
        self._area = area
        self._paint = paint
        if still:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_area(self, area: QRectF) -> None:
        """Change the part of the scene that the layer covers."""
        self.prepareGeometryChange()
        self._area = area
        self.update()

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        self._paint(painter)


class StageScene(QGraphicsScene):
    """A scene for a `Stage`."""

    def update_whole(self) -> None:
        """Have the whole scene painted again.

        Qt forgets an `update()` with no rectangle if any part of the view is painted first.
        """
        self.update(self.sceneRect())


class OpaqueScene(StageScene):
    """A scene that paints every pixel of its area, so the stage needn't be cleared under it."""


class Stage(QGraphicsView):
    """Shows a scene, scaled with its aspect kept, and reports keys and the pointer.

    Pointer and finger signals give scene coordinates. Key signals give a `Keystroke`. Whatever lies
    over the picture is a child of the viewport, since a screen reader finds no other.

    Attributes:
        takes_fingers: Whether each finger is reported, with its number. If not, a finger is a
            pointer that can also scroll and open menus.
        covered: The parts of the scene that controls lie over, which a prompt keeps off.
    """

    key_pressed = Signal(object)
    key_repeated = Signal(object)
    pointer_pressed = Signal(QPointF)
    pointer_moved = Signal(QPointF)
    pointer_released = Signal(QPointF)
    finger_pressed = Signal(int, QPointF)
    finger_moved = Signal(int, QPointF)
    finger_lifted = Signal(int, QPointF)
    fitted = Signal()

    def __init__(self, name: str, rounded: bool = True) -> None:
        """Make an empty stage, with a name for screen readers."""
        super().__init__()
        self.zoom: float | None = None
        self.takes_fingers = False
        self.covered: Sequence[QRectF] = ()
        self._rounded = rounded
        self._ringed = False
        self._kept_in_view: Sequence[QRectF] = ()
        self._scene: QGraphicsScene | None = None
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every widget class
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHints(SMOOTH)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)  # files are dropped on the window
        self.setMouseTracking(True)
        self.setMinimumSize(240, 160)
        self._dissolve = FadeOverlay(self.viewport())
        self.prompt = label(role="prompt", centred=True)
        self.prompt.setParent(self.viewport())
        self.prompt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.prompt.hide()
        self.cards = CardLayer(self.viewport())
        self.set_zoom(None)

    def show_scene(self, scene: QGraphicsScene) -> None:
        """Show a scene; its `sceneRect` is the logical size."""
        self._scene = scene  # a view doesn't own its scene
        self.setScene(scene)
        is_opaque = isinstance(scene, OpaqueScene)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, is_opaque)
        self.fit()

    def set_zoom(self, zoom: float | None) -> None:
        """Show the scene at a scale, with scroll bars if need be; None fits it to the stage."""
        self.zoom = zoom
        policy = Qt.ScrollBarPolicy
        bars = policy.ScrollBarAlwaysOff if zoom is None else policy.ScrollBarAsNeeded
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        self.fit()

    def set_rounded(self, rounded: bool) -> None:
        """Round the picture's corners, or leave them square."""
        self._rounded = rounded
        self.fit()

    def fit(self) -> None:
        """Scale the scene, and lay the prompt and cards over it."""
        area = self.sceneRect()
        if not area.isEmpty():
            scale = self.zoom or min(self.width() / area.width(), self.height() / area.height())
            self.setTransform(QTransform.fromScale(scale, scale))
        self.cards.cover(self.picture_rect(), self._rounded)
        self.cards.setGeometry(self.rect())
        self._place_prompt()
        self.fitted.emit()

    def picture_rect(self) -> QRectF:
        """Return the part of the stage that the scene fills."""
        return self.viewportTransform().mapRect(self.sceneRect()) & QRectF(self.rect())

    def dissolve(self) -> None:
        """Let the picture fade softly into whatever is shown next."""
        self._dissolve.begin()

    def show_card(self, card: Card | None) -> None:
        """Put up a card, or with None take it down and give the keys back to the game."""
        if card is not None:
            self.cards.show_card(card)
        elif self.cards.card is not None:
            self.cards.clear(self)
            self.take_focus()

    def show_prompt(self, text: str, keep_in_view: Sequence[QRectF] = ()) -> None:
        """Show a line over the picture without stopping play; an empty one hides it.

        The prompt stands at the bottom, unless it would hide fewer of `keep_in_view` elsewhere.
        """
        if text != self.prompt.text():
            announce(self, text)
        self.prompt.setText(text)
        self._kept_in_view = keep_in_view
        self.prompt.setVisible(bool(text))
        self._place_prompt()

    def take_focus(self) -> None:
        """Give the keyboard to the card if there is one, and otherwise to the game."""
        if self.cards.card is None:
            self.setFocus()
        else:
            self.cards.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Report a key, rather than scroll."""
        keyboard.note(event)
        stroke = keyboard.stroke(event)
        if self.cards.card is not None:
            self.cards.take_focus()
            self.cards.keyPressEvent(event)  # a click on the card had left the focus here
        elif event.modifiers() & COMMAND_MODIFIERS:
            return
        elif keyboard.is_repeat(event):
            self.key_repeated.emit(stroke)
        else:
            self.key_pressed.emit(stroke)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        keyboard.note(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show a ring to someone who came by Tab; in ordinary play it would only distract."""
        reasons = Qt.FocusReason
        self._ringed = event.reason() in (reasons.TabFocusReason, reasons.BacktabFocusReason)
        self.viewport().update()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._ringed = False
        self.viewport().update()
        super().focusOutEvent(event)

    def scene_point(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        """Return where an event happened in the scene, to a fraction of a pixel."""
        return self.in_scene(event.position())

    def in_scene(self, place: QPointF) -> QPointF:
        """Return where a place in the viewport is in the scene."""
        to_scene, _ = self.viewportTransform().inverted()
        point: QPointF = to_scene.map(place)
        return point

    def press_finger(self, number: int, place: QPointF) -> None:
        """Report that a finger has come down, and take the keys as a click would."""
        self.take_focus()
        self.finger_pressed.emit(number, self.in_scene(place))

    def move_finger(self, number: int, place: QPointF) -> None:
        """Report that a finger has moved."""
        self.finger_moved.emit(number, self.in_scene(place))

    def lift_finger(self, number: int, place: QPointF) -> None:
        """Report that a finger has gone."""
        self.finger_lifted.emit(number, self.in_scene(place))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.cards.card is None:
            self.pointer_pressed.emit(self.scene_point(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count the second of two quick presses as a press."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer_moved.emit(self.scene_point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer_released.emit(self.scene_point(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scroll only when zoomed."""
        if self.zoom is not None:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.viewport().update()
        super().changeEvent(event)

    def drawForeground(self, painter: QPainter, rect: QRectF | object) -> None:
        """Frame the picture, which also hides whatever strays outside it."""
        picture = self.viewportTransform().mapRect(self.sceneRect()).toRect()
        whole = self.viewport().rect()
        color = QColor(look.theme.window)
        painter.save()
        painter.resetTransform()
        # Four bars and four corners: one path with a hole would be filled far more slowly.
        painter.fillRect(0, 0, whole.width(), picture.top(), color)
        painter.fillRect(0, picture.bottom() + 1, whole.width(), whole.height(), color)
        painter.fillRect(0, 0, picture.left(), whole.height(), color)
        painter.fillRect(picture.right() + 1, 0, whole.width(), whole.height(), color)
        if self._rounded:
            for corner in _corners(picture):
                painter.fillPath(corner, color)
        if self._ringed:
            # Two colours, so that it shows on any picture.
            area = QRectF(picture & whole)
            radius = CORNER_RADIUS if self._rounded else 0
            draw_ring(painter, area, look.theme.focus, radius)
            draw_ring(painter, area.adjusted(2, 2, -2, -2), look.theme.panel, max(radius - 2, 0))
        painter.restore()

    def _place_prompt(self) -> None:
        picture = self.picture_rect()
        self.prompt.setWordWrap(False)
        size = self.prompt.sizeHint()
        widest = max(int(picture.width()) - 2 * _PROMPT_MARGIN, 1)
        if size.width() > widest:
            self.prompt.setWordWrap(True)
            size.setWidth(widest)
            size.setHeight(self.prompt.heightForWidth(widest))
        self.prompt.resize(size)
        left = picture.center().x() - size.width() / 2
        places = []
        for number in range(_PROMPT_ROWS):
            inset = _PROMPT_MARGIN + number * size.height()
            places.append(QRectF(QPointF(left, picture.bottom() - inset - size.height()), size))
            places.append(QRectF(QPointF(left, picture.top() + inset), size))
        kept = [self.viewportTransform().mapRect(area) for area in self._kept_in_view]
        covered = [self.viewportTransform().mapRect(area) for area in self.covered]

        def areas_hidden_by(place: QRectF) -> tuple[bool, int]:
            hides_a_control = any(place.intersects(area) for area in covered)
            return hides_a_control, len([area for area in kept if place.intersects(area)])

        best = min(places, key=areas_hidden_by)
        self.prompt.move(best.topLeft().toPoint())


@lru_cache(maxsize=4)
def _corners(area: QRect) -> list[QPainterPath]:
    """Return the four slivers that are painted over a picture to round its corners."""
    picture = QRectF(area)
    corners = []
    for x, across in ((picture.left(), CORNER_RADIUS), (picture.right(), -CORNER_RADIUS)):
        for y, down in ((picture.top(), CORNER_RADIUS), (picture.bottom(), -CORNER_RADIUS)):
            path = QPainterPath(QPointF(x, y))
            path.lineTo(x + across, y)
            path.cubicTo(
                x + across * _CORNER_CONTROL, y, x, y + down * _CORNER_CONTROL, x, y + down
            )
            corners.append(path)
    return corners
