"""The level being edited: its items, their links and handles, and the paths of runs."""

from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from funfair.models.geometry import Point
from funfair.models.level import handles
from funfair.models.level.edits import added, links, replaced
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.proof import RunPath
from funfair.models.level.selection import Band, ItemSelection
from funfair.views.editing.grips import Grips
from funfair.views.stage.stage import Layer, StageScene
from funfair.views.style.theme import CREAM, GOLD, INK, RED, SKY, faded, look

REACH = 4
"""In screen pixels: how far a press may miss an item, and how far it must go to be a drag."""

_MARGIN = 16
_OVERHANG = 40  # glows, claws and signs reach beyond an item's frame
_GRID_STEPS_A_LINE = 5
_MOST_ITEMS_TO_REPAINT = 50  # if more have changed, the whole level is repainted
_GRID_COLOR = "#8888AA"
_WINNING_PATH_COLOR = "#5BE3A0"


@frozen
class LevelPainters:
    """The functions that draw a game's level in the sandbox.

    Attributes:
        ground: Draws a level's background.
        item: Draws one item at rest.
        overlay: Draws whatever lies over all of a level's items.
        together: Draws some of a level's items, in a game where their look depends on the level.
    """

    ground: Callable[[QPainter, Any], None]
    item: Callable[[QPainter, Any], None]
    overlay: Callable[[QPainter, Any], None] | None = None
    together: Callable[[QPainter, Any, Sequence[Any]], None] | None = None

    def paint_items(self, painter: QPainter, level: TimedLevel, items: Sequence[Item]) -> None:
        """Draw some items at rest."""
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        if self.together:
            self.together(painter, level, items)
        else:
            for item in items:
                self.item(painter, item)
        painter.restore()


class SandboxScene(StageScene):
    """The level, in two layers: the resting items, and all that a gesture may change.

    The resting items are a cached picture, so a drag costs the same however many there are.
    """

    def __init__(
        self, painters: LevelPainters, level: TimedLevel, selection: ItemSelection
    ) -> None:
        super().__init__()
        self.level = level
        self._culprits: Collection[int] = ()
        self.winning_path: RunPath = ()
        self.last_try: RunPath = ()
        self._painters = painters
        self._selection = selection
        self._left_out: set[int] = set()  # the lifted items, which the cached picture lacks
        self._shows_grid = True
        self._areas: list[QRectF] = []  # where each item may paint
        self._links: list[tuple[int, int]] = []
        self._resting = Layer(QRectF(), self._paint_resting, still=True)
        self._top = Layer(QRectF(), self._paint_top)
        self.addItem(self._resting)
        self.addItem(self._top)
        self._show_whole(level)

    def show_level(self, level: TimedLevel) -> None:
        """Show a level, repainting only round what has changed."""
        before = self.level
        pairs = enumerate(zip_longest(before.items, level.items))
        changed = [index for index, (old, new) in pairs if old is not new]
        has_same_header = evolve(before, items=()) == evolve(level, items=())
        if len(changed) > _MOST_ITEMS_TO_REPAINT or not has_same_header:
            self._show_whole(level)
            return
        self.level = level
        self._links = links(level.items)
        while len(self._areas) < len(level.items):
            self._areas.append(QRectF())
        for index in changed:
            self._repaint(self._areas[index])
            self._areas[index] = _area(level.items[index]) if index < len(level.items) else QRectF()
            self._repaint(self._areas[index])
        del self._areas[len(level.items) :]
        self.update_whole()

    def show_grid(self, grid: bool) -> None:
        """Draw the grid, or not."""
        self._shows_grid = grid
        self._resting.update()

    def show_culprits(self, indexes: Collection[int]) -> None:
        """Outline the items that the level's problems blame."""
        self._culprits = indexes
        self.update_whole()

    def show_winning_path(self, path: RunPath) -> None:
        """Draw the path of the proof."""
        self.winning_path = path
        self.update_whole()

    def show_last_try(self, path: RunPath) -> None:
        """Draw the path of the user's latest try."""
        self.last_try = path
        self.update_whole()

    def show_selection(self) -> None:
        """Draw the selection as it is now, and any lifted items in place of the level's."""
        lifted = set(self._selection.lifted)
        for index in self._left_out ^ lifted:
            if index < len(self._areas):
                self._repaint(self._areas[index])
        self._left_out = lifted
        self.update_whole()

    def index_at(self, point: QPointF, pixel: float) -> int | None:
        """Return the item that a press at a place picks. `pixel` is a screen pixel's size."""
        finger = look.target_size(0) * pixel
        near = QRectF(point, point).adjusted(-finger, -finger, finger, finger)
        frames = {
            index: self.level.items[index].frame()
            for index, area in enumerate(self._areas)
            if area.contains(point) or area.intersects(near)
        }
        return handles.picked(frames, (point.x(), point.y()), REACH * pixel, finger)

    def indexes_in(self, band: QRectF) -> set[int]:
        """Return the items whose centres lie in a rectangle."""
        return {index for index, area in enumerate(self._areas) if band.contains(area.center())}

    def shows_any_of(self, item: Item) -> bool:
        """Return whether an item would be in sight, and not wholly in the room round the level."""
        box = handles.bounds(item.frame())
        area = QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))
        return area.intersects(self.sceneRect())

    def grips(self, items: Sequence[Item], pixel: float) -> Grips:
        """Return the handles and the knob of some items."""
        return Grips(items, pixel, self.sceneRect())

    def _show_whole(self, level: TimedLevel) -> None:
        self.level = level
        self._links = links(level.items)
        self._areas = [_area(item) for item in level.items]
        area = QRectF(0, 0, *level.size).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self.setSceneRect(area)
        self._resting.set_area(area)
        self._top.set_area(area)

    def _repaint(self, area: QRectF) -> None:
        # Qt makes a picture as large as the area, however little of it is in the layer.
        inside = area.intersected(self.sceneRect())
        if not inside.isEmpty():
            self._resting.update(inside)

    def _item(self, index: int) -> Item:
        """Return an item as a drag has it, or else as the level has it."""
        if index in self._selection.lifted:
            return self._selection.lifted[index]
        return self.level.items[index]

    def _paint_resting(self, painter: QPainter) -> None:
        wanted = painter.clipBoundingRect() if painter.hasClipping() else self.sceneRect()
        painter.fillRect(self.sceneRect(), QColor(INK))
        painter.save()
        self._painters.ground(painter, self.level)
        painter.restore()
        if self._shows_grid:
            _paint_grid(painter, *self.level.size)
        shown = [
            self.level.items[index]
            for index, area in enumerate(self._areas)
            if area.intersects(wanted) and index not in self._left_out
        ]
        self._painters.paint_items(painter, self.level, shown)

    def _paint_top(self, painter: QPainter) -> None:
        selection = self._selection
        item_count = len(self.level.items)
        if selection.lifted:
            self._painters.paint_items(painter, self.level, list(selection.lifted.values()))
        if self._painters.overlay:
            self._painters.overlay(painter, self._level_as_dragged())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        _paint_lines(painter, self.last_try, SKY, Qt.PenStyle.DotLine)
        _paint_lines(painter, self.winning_path, _WINNING_PATH_COLOR)
        link_lines = [(self._centre(first), self._centre(second)) for first, second in self._links]
        _paint_lines(painter, link_lines, CREAM, Qt.PenStyle.DashLine)
        culprits = [self._item(index) for index in self._culprits if index < item_count]
        _paint_lines(painter, [_outline(item) for item in culprits], RED, Qt.PenStyle.DashLine)
        selected = [
            self._item(index)
            for index in selection.indexes
            if index < item_count or index in selection.lifted
        ]
        _paint_lines(painter, [_outline(item) for item in selected], GOLD)
        if selection.has_handles:
            self._paint_handles(painter, selected)
        if selection.band is not None:
            _paint_band(painter, selection.band)

    def _level_as_dragged(self) -> TimedLevel:
        """Return the level as it would be if the lifted items were put down now."""
        lifted = self._selection.lifted
        new_items = [item for index, item in lifted.items() if index >= len(self.level.items)]
        level, _ = added(replaced(self.level, lifted), new_items)
        return level

    def _centre(self, index: int) -> Point:
        frame = self._item(index).frame()
        return frame.x, frame.y

    def _paint_handles(self, painter: QPainter, items: Sequence[Item]) -> None:
        pixel = 1 / painter.worldTransform().m11()
        grips = self.grips(items, pixel)
        if grips.knob is not None:
            _foot, tip = grips.knob
            _paint_lines(painter, [grips.knob], GOLD)
            _paint_handle(painter, tip, grips.sizes.knob * pixel, GOLD)
        for handle, place in grips.handles.items():
            on_item = handles.handle_place(items[0].frame(), handle)
            if on_item != place:
                _paint_lines(painter, [(on_item, place)], CREAM, Qt.PenStyle.DotLine)
            _paint_handle(painter, place, grips.sizes.handle * pixel, CREAM)


