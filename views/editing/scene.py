"""The level being edited: its items, their links and handles, and the paths of runs."""

from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from funfair.models.geometry import Box, Point
from funfair.models.level import arranging, handles
from funfair.models.level.edits import added, links, replaced
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.proof import Path
from funfair.models.level.selection import Selection
from funfair.views.stage.stage import Layer, StageScene
from funfair.views.style.theme import CREAM, GOLD, INK, RED, SKY, faded

# In screen pixels, whatever the zoom.
HANDLE_RADIUS = 5
KNOB_LENGTH = 26
KNOB_RADIUS = 7

_MARGIN = 16
_OVERHANG = 40  # glows, claws and signs reach beyond an item's frame
_GRID_EVERY = 5
_MOST_PATCHES = 50
_WINNING_PATH = "#5BE3A0"


@frozen
class LevelPainters:
    """How a game draws its ground, and an item at rest, and whatever lies over them all.

    Attributes:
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
    """Resting items are a cached picture, so a drag costs the same however many there are.

    Attributes:
        culprits: The items that problems blame.
    """

    def __init__(self, painters: LevelPainters, level: TimedLevel, selection: Selection) -> None:
        super().__init__()
        self.level = level
        self.culprits: Collection[int] = ()
        self.winning_path: Path = ()
        self.last_try: Path = ()
        self._painters = painters
        self._selection = selection
        self._left_out: set[int] = set()  # of the cached picture
        self._grid = True
        self._areas: list[QRectF] = []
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
        if len(changed) > _MOST_PATCHES or evolve(before, items=()) != evolve(level, items=()):
            self._show_whole(level)
            return
        self.level = level
        self._links = links(level.items)
        self._areas += [QRectF()] * (len(level.items) - len(self._areas))
        for index in changed:
            self._repaint(self._areas[index])
            self._areas[index] = _area(level.items[index]) if index < len(level.items) else QRectF()
            self._repaint(self._areas[index])
        del self._areas[len(level.items) :]
        self.update_whole()

    def show_grid(self, grid: bool) -> None:
        """Draw the grid, or not."""
        self._grid = grid
        self._resting.update()

    def show_culprits(self, indexes: Collection[int]) -> None:
        """Outline the items that the level's problems blame."""
        self.culprits = indexes
        self.update_whole()

    def show_winning_path(self, path: Path) -> None:
        """Draw the path of the proof."""
        self.winning_path = path
        self.update_whole()

    def show_last_try(self, path: Path) -> None:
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

    def index_at(self, point: QPointF, slack: float) -> int | None:
        """Return the item at a place: the smallest, so that one inside a zone can be picked."""
        frames = {
            index: self.level.items[index].frame()
            for index, area in enumerate(self._areas)
            if area.contains(point)
        }
        hits = [
            n for n, frame in frames.items() if handles.holds(frame, (point.x(), point.y()), slack)
        ]
        return min(reversed(hits), key=lambda n: frames[n].width * frames[n].height, default=None)

    def indexes_in(self, band: QRectF) -> set[int]:
        """Return the items whose centres lie in a rectangle."""
        return {index for index, area in enumerate(self._areas) if band.contains(area.center())}

    def knob_of(self, items: Sequence[Item], pixel: float) -> tuple[Point, Point] | None:
        """Return where the knob that turns some items is rooted, and its place on the canvas."""
        area = self.sceneRect()
        rim = KNOB_RADIUS * pixel
        room = Box(area.left() + rim, area.top() + rim, area.right() - rim, area.bottom() - rim)
        return arranging.knob_of(items, KNOB_LENGTH * pixel, room)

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
        if not (inside := area & self.sceneRect()).isEmpty():
            self._resting.update(inside)

    def _item(self, index: int) -> Item:
        return self._selection.lifted.get(index) or self.level.items[index]

    def _paint_resting(self, painter: QPainter) -> None:
        wanted = painter.clipBoundingRect() if painter.hasClipping() else self.sceneRect()
        painter.fillRect(self.sceneRect(), QColor(INK))
        painter.save()
        self._painters.ground(painter, self.level)
        painter.restore()
        if self._grid:
            _paint_grid(painter, *self.level.size)
        shown = [
            self.level.items[index]
            for index, area in enumerate(self._areas)
            if area.intersects(wanted) and index not in self._left_out
        ]
        self._painters.paint_items(painter, self.level, shown)

    def _paint_top(self, painter: QPainter) -> None:
        selection = self._selection
        if selection.lifted:
            self._painters.paint_items(painter, self.level, list(selection.lifted.values()))
        if self._painters.overlay:
            new = [it for index, it in selection.lifted.items() if index >= len(self.level.items)]
            self._painters.overlay(painter, added(replaced(self.level, selection.lifted), new)[0])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        dashed = Qt.PenStyle.DashLine
        dotted = Qt.PenStyle.DotLine
        for path, color, style in (
            (self.last_try, SKY, dotted),
            (self.winning_path, _WINNING_PATH, None),
        ):
            _paint_lines(painter, path, color, style)
        frames = (
            (self._item(first).frame(), self._item(second).frame()) for first, second in self._links
        )
        _paint_lines(painter, [((a.x, a.y), (b.x, b.y)) for a, b in frames], CREAM, dashed)
        known = range(len(self.level.items))
        _paint_lines(
            painter, [_outline(self._item(n)) for n in self.culprits if n in known], RED, dashed
        )
        chosen = [self._item(n) for n in selection.indexes if n in known or n in selection.lifted]
        _paint_lines(painter, [_outline(item) for item in chosen], GOLD)
        if selection.has_handles:
            self._paint_handles(painter, chosen)
        painter.setPen(_screen_pen(GOLD, 2, dashed))
        painter.setBrush(faded(GOLD, 0.15))
        if band := selection.band:
            start = QPointF(*band.start)
            end = QPointF(*band.end)
            if band.is_link:
                painter.drawLine(start, end)
            else:
                painter.drawRect(QRectF(start, end).normalized())

    def _paint_handles(self, painter: QPainter, items: Sequence[Item]) -> None:
        pixel = 1 / painter.worldTransform().m11()
        if knob := self.knob_of(items, pixel):
            _paint_lines(painter, [knob], GOLD)
            _paint_handle(painter, knob[1], KNOB_RADIUS * pixel, GOLD)
        for handle in handles.handles_of(items[0]) if len(items) == 1 else ():
            place = handles.handle_place(items[0].frame(), handle)
            _paint_handle(painter, place, HANDLE_RADIUS * pixel, CREAM)


