"""What the pointer does in the sandbox. A whole drag becomes one edit, when it is let go."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.models.geometry import Point
from funfair.models.level import arranging, edits, handles
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.selection import Band, ItemSelection
from funfair.views.editing.page import LINK, SandboxPage, Tool
from funfair.views.editing.scene import HANDLE_RADIUS, KNOB_RADIUS, SandboxScene

# In screen pixels: how near counts as on, and how far a press must go to be a drag.
_REACH = 4


class SandboxPointer(QObject):
    """Places, selects, moves, resizes, turns and links.

    Attributes:
        edited: Emitted with the new level and what is selected in it.
        selected: Emitted with a new selection.
    """

    edited = Signal(object, object)
    selected = Signal(object)

    def __init__(
        self,
        editor: LevelEditor[TimedLevel],
        page: SandboxPage,
        scene: SandboxScene,
        selection: ItemSelection,
    ) -> None:
        super().__init__(editor)
        self._editor = editor
        self._page = page
        self._scene = scene
        self._selection = selection
        self._start = QPointF()
        self._has_moved = False
        self._drag: Callable[[QPointF], None] | None = None
        self._drop: Callable[[QPointF], None] = self._put_down
        page.stage.pointer_pressed.connect(self._pressed)
        page.stage.pointer_moved.connect(self._moved)
        page.stage.pointer_released.connect(self._released)

    @property
    def tool(self) -> Tool:
        """What is chosen in the palette."""
        return self._page.tools[max(self._page.palette_list.currentRow(), 0)]

    def cancel(self) -> None:
        """Drop a gesture that is under way, changing nothing."""
        self._drag = None
        self._selection.band = None
        self._lift({})

    def place_at(self, point: QPointF) -> None:
        """Place the palette's item, as a click on open ground would."""
        if not isinstance(self.tool, str):
            self._begin_placing(self.tool, point)
            self._released(point)

    @property
    def _snap(self) -> bool:
        return self._page.snap.isChecked()

    def _pressed(self, point: QPointF) -> None:
        self._page.properties.commit()
        scene = self._scene
        tool = self.tool
        self._start = point
        self._has_moved = False
        self._drop = self._put_down
        index = scene.index_at(point, _REACH * self._page.stage.pixel)
        item = None if index is None else self._editor.level.items[index]
        if tool == LINK and index is not None and item is not None and item.LINKS_TO:
            self.selected.emit({index})
            self._drag = partial(self._stretch, is_link=True)
            self._drop = partial(self._link, index)
        elif not isinstance(tool, str):
            self._begin_placing(tool, point)
        elif grabbed := self._handle_at(point):
            self._drag = partial(self._pull, *grabbed)
        elif self._is_on_knob(point):
            self._drag = self._turn
        elif index is not None:
            self._begin_moving(index)
        else:
            kept = set(self._selection.indexes) if self._page.stage.shift else set()
            self.selected.emit(kept)
            self._drag = self._stretch
            self._drop = partial(self._select_band, kept)

    def _moved(self, point: QPointF) -> None:
        if self._drag is not None:
            is_far = (point - self._start).manhattanLength() > _REACH * self._page.stage.pixel
            self._has_moved = self._has_moved or is_far
            if self._has_moved:
                self._drag(point)

    def _released(self, point: QPointF) -> None:
        if self._drag is not None:
            self._drop(point)
            self.cancel()

    def _handle_at(self, point: QPointF) -> tuple[int, handles.Handle] | None:
        if len(self._selection.indexes) != 1 or not self._selection.has_handles:
            return None
        (index,) = self._selection.indexes
        pixel = self._page.stage.pixel
        item = self._editor.level.items[index]
        frame = item.frame()
        here = _point(point)
        gaps = {
            handle: math.dist(here, handles.handle_place(frame, handle))
            for handle in handles.handles_of(item)
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        # On something tiny, a press nearer the middle than any handle is meant to move it.
        reach = min((HANDLE_RADIUS + _REACH) * pixel, math.dist(here, (frame.x, frame.y)))
        return (index, nearest) if nearest and gaps[nearest] < reach else None

    def _selected(self) -> dict[int, Item]:
        return {index: self._editor.level.items[index] for index in self._selection.indexes}

    def _is_on_knob(self, point: QPointF) -> bool:
        pixel = self._page.stage.pixel
        knob = self._scene.knob_of(list(self._selected().values()), pixel)
        reach = (KNOB_RADIUS + _REACH) * pixel
        return bool(
            self._selection.has_handles and knob and math.dist(_point(point), knob[1]) < reach
        )

    def _turn(self, point: QPointF) -> None:
        selected = self._selected()
        items = list(selected.values())
        degrees = arranging.dragged_turn(items, _point(self._start), _point(point), self._snap)
        self._lift(dict(zip(selected, arranging.turned(items, degrees), strict=True)))

    def _pull(self, index: int, handle: handles.Handle, point: QPointF) -> None:
        item = self._editor.level.items[index]
        self._lift({index: handles.pulled(item, handle, _point(point), self._snap)})

    def _begin_moving(self, index: int) -> None:
        selection = set(self._selection.indexes)
        if self._page.stage.shift:
            self.selected.emit(selection ^ {index})
        elif index not in selection:
            self.selected.emit({index})
        if index in self._selection.indexes:
            self._drag = partial(self._move, self._editor.level.items[index])
            self._drop = partial(self._put_down_or_single_out, index)

    def _put_down_or_single_out(self, index: int, end: QPointF) -> None:
        if not (self._has_moved or self._page.stage.shift):
            self.selected.emit({index})
        self._put_down(end)

    def _move(self, held: Item, point: QPointF) -> None:
        way = point - self._start
        items = self._editor.level.items
        across = handles.snapped(held.x + way.x(), self._snap) - held.x
        down = handles.snapped(held.y + way.y(), self._snap) - held.y
        self._lift({n: handles.moved(items[n], across, down) for n in self._selection.indexes})

    def _put_down(self, _end: QPointF) -> None:
        if self._selection.lifted:
            self.edited.emit(
                edits.replaced(self._editor.level, self._selection.lifted),
                set(self._selection.lifted),
            )

    def _begin_placing(self, kind: type[Item], point: QPointF) -> None:
        item = handles.centred(edits.new_item(self._editor.level, kind), _point(point), self._snap)
        index = len(self._editor.level.items)

        def draw_out(end: QPointF) -> None:
            if kind.UNIQUE:
                self._lift({index: handles.centred(item, _point(end), self._snap)})
            else:
                self._lift({index: handles.spanning(item, _point(point), _point(end), self._snap)})

        def add(_end: QPointF) -> None:
            self.edited.emit(*edits.added(self._editor.level, [self._selection.lifted[index]]))
            if kind.UNIQUE:
                self._page.palette_list.setCurrentRow(0)

        self._drag = draw_out
        self._drop = add
        self._lift({index: item})

    def _lift(self, items: Mapping[int, Item]) -> None:
        self._selection.lifted = items
        self._scene.show_selection()

    def _stretch(self, point: QPointF, is_link: bool = False) -> None:
        self._selection.band = Band(_point(self._start), _point(point), is_link)
        self._scene.show_selection()

    def _select_band(self, kept: set[int], point: QPointF) -> None:
        self.selected.emit(kept | self._scene.indexes_in(QRectF(self._start, point).normalized()))

    def _link(self, source: int, point: QPointF) -> None:
        level = self._editor.level
        target = self._scene.index_at(point, _REACH * self._page.stage.pixel)
        if (
            target is not None
            and target != source
            and edits.can_link(level.items[source], level.items[target])
        ):
            self.edited.emit(edits.linked(level, source, target), {source, target})


def _point(point: QPointF) -> Point:
    return point.x(), point.y()