def _area(item: Item) -> QRectF:
    box = handles.bounds(item.frame())
    top_left = QPointF(box.left - _OVERHANG, box.top - _OVERHANG)
    bottom_right = QPointF(box.right + _OVERHANG, box.bottom + _OVERHANG)
    return QRectF(top_left, bottom_right)


def _outline(item: Item) -> list[Point]:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return [handles.handle_place(item.frame(), corner) for corner in corners]


def _screen_pen(
    color: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> QPen:
    """Return a pen whose width is in screen pixels, whatever the zoom."""
    pen = QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap)
    pen.setCosmetic(True)
    return pen


def _paint_lines(
    painter: QPainter,
    lines: Sequence[Sequence[Point]],
    color: str,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    """Draw light lines over dark ones, so that they show on any ground."""
    polygons = [QPolygonF([QPointF(*point) for point in line]) for line in lines]
    for pen in (_screen_pen(faded(INK, 0.7), 4), _screen_pen(color, 2, style)):
        painter.setPen(pen)
        for polygon in polygons:
            painter.drawPolyline(polygon)


def _paint_handle(painter: QPainter, place: Point, radius: float, color: str) -> None:
    painter.setPen(_screen_pen(INK, 1.5))
    painter.setBrush(QColor(color))
    painter.drawEllipse(QPointF(*place), radius, radius)


def _paint_band(painter: QPainter, band: Band) -> None:
    painter.setPen(_screen_pen(GOLD, 2, Qt.PenStyle.DashLine))
    painter.setBrush(faded(GOLD, 0.15))
    start = QPointF(*band.start)
    end = QPointF(*band.end)
    if band.is_link:
        painter.drawLine(start, end)
    else:
        painter.drawRect(QRectF(start, end).normalized())


def _paint_grid(painter: QPainter, width: int, height: int) -> None:
    step = handles.GRID * _GRID_STEPS_A_LINE
    painter.setPen(QPen(faded(_GRID_COLOR, 0.35), 0))
    painter.drawLines([QLineF(x, 0, x, height) for x in range(0, width + 1, step)])
    painter.drawLines([QLineF(0, y, width, y) for y in range(0, height + 1, step)])