def _area(item: Item) -> QRectF:
    box = handles.bounds(item.frame())
    rim = _OVERHANG
    return QRectF(
        QPointF(box.left - rim, box.top - rim), QPointF(box.right + rim, box.bottom + rim)
    )


def _outline(item: Item) -> list[Point]:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return [handles.handle_place(item.frame(), corner) for corner in corners]


def _screen_pen(color: str | QColor, width: float, style: Qt.PenStyle | None = None) -> QPen:
    pen = QPen(QColor(color), width, style or Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    pen.setCosmetic(True)
    return pen


def _paint_lines(
    painter: QPainter,
    lines: Sequence[Sequence[Point]],
    color: str,
    style: Qt.PenStyle | None = None,
) -> None:
    """Draw light over dark, so that it shows on any ground."""
    polygons = [QPolygonF([QPointF(*point) for point in line]) for line in lines]
    for pen in (_screen_pen(faded(INK, 0.7), 4), _screen_pen(color, 2, style)):
        painter.setPen(pen)
        for polygon in polygons:
            painter.drawPolyline(polygon)


def _paint_handle(painter: QPainter, place: Point, radius: float, color: str) -> None:
    painter.setPen(_screen_pen(INK, 1.5))
    painter.setBrush(QColor(color))
    painter.drawEllipse(QPointF(*place), radius, radius)


def _paint_grid(painter: QPainter, width: int, height: int) -> None:
    step = handles.GRID * _GRID_EVERY
    painter.setPen(QPen(faded("#8888AA", 0.35), 0))
    painter.drawLines([QLineF(x, 0, x, height) for x in range(0, width + 1, step)])
    painter.drawLines([QLineF(0, y, width, y) for y in range(0, height + 1, step)])
