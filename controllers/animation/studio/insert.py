"""Inserts elements and effects, and changes colours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtWidgets import QMenu

from funfair.controllers.animation.picture_files import PictureFiles
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing import arranging, coloring, timing
from funfair.models.animation.editing.new_shapes import color_over, new_shape
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Shape
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.shell import dialogs

_HEADER_LINE = 0
_COPY_GAP = 10
_IMAGE_SHARE = 1 / 3


class InsertController(QObject):
    """The Insert menu and the Colour button.

    A new element is selected on the stage, and never as text that a key would type over.
    """

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        page: AnimationPage,
        editor: TextEditor,
        pictures: PictureFiles,
    ) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._page = page
        self._editor = editor
        self._pictures = pictures

    def offer_elements(self, menu: QMenu) -> None:
        """Add every kind of element to a menu."""
        for shape_type in ELEMENTS:
            self._offer(menu, shape_type.word(), partial(self._insert_element, shape_type))

    def offer_effects(self, menu: QMenu) -> None:
        """Add every kind of effect to a menu."""
        for effect_type in EFFECTS:
            self._offer(menu, effect_type.word(), partial(self._insert_effect, effect_type))
        self._offer(menu, tr("Fade In"), partial(self._add_to_selected, timing.fade_in))

    def pick_color(self, line: int | None = None) -> None:
        """Ask for the colour on a line; by default, at the caret or of what is selected."""
        self._edits.preview.with_script(lambda script: self._pick_color(script, line))

    def _offer(self, menu: QMenu, text: str, insert: Callable[[], None]) -> None:
        def chosen() -> None:
            self._edits.playback.pause()
            self._page.stage.setFocus()
            insert()

        menu.addAction(text).triggered.connect(chosen)

    def _insert_element(self, shape_type: type[Shape]) -> None:
        if shape_type is Copy:
            self._edits.change(self._add_copy)
        elif shape_type is Image:
            if name := self._pictures.choose():
                self._edits.change(partial(self._add_image, name))
        else:
            self._edits.change(partial(self._add_shape, shape_type))

    def _add_shape(self, shape_type: type[Shape], patch: ScriptPatch) -> None:
        middle = self._middle_of_view()
        x, y = self._in_entered_group(middle)
        if shape_type is Group:
            shape: Shape = Group(name=patch.script.new_name("group"), x=x, y=y)
        else:
            behind = self._edits.places().color_behind(QRectF(middle, middle))
            color = color_over(shape_type, behind, len(patch.script.elements))
            shape = new_shape(shape_type, [(x, y)], color)
        arranging.add_shape(patch, shape, self._edits.selection.group)

    def _add_image(self, name: str, patch: ScriptPatch) -> None:
        x, y = self._in_entered_group(self._middle_of_view())
        width = round(patch.script.animation.size[0] * _IMAGE_SHARE)
        image = Image(file=name, x=x - width // 2, y=y - width // 2, width=width)
        arranging.add_shape(patch, image, self._edits.selection.group)

    def _add_copy(self, patch: ScriptPatch) -> None:
        index = self._edits.selection.only
        if index is None:
            self._tell(tr("Select the one element to copy first."))
        else:
            left, _, right, _ = self._edits.places().box(index)
            arranging.add_copy(patch, index, round(right - left) + _COPY_GAP)

    def _middle_of_view(self) -> QPointF:
        """Return the middle of the view if that is zoomed and on the canvas, or the canvas's."""
        middle = self._page.stage.middle()
        canvas = self._edits.places().renderer.area
        if self._page.stage.zoom and canvas.contains(middle):
            return middle
        return canvas.center()

    def _in_entered_group(self, point: QPointF) -> tuple[int, int]:
        """Return a point of the canvas as a member of the entered group would write it."""
        to_group, _ = self._edits.places().inside(self._edits.selection.group).inverted()
        place = to_group.map(point)
        return round(place.x()), round(place.y())

    def _insert_effect(self, effect_type: type[Effect]) -> None:
        def add_effect(patch: ScriptPatch, index: int, frame: int) -> None:
            shape = patch.script.elements[index].shape
            if timing.can_have(shape, effect_type):
                timing.add_effect(patch, index, effect_type, frame)
            else:
                message = tr("{} does nothing to a {}.")
                self._tell(message.format(effect_type.word(), shape.word()))

        self._add_to_selected(add_effect)

    def _add_to_selected(self, add_effect: Callable[[ScriptPatch, int, int], object]) -> None:
        """Give each selected element an effect at the frame on the stage, as one edit."""

        def insert(patch: ScriptPatch) -> None:
            indexes = self._edits.selection.indexes
            if not indexes:
                self._tell(tr("An effect needs a shape: select one first."))
            for index in indexes:
                add_effect(patch, index, self._edits.playback.frame)

        self._edits.change(insert)

    def _pick_color(self, script: Script, line: int | None) -> None:
        lines, column = self._color_lines(script, line)
        if not lines:
            self._tell(tr("This has no colour of its own: select a shape."))
            return
        revision = self._edits.state.revision
        old = coloring.color_at(script, lines[0], column)
        color = dialogs.choose_color(self._page, old) if old else None
        # The dialog may have stood open while the file was changed on disk.
        if color is None or self._edits.state.revision != revision:
            return

        def recolor(patch: ScriptPatch) -> None:
            for color_line in lines:
                coloring.recolor(patch, color_line, color, column)

        self._edits.change(recolor)

    def _color_lines(self, script: Script, line: int | None) -> tuple[list[int], int]:
        """Return the lines whose colour is meant, and the column that picks a gradient's stop."""
        caret_line = self._editor.current_line()
        caret_column = self._editor.textCursor().positionInBlock()
        if line is not None:
            return [line], (caret_column if line == caret_line else 0)
        indexes = self._edits.selection.indexes
        at_caret = script.element_at(caret_line)
        is_caret_in_selection = indexes == (() if at_caret is None else (at_caret,))
        if is_caret_in_selection and coloring.color_at(script, caret_line, caret_column):
            return [caret_line], caret_column
        if indexes:
            first_lines = [script.drafts[index].line for index in script.families(indexes)]
        else:
            first_lines = [_HEADER_LINE]
        return [first for first in first_lines if coloring.color_at(script, first)], 0

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.STUDIO)
