"""What the pointer does in the sandbox. A whole drag becomes one edit, when it is let go."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.models.geometry import Point
from funfair.models.level import arranging, edits, handles
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.selection import Band, ItemSelection
from funfair.views.editing.grips import Grips
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.palette import LINK, SEVERAL, Tool
from funfair.views.editing.scene import REACH, SandboxScene


class SandboxPointer(QObject):
    """Places, selects, moves, resizes, turns and links items.

    A press chooses the gesture, as two functions: `_drag` is called with each place that the
    pointer moves to, and `_drop` with the place where it is released.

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
        self._selected_before: set[int] = set()
        self._drag: Callable[[QPointF], None] | None = None
        self._drop: Callable[[QPointF], None] = self._put_down
        page.stage.pointer_pressed.connect(self._pressed)
        page.stage.pointer_moved.connect(self._moved)
        page.stage.pointer_released.connect(self._released)
        page.stage.drag_cancelled.connect(self._give_up_drag)

    @property
    def tool(self) -> Tool:
        """The tool that is chosen in the palette."""
        return self._page.palette_list.tool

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

    @property
    def _is_adding(self) -> bool:
        return self._page.stage.shift or self.tool == SEVERAL

    def _pressed(self, point: QPointF) -> None:
        self._page.properties.commit()
        tool = self.tool
        self._start = point
        self._has_moved = False
        self._selected_before = set(self._selection.indexes)
        self._drop = self._put_down
        index = self._scene.index_at(point, self._page.stage.pixel)
        grips = self._grips()
        if tool == LINK and index is not None and self._editor.level.items[index].LINKS_TO:
            self.selected.emit({index})
            self._drag = partial(self._stretch_band, is_link=True)
            self._drop = partial(self._link, index)
        elif not isinstance(tool, str):
            self._begin_placing(tool, point)
        elif handle := grips.handle_at(_point(point)):
            (selected_index,) = self._selection.indexes
            self._drag = partial(self._resize, selected_index, handle)
            self._drop = partial(self._put_down_or_pick, index)
        elif grips.is_on_knob(_point(point)):
            self._drag = self._turn
            self._drop = partial(self._put_down_or_pick, index)
        elif index is not None:
            self._begin_moving(index)
        else:
            kept = set(self._selection.indexes) if self._is_adding else set()
            self.selected.emit(kept)
            self._drag = self._stretch_band
            self._drop = partial(self._select_band, kept)

    def _moved(self, point: QPointF) -> None:
        if self._drag is None:
            return
        if (point - self._start).manhattanLength() > REACH * self._page.stage.pixel:
            self._has_moved = True
        if self._has_moved:
            self._drag(point)

    def _released(self, point: QPointF) -> None:
        if self._drag is not None:
            self._drop(point)
            self.cancel()

    def _give_up_drag(self) -> None:
        """Leave all as it was before the press: its finger turns out to be half of a pinch."""
        if self._drag is not None:
            self.cancel()
            self.selected.emit(self._selected_before)

    def _selected_items(self) -> dict[int, Item]:
        return {index: self._editor.level.items[index] for index in self._selection.indexes}

    def _grips(self) -> Grips:
        items = list(self._selected_items().values()) if self._selection.has_handles else []
        return self._scene.grips(items, self._page.stage.pixel)

    def _turn(self, point: QPointF) -> None:
        selected = self._selected_items()
        items = list(selected.values())
        degrees = arranging.dragged_turn(items, _point(self._start), _point(point), self._snap)
        self._lift(dict(zip(selected, arranging.turned(items, degrees), strict=True)))

    def _resize(self, index: int, handle: handles.Handle, point: QPointF) -> None:
        """Move a side or corner as far as the pointer has moved, which may be some way off it."""
        item = self._editor.level.items[index]
        place = QPointF(*handles.handle_place(item.frame(), handle)) + point - self._start
        self._lift({index: handles.pulled(item, handle, _point(place), self._snap)})

    def _begin_moving(self, index: int) -> None:
        if index in self._selection.indexes:
            self._drop = partial(self._put_down_or_pick, index)
        else:
            self._pick(index)
        self._drag = partial(self._move, self._editor.level.items[index])

    def _put_down_or_pick(self, index: int | None, end: QPointF) -> None:
        """End a drag. If it was only a click, pick the item under it, even through a handle."""
        if index is not None and not self._has_moved:
            self._pick(index)
        self._put_down(end)

    def _pick(self, index: int) -> None:
        """Select one item; while adding to the selection, put it in or take it out."""
        self.selected.emit(self._selection.indexes ^ {index} if self._is_adding else {index})

    def _move(self, held: Item, point: QPointF) -> None:
        offset = point - self._start
        across = handles.snapped(held.x + offset.x(), self._snap) - held.x
        down = handles.snapped(held.y + offset.y(), self._snap) - held.y
        selected = self._selected_items()
        self._lift({index: handles.moved(item, across, down) for index, item in selected.items()})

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
            placed = self._selection.lifted[index]
            if not self._scene.shows_any_of(placed):
                return
            level, new_indexes = edits.added(self._editor.level, [placed])
            self.edited.emit(level, new_indexes)
            if kind.UNIQUE:
                self._page.palette_list.choose_select()

        self._drag = draw_out
        self._drop = add
        self._lift({index: item})

    def _lift(self, items: Mapping[int, Item]) -> None:
        """Show some items as the drag has them, by index, without editing the level yet."""
        self._selection.lifted = items
        self._scene.show_selection()

    def _stretch_band(self, point: QPointF, is_link: bool = False) -> None:
        self._selection.band = Band(_point(self._start), _point(point), is_link)
        self._scene.show_selection()

    def _select_band(self, kept: set[int], point: QPointF) -> None:
        self.selected.emit(kept | self._scene.indexes_in(QRectF(self._start, point).normalized()))

    def _link(self, source: int, point: QPointF) -> None:
        level = self._editor.level
        target = self._scene.index_at(point, self._page.stage.pixel)
        if target is None or target == source:
            return
        if edits.can_link(level.items[source], level.items[target]):
            self.edited.emit(edits.linked(level, source, target), {source, target})


def _point(point: QPointF) -> Point:
    return point.x(), point.y()
