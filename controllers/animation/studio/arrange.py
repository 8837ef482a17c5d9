"""The commands that act on the selected elements, by menu and by key."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from funfair.controllers.animation.studio.clipboard import ClipboardController
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.gestures import within
from funfair.controllers.animation.studio.kept_templates import tell_of_kept
from funfair.controllers.animation.studio.scenes.commands import SceneCommands
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.questions import Questions
from funfair.models.animation.editing import arranging, clipping, pasting, ungrouping
from funfair.models.animation.editing.handles import moved, own_offsets, rounded_to
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.views.animation.studio.places import decimals_in, sides_of
from funfair.views.widgets.menus import add_action, add_align_menu

_Change = Callable[[ScriptPatch, Sequence[int]], object]


class ArrangeController(QObject):
    """Each command acts on whatever is selected by the time that the text has been read."""

    def __init__(
        self,
        notices: Notices,
        questions: Questions,
        edits: EditController,
        clipboard: ClipboardController,
        scenes: SceneCommands,
    ) -> None:
        super().__init__(edits)
        self._notices = notices
        self._questions = questions
        self._edits = edits
        self._clipboard = clipboard
        self._scenes = scenes
        self._conditions: dict[QAction, Callable[[], bool]] = {}

    def fill_menu(self, menu: QMenu, key_takers: Sequence[QWidget]) -> None:
        """Add the commands to a menu. Their keys work while one of some widgets has the focus."""

        def add(
            to: QMenu,
            text: str,
            act: Callable[[], object],
            keys: str = "",
            enabled_if: Callable[[], bool] = self._is_anything_selected,
        ) -> None:
            action = add_action(to, text, act, keys, key_takers)
            self._conditions[action] = enabled_if

        add(menu, tr("Cut"), self.cut)
        add(menu, tr("Copy"), self.copy)
        add(menu, tr("Paste"), self.paste, enabled_if=lambda: True)
        add(menu, tr("Duplicate"), self.duplicate)
        add(menu, tr("Delete"), self.delete)
        menu.addSeparator()
        add(menu, tr("Group"), self.group, "Ctrl+G", lambda: bool(self._selected_shapes()))
        add(menu, tr("Ungroup"), self.ungroup, "Ctrl+Shift+G", self._is_a_group_selected)
        add(menu, tr("Clip by the Top Shape"), self.clip, enabled_if=self._can_clip)
        add(menu, tr("Release the Clip"), self.release, enabled_if=self._is_anything_clipped)
        menu.addSeparator()
        order = menu.addMenu(tr("Order"))
        add(order, tr("Bring to Front"), partial(self.reorder, math.inf), "Ctrl+Shift+Up")
        add(order, tr("Bring Forward"), partial(self.reorder, 1), "Ctrl+Up")
        add(order, tr("Send Back"), partial(self.reorder, -1), "Ctrl+Down")
        add(order, tr("Send to Back"), partial(self.reorder, -math.inf), "Ctrl+Shift+Down")
        add_align_menu(menu, add, self.align)
        self._edits.selection_changed.connect(self._enable)
        self._enable()

    def select_all(self) -> None:
        """Select all that is drawn in the entered group, or on the canvas, in this scene."""
        group = self._edits.selection.group
        tree = self._edits.animation.tree
        frame = self._edits.playback.frame
        members = [index for index in tree.drawn_members(group) if tree.is_in_time(index, frame)]
        self._edits.select(ElementSelection(tuple(members), group))

    def copy(self) -> None:
        """Put the selection on the clipboard."""
        self._clipboard.copy()

    def cut(self) -> None:
        """Copy and delete."""
        self.copy()
        self._change_or_else(self._scenes.delete, partial(self._delete, with_comments=True))

    def paste(self) -> None:
        """Add what is on the clipboard."""
        self._clipboard.paste()

    def duplicate(self) -> None:
        """Write the selection again."""
        self._change_or_else(self._scenes.duplicate, self._duplicate)

    def delete(self) -> None:
        """Take the selection out."""
        self._change_or_else(self._scenes.delete, self._delete)

    def group(self) -> None:
        """Put the selection in a new group, which turns about its middle."""

        def group(patch: ScriptPatch, indexes: Sequence[int]) -> None:
            arranging.group(patch, indexes, self._middle_of(indexes))

        self._change_shapes(group)

    def clip(self) -> None:
        """Group the selection, and show it only inside its top element."""

        def clip(patch: ScriptPatch, indexes: Sequence[int]) -> None:
            if self._can_clip():
                clipping.clip_by_top(patch, indexes, self._middle_of([max(indexes)]))

        self._change_shapes(clip)

    def release(self) -> None:
        """Show the whole of each selected element that is clipped."""
        self._change(clipping.release)

    def ungroup(self) -> None:
        """Take the selected group away, asking first if the film would change."""
        state = self._edits.state
        index = self._edits.selection.only
        if index is None or not self._is_a_group_selected() or not isinstance(state.text, UpToDate):
            return
        revision = state.revision
        if ungrouping.ungrouping_loses(state.text.script, index):
            question = tr(
                "This group has effects, copies or settings that its members can't take over. "
                "Without it, the film will change."
            )
            answers = {"ungroup": tr("Ungroup"), "cancel": tr("Cancel")}
            # The file may change on disk while the question stands.
            is_refused = self._questions.ask(question, answers) == "cancel"
            if is_refused or state.revision != revision:
                return
        box_of = self._edits.places().box
        self._edits.change(lambda patch: ungrouping.ungroup(patch, index, box_of), of=(index,))

    def reorder(self, steps: float) -> None:
        """Move the selection up past some of its siblings, or down."""
        self._change_shapes(lambda patch, indexes: arranging.reorder(patch, indexes, steps))

    def align(self, axis: int, share: float) -> None:
        """Line the selected elements up with each other; one alone, with the canvas."""

        def align(patch: ScriptPatch, indexes: Sequence[int]) -> None:
            places = self._edits.places()
            target = places.bounds(indexes) if len(indexes) > 1 else places.renderer.area
            boxes = [sides_of(places.bounds([index])) for index in indexes]
            on_canvas = arranging.aligning_offsets(boxes, sides_of(target), axis, share)
            offsets = {}
            for index, offset in zip(indexes, on_canvas, strict=True):
                offsets[index] = self._offset_in_group(index, offset)
            self._move(patch, offsets, animating=False)

        self._change_places(align)

    def nudge(self, offset: Point) -> None:
        """Move the selection a little, as a drag would."""

        def nudge(patch: ScriptPatch, indexes: Sequence[int]) -> None:
            offsets = {index: self._offset_in_group(index, offset) for index in indexes}
            self._move(patch, offsets, self._edits.animating)

        self._edits.playback.pause()
        self._change_places(nudge)

    def _duplicate(self, patch: ScriptPatch, indexes: Sequence[int]) -> None:
        pasting.duplicate(patch, indexes)
        if any(isinstance(patch.script.elements[index].shape, Camera) for index in indexes):
            message = tr("A Camera can't be duplicated. Copy it, and paste it in another scene.")
            self._notices.tell(message, Topic.STUDIO)

    def _delete(
        self, patch: ScriptPatch, indexes: Sequence[int], with_comments: bool = False
    ) -> None:
        kept = arranging.delete(patch, indexes, with_comments)
        tell_of_kept(self._notices, patch.script, kept)

    def _middle_of(self, indexes: Sequence[int]) -> Point:
        """Return the middle of some siblings, as it is measured in their group."""
        places = self._edits.places()
        to_canvas = places.outer(indexes[0])
        x, y = within(to_canvas, places.bounds(indexes).center())
        decimals = decimals_in(to_canvas)
        return rounded_to(x, decimals), rounded_to(y, decimals)

    def _move(self, patch: ScriptPatch, offsets: Mapping[int, Point], animating: bool) -> None:
        frame = self._edits.playback.frame
        for index, offset in own_offsets(patch.script.tree, offsets, frame).items():
            before = patch.script.elements[index].shape_at(frame)
            pose(patch, index, frame, moved(before, offset), animating)

    def _offset_in_group(self, index: int, offset: Point) -> Point:
        """Return an offset on the canvas as it is measured in an element's group."""
        to_group, _ = self._edits.places().outer(index).inverted()
        in_group = to_group.map(QPointF(*offset)) - to_group.map(QPointF())
        return round(in_group.x(), 2), round(in_group.y(), 2)

    def _change(self, make: _Change) -> None:
        def change(patch: ScriptPatch) -> None:
            if indexes := self._edits.selection.indexes:
                make(patch, indexes)

        self._edits.change(change)

    def _change_places(self, make: _Change) -> None:
        """Change those of the selected elements that have a place on the stage."""

        def change(patch: ScriptPatch) -> None:
            if indexes := self._edits.posable():
                make(patch, indexes)

        self._edits.change(change)

    def _change_or_else(self, change_scenes: Callable[[], None], make: _Change) -> None:
        """Act on whole scenes if any are selected, or else make a change to the elements."""

        def change(_: Script) -> None:
            if self._scenes.selected_scenes():
                change_scenes()
            else:
                self._change(make)

        self._edits.preview.with_script(change)

    def _change_shapes(self, make: _Change) -> None:
        """Make a change that is not for scenes, cameras or sounds."""

        def change(patch: ScriptPatch, _: Sequence[int]) -> None:
            if shapes := self._selected_shapes():
                make(patch, shapes)

        self._change(change)

    def _selected_shapes(self) -> list[int]:
        elements = self._edits.animation.elements
        indexes = self._edits.selection.indexes
        return [index for index in indexes if not isinstance(elements[index].shape, Direction)]

    def _is_anything_selected(self) -> bool:
        return bool(self._edits.selection.indexes)

    def _is_a_group_selected(self) -> bool:
        index = self._edits.selection.only
        return index is not None and type(self._edits.animation.elements[index].shape) is Group

    def _can_clip(self) -> bool:
        return clipping.can_clip(self._edits.animation.tree, self._selected_shapes())

    def _is_anything_clipped(self) -> bool:
        elements = self._edits.animation.elements
        return any(elements[index].clip is not None for index in self._edits.selection.indexes)

    def _enable(self) -> None:
        for action, enabled_if in self._conditions.items():
            action.setEnabled(enabled_if())
